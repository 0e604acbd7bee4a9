//! What a record keeps of a game clock, and of endings that no move shows.

use std::time::Duration;

use super::{GameResult, Record};
use crate::rules::Outcome;

impl Record {
    /// Adds the tags for the game's clock, a loss on time and an agreed draw.
    pub(super) fn tag_clock_and_ending(&mut self) {
        let (game, settings) = (&self.game, self.game.settings());
        if let Some(usual) = settings.time() {
            self.other_tags.push(("TimeControl".to_owned(), usual.in_seconds()));
            for seat in settings.seats() {
                if let Some(own) = settings.time_of(seat).filter(|&own| own != usual) {
                    self.other_tags.push((format!("{seat}TimeControl"), own.in_seconds()));
                }
            }
        }
        let Some(outcome) = game.outcome() else { return };
        let termination = match game.turns().last() {
            _ if outcome == Outcome::Agreement => "agreement",
            Some(last) if game.has_lost_on_time(last.seat) => "time",
            _ => return,
        };
        let score = GameResult::from(outcome).score(settings.players());
        self.other_tags.push(("Result".to_owned(), score));
        self.other_tags.push(("Termination".to_owned(), termination.to_owned()));
    }

    /// Gives the game's last turns, one for each of these times, the mover's time left after it.
    pub(crate) fn set_times_left(&mut self, times_ms: &[u32]) {
        let nodes = self.tree.path(self.tree.end_of_main_line());
        for (&node, &left_ms) in nodes.iter().rev().zip(times_ms.iter().rev()) {
            self.tree.annotation_mut(node).clock = Some(Duration::from_millis(left_ms.into()));
        }
    }
}
