//! A finished game as the standings see it, and the tags that keep it in a text record.

use crate::rules::{Game, GameResult, Move, Outcome, Position, Record, Seat, Settings};

const TOURNAMENT_TAG: &str = "Tournament";
const ROUND_TAG: &str = "Round";
const GAME_TAG: &str = "Game";
const OPENING_TAG: &str = "OpeningTurns";
const OVERRUNS_TAG: &str = "Overruns";

/// How the record of any game from the arena can be recognised, even when it is cut short.
pub(super) const ARENA_MARK: &str = "[Tournament \"";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinishedGame {
    /// It is over, unless its players agreed a draw.
    pub(crate) game: Game,
    /// From Blue.
    pub(crate) seats: Vec<SeatResult>,
    /// Turns that the arena played for the players.
    pub(crate) opening_turns: usize,
    /// For a game that was just played on a game clock: the mover's time after each later turn.
    pub(crate) times_left_ms: Vec<u32>,
    /// `None` for a game that was played elsewhere.
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatResult {
    pub(crate) name: String,
    /// The turn and the reason, if its engine failed.
    pub(crate) forfeit: Option<String>,
    /// Moves that took too long.
    pub(crate) overruns: u32,
}

/// Where a game stands in its tournament.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Place {
    /// A digest of the terms that all of its games share.
    pub(crate) tournament: String,
    /// Counted from 1, as `number` is.
    pub(crate) round: usize,
    pub(crate) number: usize,
    /// Games in the whole schedule.
    pub(crate) planned: usize,
}

/// What two games have in common when one repeats the other.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Course {
    settings: Settings,
    start: Position,
    names: Vec<String>,
    moves: Vec<Move>,
    winner: Option<Seat>,
}

impl FinishedGame {
    pub(crate) fn names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }

    pub(super) fn course(&self) -> Course {
        Course {
            // A game that is read back from its record has neither of these among its settings.
            settings: self.game.settings().with_time(None).without_handicaps(),
            start: *self.game.start(),
            names: self.names(),
            moves: self.game.turns().iter().map(|turn| turn.mv).collect(),
            winner: self.winner(),
        }
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        self.game.outcome().and_then(Outcome::winner)
    }

    /// Each seat's part of the game's one point. Those who are still in a drawn game share it.
    pub(super) fn points(&self) -> Vec<f64> {
        let scores = |seat| self.winner().map_or(self.game.is_playing(seat), |won| won == seat);
        let seats = || self.game.settings().seats();
        let share = 1.0 / seats().filter(|&seat| scores(seat)).count() as f64;
        seats().map(|seat| if scores(seat) { share } else { 0.0 }).collect()
    }

    /// As chess writes it, with a score for each seat.
    pub(super) fn score_line(&self) -> String {
        let result = self.winner().map_or(GameResult::Drawn, GameResult::Won);
        result.score(self.game.settings().players())
    }

    /// Why the game ended.
    pub(super) fn reason(&self) -> &'static str {
        let last = self.game.turns().last();
        match self.game.outcome() {
            None | Some(Outcome::Agreement) => "agreement",
            Some(Outcome::Repetition) => "repetition",
            Some(Outcome::TurnLimit) => "turn limit",
            _ if last.is_some_and(|turn| self.seats[turn.seat.index()].forfeit.is_some()) => {
                "forfeit"
            }
            _ if self.game.position().playing().count() == 1 => "resignation",
            _ => "goal",
        }
    }

    /// Facts go in tags, which every release keeps. The comments repeat them for people.
    pub(super) fn to_record(&self) -> Record {
        let mut tags = Vec::new();
        let mut comments = Vec::new();
        if let Some(place) = &self.place {
            tags.push((TOURNAMENT_TAG.to_owned(), place.tournament.clone()));
            tags.push((ROUND_TAG.to_owned(), place.round.to_string()));
            tags.push((GAME_TAG.to_owned(), format!("{} of {}", place.number, place.planned)));
        }
        tags.push(("Result".to_owned(), self.score_line()));
        tags.push(("Termination".to_owned(), self.reason().to_owned()));
        tags.push((OPENING_TAG.to_owned(), self.opening_turns.to_string()));
        if self.opening_turns > 0 {
            comments.push((self.opening_turns, "end of the opening"));
        }
        let mut record = Record::new(self.game.clone());
        record.set_times_left(&self.times_left_ms);
        for (seat, result) in self.game.settings().seats().zip(&self.seats) {
            record.set_name(seat, &result.name);
            if let Some(forfeit) = &result.forfeit {
                tags.push((forfeit_tag(seat), forfeit.clone()));
                let turn = self.game.turns().iter().rposition(|turn| turn.seat == seat);
                comments.extend(turn.map(|turn| (turn + 1, "forfeit")));
            }
        }
        if self.seats.iter().any(|seat| seat.overruns > 0) {
            let counts: Vec<_> = self.seats.iter().map(|seat| seat.overruns.to_string()).collect();
            tags.push((OVERRUNS_TAG.to_owned(), counts.join(" ")));
        }
        for (name, value) in tags {
            record.set_tag(&name, &value).expect("the arena's tags are few and well named");
        }
        for (turns, text) in comments {
            record.set_comment(turns, text).expect("the arena comments on turns that were played");
        }
        record
    }

    /// `None` for a game that is not over. A player with no name is called by its colour.
    pub(crate) fn from_record(record: &Record) -> Option<Self> {
        let game = ended_game(record)?;
        let mut overruns = record.tag(OVERRUNS_TAG).unwrap_or_default().split_whitespace();
        let mut seats = Vec::new();
        for seat in game.settings().seats() {
            seats.push(SeatResult {
                name: record.name(seat).map_or_else(|| seat.to_string(), str::to_owned),
                forfeit: record.tag(&forfeit_tag(seat)).map(str::to_owned),
                overruns: overruns
                    .next()
                    .and_then(|word| word.parse::<u16>().ok())
                    .unwrap_or(0)
                    .into(),
            });
        }
        let opening_turns = record.tag(OPENING_TAG).and_then(|text| text.parse().ok()).unwrap_or(0);
        Some(Self {
            game,
            seats,
            opening_turns,
            times_left_ms: Vec::new(),
            place: read_place(record),
        })
    }
}

/// People's games can end off the board, with only a result to show for it.
fn ended_game(record: &Record) -> Option<Game> {
    let mut game = record.game().clone();
    if game.outcome().is_some() {
        return Some(game);
    }
    if record.tag(TOURNAMENT_TAG).is_some() {
        return None;
    }
    if let GameResult::Won(winner) = record.result()? {
        for seat in record.game().settings().seats() {
            if seat != winner && game.is_playing(seat) {
                game.resign(seat).ok()?;
            }
        }
    }
    Some(game)
}

fn forfeit_tag(seat: Seat) -> String {
    format!("{seat}Forfeit")
}

fn read_place(record: &Record) -> Option<Place> {
    let (number, planned) = record.tag(GAME_TAG)?.split_once(" of ")?;
    Some(Place {
        tournament: record.tag(TOURNAMENT_TAG)?.to_owned(),
        round: record.tag(ROUND_TAG)?.parse().ok()?,
        number: number.parse().ok()?,
        planned: planned.parse().ok()?,
    })
}
