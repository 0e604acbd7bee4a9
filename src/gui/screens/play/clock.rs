//! When the clocks warn, and when they must be drawn again.

use std::time::Duration;

use egui::Context;

use crate::{
    app::{GameView, LAST_SECONDS},
    rules::Seat,
};

/// The time left on the turn clock, once it is short enough to warn of.
pub(super) fn turn_running_out(game: &GameView) -> Option<Duration> {
    let limit = game.history.game.settings().clock_seconds()?;
    let warning = Duration::from_secs(u64::from(limit / 3).clamp(3, 10));
    game.clock.left().filter(|&left| game.clock.is_running() && left <= warning)
}

/// The same, for a seat's game clock.
pub(super) fn bank_running_out(game: &GameView, seat: Seat) -> Option<Duration> {
    let is_to_move = game.history.game.position().turn() == seat;
    game.clock
        .bank(seat)
        .filter(|&left| is_to_move && game.clock.is_running() && left <= LAST_SECONDS)
}

/// The mover's time left on whichever clock warns, and runs out first.
pub(super) fn running_out(game: &GameView) -> Option<Duration> {
    let bank = bank_running_out(game, game.history.game.position().turn());
    bank.into_iter().chain(turn_running_out(game)).min()
}

/// Asks for a frame when a running clock with this much left will next look different.
pub(super) fn repaint_when_it_changes(ctx: &Context, game: &GameView, left: Duration) {
    if let Some(wait) = game.clock.next_change(left) {
        ctx.request_repaint_after(wait);
    }
}
