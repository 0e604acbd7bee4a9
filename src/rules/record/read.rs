//! Reads a text's games, and chooses among the ways in which it could be meant.

use super::{
    ForeignFormat, MissingTag, Notation, Record, RecordDoubt, RecordError, RecordProblem,
    barricade,
    build::{build, not_a_move},
    freeboard,
    header::Header,
    scan::scan,
    split::{self, Seam},
    token::{Kind, Token},
    words::{is_one_of, names_a_move, up_to},
};
use crate::rules::excerpt;

/// Games in one text. Each takes most of a kilobyte, however few bytes it is written in.
const MAX_GAMES: usize = 100_000;
/// Marks and comments in one text, for the same reason.
const MAX_ANNOTATIONS: usize = 1_000_000;

impl Record {
    /// Reads a text that holds one game.
    pub fn read(text: &str, notation: Notation) -> Result<Self, RecordError> {
        let mut games = read_games(text, notation, Wanted::One)?;
        if let Some(second) = games.get(1) {
            return Err(RecordProblem::SeveralGames(games.len()).at(second.line));
        }
        games.pop().map(|game| game.record).ok_or(RecordProblem::Empty.at(1))
    }

    /// Reads every game in a text.
    pub fn read_all(text: &str, notation: Notation) -> Result<Vec<Self>, RecordError> {
        let games = read_games(text, notation, Wanted::All)?;
        Ok(games.into_iter().map(|game| game.record).collect())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    One,
    All,
}

/// A game, and the line where it begins.
struct Found {
    line: usize,
    record: Record,
}

fn read_games(text: &str, notation: Notation, wanted: Wanted) -> Result<Vec<Found>, RecordError> {
    if text.len() > Record::MAX_BYTES {
        return Err(RecordProblem::TooLarge.at(1));
    }
    let text = without_code_fence(text);
    if barricade::is_its_json(text) {
        let records = barricade::read(text, MAX_GAMES)?;
        return Ok(records.into_iter().map(|record| Found { line: 1, record }).collect());
    }
    if let Some(format) = ForeignFormat::announced_by(text) {
        return Err(RecordProblem::Format(format).at(1));
    }
    read_plain_text(text, notation, wanted).map_err(|error| {
        match (&error.problem, ForeignFormat::suggested_by(text)) {
            (RecordProblem::Notation(_) | RecordProblem::Empty, Some(format)) => {
                RecordProblem::Format(format).at(error.line)
            }
            _ => error,
        }
    })
}

/// What stands between the backticks in which chat programs pass code. No line changes its number.
fn without_code_fence(text: &str) -> &str {
    let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let Some(inside) = fenced else { return text };
    let language = up_to(inside, |c| c == '\n' || c == '\r');
    if is_one_of(language.trim(), &["json", "pgn", "text", "txt"]) {
        &inside[language.len()..]
    } else {
        inside
    }
}

fn read_plain_text(
    text: &str,
    notation: Notation,
    wanted: Wanted,
) -> Result<Vec<Found>, RecordError> {
    let tokens = scan(text)?;
    let is_annotation = |token: &&Token<'_>| {
        matches!(token.kind, Kind::Mark | Kind::Comment | Kind::Remark | Kind::LooseTag)
    };
    if let Some(excess) = tokens.iter().filter(is_annotation).nth(MAX_ANNOTATIONS) {
        return Err(RecordProblem::TooManyAnnotations.at(excess.line()));
    }
    let mut drafts = Vec::new();
    let mut footer = None;
    for draft in split::games(&tokens) {
        if split::holds_a_game(draft) {
            drafts.push(draft);
        } else {
            footer = draft.iter().find(|token| token.kind != Kind::Break);
        }
        if drafts.len() > MAX_GAMES {
            return Err(RecordProblem::TooManyGames.at(first_line(draft)));
        }
    }
    match drafts[..] {
        [] => return Err(why_there_is_no_game(&tokens)),
        [_, second, ..] if wanted == Wanted::One => {
            return Err(RecordProblem::SeveralGames(drafts.len()).at(first_line(second)));
        }
        _ => {}
    }
    let mut games = Vec::with_capacity(drafts.len());
    for draft in drafts {
        let room = MAX_GAMES.saturating_sub(games.len());
        games.extend(read_as_one_or_several(draft, notation, room)?);
    }
    if let (Some(footer), Some(last)) = (footer, games.last_mut()) {
        last.record.warn(footer.line(), RecordDoubt::Skipped(excerpt(footer.text)));
    }
    Ok(games)
}

