//! What can be wrong with a text record, its settings or its position.

use super::{
    ai::written_name,
    message::{Text, text},
    rules::{illegal_move, notation_error},
};
use crate::rules::{
    Notation, PositionError, Record, RecordDoubt, RecordError, RecordProblem, Seat, SettingsError,
};

/// A player's name in a record, or else the seat's colour.
pub(in crate::gui) fn name_in_record(record: &Record, seat: Seat) -> Text {
    match record.name(seat) {
        Some(name) => written_name(name),
        None => super::rules::seat(seat),
    }
}

pub(in crate::gui) fn notation(notation: Notation) -> Text {
    match notation {
        Notation::Standard => text!("notation-standard"),
        Notation::Oqf => text!("notation-oqf"),
        Notation::Glendenning => text!("notation-glendenning"),
    }
}

pub(super) fn record_error(error: &RecordError) -> Text {
    let fault = text!("record-line", line = error.line, reason = record_problem(&error.problem));
    if let Some(other) = error.legal_as {
        // The notation is named as on the command line.
        return text!("record-legal-as", reason = fault, notation = other.to_string());
    }
    match error.legal_with {
        Some(tag) => text!("record-legal-with", reason = fault, tag = tag.to_string()),
        None => fault,
    }
}

fn record_problem(problem: &RecordProblem) -> Text {
    match problem {
        RecordProblem::Empty => text!("record-empty"),
        RecordProblem::TooLarge => text!("record-too-large"),
        RecordProblem::SeveralGames(games) => text!("record-several-games", games = games),
        RecordProblem::OpenComment => text!("record-open-comment"),
        RecordProblem::BadTag(word) => text!("record-bad-tag", word = word),
        RecordProblem::RepeatedTag(tag) => text!("record-repeated-tag", tag = tag),
        RecordProblem::TooManyTags => text!("record-too-many-tags"),
        RecordProblem::AfterResult(word) => text!("record-after-result", word = word),
        RecordProblem::Settings(error) => settings_error(error),
        RecordProblem::Position(error) => position_error(error),
        RecordProblem::Notation(error) => notation_error(error),
        RecordProblem::Illegal { turn, seat, word, reason } => {
            let reason = illegal_move(*reason);
            text!("record-illegal", turn = turn, seat = seat, word = word, reason = reason)
        }
        RecordProblem::ShortRound(round) => text!("record-short-round", round = round),
        RecordProblem::LongRound(round) => text!("record-long-round", round = round),
        RecordProblem::WrongMover { word, named, seat } => {
            text!("record-wrong-mover", word = word, named = named, seat = seat)
        }
        RecordProblem::OpenVariation => text!("record-open-variation"),
        RecordProblem::StrayParenthesis => text!("record-stray-parenthesis"),
        RecordProblem::VariationBeforeMove => text!("record-variation-before-move"),
        RecordProblem::TooDeep => text!("record-too-deep"),
        RecordProblem::TooManyMoves => text!("record-too-many-moves"),
        RecordProblem::TooManyGames => text!("record-too-many-games"),
        RecordProblem::TooManyAnnotations => text!("record-too-many-annotations"),
        RecordProblem::Format(format) => text!("record-format", format = format.to_string()),
        RecordProblem::BadJson(cause) => text!("record-bad-json", cause = cause),
        RecordProblem::BadFreeboardCode => text!("record-bad-freeboard-code"),
    }
}

/// The first warnings about a text's games, a paragraph each, if there are any.
pub(in crate::gui) fn record_warnings(records: &[Record]) -> Option<Text> {
    const MOST_SHOWN: usize = 3;
    let mut warnings = records.iter().flat_map(Record::warnings);
    let mut paragraphs = Vec::new();
    for warning in warnings.by_ref().take(MOST_SHOWN) {
        let reason = record_doubt(&warning.doubt);
        paragraphs.push(text!("record-line", line = warning.line, reason = reason).to_string());
    }
    let unshown = warnings.count();
    if unshown > 0 {
        paragraphs.push(text!("record-more-doubts", count = unshown).to_string());
    }
    (!paragraphs.is_empty()).then(|| Text::verbatim(paragraphs.join("\n\n")))
}

