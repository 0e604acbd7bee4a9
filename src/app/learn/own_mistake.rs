//! The player's own reviewed mistakes, kept in the profile as puzzles.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Judgement, Verdict, puzzle::PuzzleId},
    rules::{Game, Move, Seat, Settings},
    store::profiles::{Learning, OwnPuzzle},
};

/// More would crowd out the other puzzles, and the later ones mostly follow from the first.
const MOST_FROM_A_GAME: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnMistake {
    /// A game that starts where the mistake was made.
    pub(super) game: Game,
    pub(crate) played: Move,
    pub(crate) best: Move,
    /// The chance to win that the review found after the best move.
    pub(super) best_chance: f32,
}

/// An [`OwnPuzzle`]'s text is this, in JSON.
#[derive(Serialize, Deserialize)]
struct Stored {
    settings: Settings,
    position: String,
    played: Move,
    best: Move,
    best_chance: f32,
}

impl OwnMistake {
    /// One that cannot be read stays in the profile, and is passed over.
    pub(super) fn read(puzzle: &OwnPuzzle) -> Option<Self> {
        let read = Self::from_json(&puzzle.text);
        if let Err(error) = &read {
            tracing::warn!(puzzle.id, %error, "a puzzle of the player's own cannot be read");
        }
        read.ok()
    }

    fn from_json(text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let Stored { settings, position, played, best, best_chance } = serde_json::from_str(text)?;
        let game = Game::from_text(settings, &position)?;
        game.check(played)?;
        game.check(best)?;
        Ok(Self { game, played, best, best_chance })
    }
}

/// The worst mistakes that a seat made in a reviewed game, but for those that are kept already.
pub(crate) fn new_puzzles_from(
    game: &Game,
    judgements: &[Judgement],
    seat: Seat,
    learning: &Learning,
) -> Vec<OwnPuzzle> {
    let mut mistakes = Vec::from_iter(judgements);
    mistakes.retain(|it| it.seat == seat && it.verdict >= Verdict::Mistake);
    mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    let mut puzzles: Vec<OwnPuzzle> = Vec::new();
    for mistake in mistakes.into_iter().take(MOST_FROM_A_GAME) {
        let Some(position) = game.positions().nth(mistake.turn) else { continue };
        let id = format!("own-{}", PuzzleId::of(&position));
        if learning.own_puzzles.iter().chain(&puzzles).any(|kept| kept.id == id) {
            continue;
        }
        let stored = Stored {
            settings: game.settings(),
            position: position.to_string(),
            played: mistake.played,
            best: mistake.best,
            best_chance: mistake.best_chances[seat.index()],
        };
        match serde_json::to_string(&stored) {
            Ok(text) => puzzles.push(OwnPuzzle { id, text }),
            Err(error) => tracing::warn!(%error, "a mistake cannot be kept as a puzzle"),
        }
    }
    puzzles
}