fn why_there_is_no_game(tokens: &[Token<'_>]) -> RecordError {
    match tokens.iter().find(|token| token.kind == Kind::Title) {
        // With nothing below it this was no title, and its first word is the fault.
        Some(title) => not_a_move(title.text).at(title.line()),
        None => RecordProblem::Empty.at(1),
    }
}

fn first_line(tokens: &[Token<'_>]) -> usize {
    tokens.iter().find(|token| token.kind != Kind::Break).map_or(1, Token::line)
}

/// Moves that nothing tells apart are one game if they can be, and otherwise several.
fn read_as_one_or_several(
    tokens: &[Token<'_>],
    notation: Notation,
    room: usize,
) -> Result<Vec<Found>, RecordError> {
    let mut error = match read_game(tokens, notation) {
        Ok(mut record) => {
            warn_if_several(&mut record, tokens, notation);
            return Ok(vec![Found { line: first_line(tokens), record }]);
        }
        Err(error) => with_advice(error, tokens, notation),
    };
    for seam in Seam::ALL.into_iter().filter(|seam| seam.parts(tokens).nth(1).is_some()) {
        match read_parts(tokens, seam, notation, room) {
            Ok(mut games) => {
                let has_tags = tokens.iter().any(|token| token.kind == Kind::Tag);
                let count = games.len();
                if has_tags || seam == Seam::Lines && look_like_rounds(&games) {
                    games[0].record.warn(error.line, RecordDoubt::ReadAsSeveral(count));
                }
                return Ok(games);
            }
            // The reading that gets furthest is the likeliest to be the one that was meant.
            Err(other) if other.line > error.line => error = other,
            Err(_) => {}
        }
    }
    Err(error)
}

fn read_parts(
    tokens: &[Token<'_>],
    seam: Seam,
    notation: Notation,
    room: usize,
) -> Result<Vec<Found>, RecordError> {
    let mut games = Vec::new();
    for part in seam.parts(tokens) {
        let line = first_line(part);
        if games.len() == room {
            return Err(RecordProblem::TooManyGames.at(line));
        }
        games.push(Found { line, record: read_game(part, notation)? });
    }
    Ok(games)
}

/// Whether these could as well be the rounds or the turns of one game, each on its line.
fn look_like_rounds(parts: &[Found]) -> bool {
    let players = usize::from(parts[0].record.game().settings().players());
    parts.iter().all(|part| part.record.game().turns().len() <= players)
}

fn warn_if_several(record: &mut Record, tokens: &[Token<'_>], notation: Notation) {
    for seam in Seam::ALL.into_iter().filter(|seam| seam.parts(tokens).nth(1).is_some()) {
        let Ok(parts) = read_parts(tokens, seam, notation, MAX_GAMES) else { continue };
        let is_whole = |part: &Found| {
            part.record.game().turns().len() > 1 && part.record.warnings().is_empty()
        };
        if parts[1..].iter().all(is_whole) && (seam != Seam::Lines || !look_like_rounds(&parts)) {
            record.warn(parts[1].line, RecordDoubt::CouldBeSeveral(parts.len()));
            return;
        }
    }
}

fn read_game(tokens: &[Token<'_>], notation: Notation) -> Result<Record, RecordError> {
    if let Some(code) = tokens.iter().find(|token| token.kind == Kind::Freeboard) {
        let mut record = freeboard::read(code.text).map_err(|problem| problem.at(code.line()))?;
        for token in tokens {
            let is_plain_title = token.kind == Kind::Title && !names_a_move(token.text);
            if !is_plain_title && !matches!(token.kind, Kind::Freeboard | Kind::Break) {
                record.warn(token.line(), RecordDoubt::Skipped(excerpt(token.text)));
            }
        }
        return Ok(record);
    }
    let header = Header::read(tokens)?;
    match tokens.iter().find(|token| is_from_oqf(token)) {
        Some(sign) if notation == Notation::Standard => {
            let mut record = build(&header, tokens, Notation::Oqf)?;
            record.warn(sign.line(), RecordDoubt::ReadAsOqf);
            Ok(record)
        }
        _ => build(&header, tokens, notation),
    }
}

/// Whether only OpenQuoridorFramework writes this: its resignation, or its closing line, whose
/// spelling is its own.
fn is_from_oqf(token: &Token<'_>) -> bool {
    const CLOSINGS: [&str; 2] = [" wins because the oppenden ", " wins because he/she "];
    match token.kind {
        Kind::Move => token.text.eq_ignore_ascii_case("cap"),
        Kind::Title | Kind::Ending => CLOSINGS.iter().any(|closing| token.text.contains(closing)),
        _ => false,
    }
}

/// Adds the notation or the tag with which a refused game would be legal.
fn with_advice(error: RecordError, tokens: &[Token<'_>], notation: Notation) -> RecordError {
    let is_legal_as = |other: &Notation| *other != notation && read_game(tokens, *other).is_ok();
    let legal_as = Notation::ALL.into_iter().find(is_legal_as);
    if legal_as.is_some() {
        return RecordError { legal_as, ..error };
    }
    let is_legal_with = |missing: &MissingTag| {
        let Ok(mut header) = Header::read(tokens) else { return false };
        header.assume(*missing) && build(&header, tokens, notation).is_ok()
    };
    let depends_on_settings =
        matches!(error.problem, RecordProblem::Illegal { .. } | RecordProblem::Position(_));
    if !depends_on_settings {
        return error;
    }
    RecordError { legal_with: MissingTag::LIKELY.into_iter().find(is_legal_with), ..error }
}