fn record_doubt(doubt: &RecordDoubt) -> Text {
    match doubt {
        RecordDoubt::CouldBeSeveral(games) => text!("doubt-could-be-several", games = games),
        RecordDoubt::ReadAsSeveral(games) => text!("doubt-read-as-several", games = games),
        RecordDoubt::ReadAsTitle(title) => text!("doubt-read-as-title", text = title),
        RecordDoubt::ReadAsComment(remark) => text!("doubt-read-as-comment", text = remark),
        RecordDoubt::Skipped(words) => text!("doubt-skipped", text = words),
        RecordDoubt::UnknownTag(tag) => text!("doubt-unknown-tag", tag = tag),
        RecordDoubt::Misnumbered { found, expected } => {
            text!("doubt-misnumbered", found = found, expected = expected)
        }
        RecordDoubt::OtherResult(ending) => text!("doubt-other-result", text = ending),
        RecordDoubt::ReadAsOqf => text!("doubt-read-as-oqf"),
        RecordDoubt::More => text!("doubt-more"),
    }
}

fn settings_error(error: &SettingsError) -> Text {
    match error {
        SettingsError::Size(number) => text!("bad-size", found = number),
        SettingsError::Players(number) => text!("bad-players", found = number),
        SettingsError::Walls(number) => text!("bad-walls", found = number),
        SettingsError::Clock(number) => text!("bad-clock", found = number),
        SettingsError::First { first, players } => {
            text!("bad-first", seat = first, players = players)
        }
        SettingsError::Unknown(word) => text!("unknown-setting", word = word),
        // This public error says which setting it means only by its phrase.
        SettingsError::Word { found, expected } => match *expected {
            "a board size from 6 to 12" => text!("bad-size", found = found),
            "a number of players from 2 to 4" => text!("bad-players", found = found),
            "a number of walls from 0 to 144" => text!("bad-walls", found = found),
            "a turn clock: off, or 5 to 600 seconds" => text!("bad-clock", found = found),
            "a repetition setting: on or off" => text!("bad-repetition", found = found),
            "a rule set: edge or classic" => text!("bad-rule-set", found = found),
            "a passing rule: free or stuck" => text!("bad-passing", found = found),
            "a colour: blue, red, green or yellow" => text!("bad-colour", found = found),
            _ => text!("bad-value", found = found),
        },
    }
}

pub(in crate::gui) fn position_error(error: &PositionError) -> Text {
    match error {
        PositionError::Parts(parts) => text!("position-parts", parts = parts),
        PositionError::Word { found, expected } => match *expected {
            PositionError::WALL_PLACE => text!("position-bad-wall-place", found = found),
            PositionError::SPACE => text!("position-bad-space", found = found),
            PositionError::CLASSIC_SPACE => text!("position-waiting-in-classic", found = found),
            PositionError::WALL_COUNT => text!("bad-walls", found = found),
            PositionError::PLAYER_NUMBER => text!("position-bad-mover", found = found),
            _ => text!("bad-value", found = found),
        },
        PositionError::Count { what: PositionError::TOKENS, found, players } => {
            text!("position-token-count", found = found, players = players)
        }
        PositionError::Count { found, players, .. } => {
            text!("position-inventory-count", found = found, players = players)
        }
        PositionError::Wall { wall, reason } => {
            text!("position-bad-wall", wall = wall, reason = illegal_move(*reason))
        }
        PositionError::SharedSpace(space) => text!("position-shared-space", space = space),
        PositionError::NoRoute(seat) => text!("position-no-route", seat = seat),
        PositionError::AlreadyWon(seat) => text!("position-already-won", seat = seat),
        PositionError::MoverResigned(seat) => text!("position-mover-resigned", seat = seat),
    }
}

#[test]
fn a_wrong_word_for_any_setting_is_told_what_that_setting_takes() {
    use crate::rules::{RuleSet, Settings};
    for name in ["rules", "size", "players", "walls", "first", "clock", "passing", "repetition"] {
        let error = Settings::from_words(RuleSet::Edge, &[(name, "?")]).unwrap_err();
        assert_ne!(settings_error(&error).id(), "bad-value", "{error}");
    }
}
