//! A person's games, and the ratings that they add up to.
//!
//! A game is followed from its first move under its id, outside its save. So no copy of the save
//! can shed a hint, go back to before a mistake, or be won a second time.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use super::{day::Day, rating::Rating};
use crate::{
    protocol::{Hash, Name},
    rules::{Game, RuleSet, Seat},
};

/// Near the level against which a first game is played.
const FIRST_RATING: u16 = 600;
/// The levels were measured in a few hundred games each, and not against people.
const LEVEL_DEVIATION: f64 = 60.0;
/// An unfinished game that is older than this many others is forgotten, and no longer rated.
const MAX_OPEN_GAMES: usize = 100;
/// A crash can leave a game's save this far ahead of the profile.
const TURNS_LOST_IN_A_CRASH: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Opponent {
    Builtin {
        ai: Name,
        level: u8,
    },
    /// A person, or an outside program.
    Named(Name),
}

/// Why a game does not move the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unrated {
    /// It is not one person against one strategist at this machine.
    Opponent,
    /// Its board, walls or passing are not those with which the levels were measured.
    Settings,
    Handicap,
    Position,
    /// A hint, the winning chances or any other analysis was asked for while it was on.
    Hint,
    /// A move was taken back, or an earlier save was played on from.
    Undo,
    SeatsChanged,
    /// Part of it was played where no profile followed it.
    PlayedElsewhere,
    /// An AI takes a draw in any even position, which shows nothing of its opponent.
    AgreedDraw,
    /// It has ended once already, and that result stands.
    AlreadyCounted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OwnResult {
    Won,
    Drawn,
    Lost,
}

/// What a game does to its player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Rated,
    Unrated(Unrated),
    /// It has ended, and has moved the rating.
    Counted {
        before: i32,
        after: Rating,
    },
}

/// A game at the table, as it is now.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameReport {
    pub(crate) id: String,
    pub(crate) rules: RuleSet,
    /// The profile's own. There is none at a shared board where no player has its name.
    pub(crate) seat: Option<Seat>,
    pub(crate) opponents: Vec<Opponent>,
    /// The opponent's rating, or what the table itself shows to rule a rating out.
    pub(crate) terms: Result<u16, Unrated>,
    /// From [`written_moves`].
    pub(crate) moves: String,
    /// Whether it has been resumed, with no move since.
    pub(crate) is_just_resumed: bool,
    /// Its [`fingerprint`] and winner, once it has ended.
    pub(crate) ending: Option<(String, Option<Seat>)>,
    pub(crate) day: Day,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OpenGame {
    pub(crate) id: String,
    seat: Option<Seat>,
    opponents: Vec<Opponent>,
    /// As far as it was last seen. They are followed only while it is rated.
    moves: String,
    unrated: Option<Unrated>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FinishedGame {
    id: String,
    pub(crate) fingerprint: String,
    pub(crate) day: Day,
    pub(crate) rules: RuleSet,
    pub(crate) seat: Seat,
    pub(crate) opponents: Vec<Opponent>,
    pub(crate) result: OwnResult,
    effect: RatingEffect,
    /// In percent, once the game has been reviewed.
    pub(crate) accuracy: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum RatingEffect {
    Rated { before: i32, after: Rating },
    Unrated(Unrated),
}

/// Each move, with a space after it, so that one text begins another only if its game does.
pub(crate) fn written_moves(game: &Game) -> String {
    game.turns().iter().map(|turn| format!("{} ", turn.mv)).collect()
}

/// The same for a game and for any record of it.
pub(crate) fn fingerprint(game: &Game) -> String {
    let settings = game.settings();
    let board = format!("{} {}", settings.rules(), settings.size());
    Hash::of(format!("{board} {} {}", game.start(), written_moves(game)).as_bytes()).to_string()
}

impl OpenGame {
    fn begin(report: &GameReport) -> Self {
        let is_new = report.moves.is_empty() && !report.is_just_resumed;
        let unseen = if is_new { None } else { Some(Unrated::PlayedElsewhere) };
        Self {
            id: report.id.clone(),
            seat: report.seat,
            opponents: report.opponents.clone(),
            moves: String::new(),
            unrated: report.terms.err().or(unseen),
        }
    }

    fn follow(&mut self, report: &GameReport) {
        if self.unrated.is_none() {
            self.unrated = self.fault_in(report);
        }
        self.moves = if self.unrated.is_none() { report.moves.clone() } else { String::new() };
    }

    fn fault_in(&self, report: &GameReport) -> Option<Unrated> {
        if self.seat != report.seat || self.opponents != report.opponents {
            return Some(Unrated::SeatsChanged);
        }
        if let Err(reason) = report.terms {
            return Some(reason);
        }
        let Some(new_moves) = report.moves.strip_prefix(&self.moves) else {
            return Some(Unrated::Undo);
        };
        let has_leapt = new_moves.split_whitespace().count() > TURNS_LOST_IN_A_CRASH;
        (report.is_just_resumed && has_leapt).then_some(Unrated::PlayedElsewhere)
    }
}

impl FinishedGame {
    /// The rating that it left, if it was rated.
    pub(crate) fn rating(&self) -> Option<Rating> {
        match self.effect {
            RatingEffect::Rated { after, .. } => Some(after),
            RatingEffect::Unrated(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Games {
    /// The one that was played last comes last.
    pub(crate) open: Vec<OpenGame>,
    /// Oldest first.
    pub(crate) finished: Vec<FinishedGame>,
}

impl Games {
    /// The rating for a rule set on a day: what the last rated game left, less certain with time.
    pub(crate) fn rating(&self, rules: RuleSet, day: Day) -> Rating {
        for game in self.finished.iter().rev().filter(|game| game.rules == rules) {
            if let Some(rating) = game.rating() {
                return rating.after_idle_weeks(day.weeks_since(game.day));
            }
        }
        Rating::unknown(FIRST_RATING)
    }

    pub(crate) fn is_rated_in(&self, rules: RuleSet) -> bool {
        self.finished.iter().any(|game| game.rules == rules && game.rating().is_some())
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.open.iter().any(|game| game.id == id) || self.finished.iter().any(|game| game.id == id)
    }

    /// `None` for a game that is not this person's.
    pub(crate) fn standing(&self, report: &GameReport) -> Option<Standing> {
        if let Some(open) = self.open.iter().find(|game| game.id == report.id) {
            return Some(open.unrated.map_or(Standing::Rated, Standing::Unrated));
        }
        let game = self.finished.iter().rfind(|game| game.id == report.id)?;
        let is_that_ending = report.ending.as_ref().is_some_and(|it| it.0 == game.fingerprint);
        Some(match game.effect {
            RatingEffect::Unrated(reason) => Standing::Unrated(reason),
            RatingEffect::Rated { before, after } if is_that_ending => {
                Standing::Counted { before, after }
            }
            RatingEffect::Rated { .. } => Standing::Unrated(Unrated::AlreadyCounted),
        })
    }

    pub(super) fn take_report(&mut self, report: &GameReport) {
        if self.finished.iter().any(|game| game.id == report.id) {
            return;
        }
        let mut game = match self.open.iter().position(|game| game.id == report.id) {
            Some(place) => self.open.remove(place),
            None => OpenGame::begin(report),
        };
        game.follow(report);
        if report.ending.is_some() {
            return self.finish(game, report);
        }
        if self.open.len() >= MAX_OPEN_GAMES {
            self.open.remove(0);
        }
        self.open.push(game);
    }

    fn finish(&mut self, game: OpenGame, report: &GameReport) {
        let (Some(seat), Some((fingerprint, winner))) = (game.seat, report.ending.clone()) else {
            return;
        };
        let (result, outcome) = match winner {
            Some(winner) if winner == seat => (OwnResult::Won, Outcomes::WIN),
            Some(_) => (OwnResult::Lost, Outcomes::LOSS),
            None => (OwnResult::Drawn, Outcomes::DRAW),
        };
        let effect = match (game.unrated, report.terms) {
            (Some(reason), _) | (None, Err(reason)) => RatingEffect::Unrated(reason),
            (None, Ok(level)) => {
                let before = self.rating(report.rules, report.day);
                let after = before.after(&[(Rating::known(level, LEVEL_DEVIATION), outcome)]);
                RatingEffect::Rated { before: before.rounded(), after }
            }
        };
        self.finished.push(FinishedGame {
            id: game.id,
            fingerprint,
            day: report.day,
            rules: report.rules,
            seat,
            opponents: game.opponents,
            result,
            effect,
            accuracy: None,
        });
    }

    pub(super) fn note_hint(&mut self, id: &str) {
        if let Some(game) = self.open.iter_mut().find(|game| game.id == id) {
            game.unrated.get_or_insert(Unrated::Hint);
        }
    }

    /// `by_seat` is in percent. The first review of a game is the one that counts.
    pub(super) fn note_accuracy(&mut self, fingerprint: &str, by_seat: [Option<u8>; 4]) {
        for game in &mut self.finished {
            if game.fingerprint == fingerprint && game.accuracy.is_none() {
                game.accuracy = by_seat[game.seat.index()];
            }
        }
    }

    /// The player's seat in a finished game, if it is one of theirs.
    pub(crate) fn seat_in(&self, fingerprint: &str) -> Option<Seat> {
        self.finished.iter().rfind(|game| game.fingerprint == fingerprint).map(|game| game.seat)
    }
}
