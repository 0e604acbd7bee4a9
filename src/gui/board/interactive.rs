//! A board that can be played on: the hand, the animation and the picture together.

use egui::{Context, CursorIcon, Event, Id, Key, LayerId, Order, Rect, Ui};

use super::{
    geometry::Geometry,
    hand::{Hand, HandReach, Held},
    motion::Motion,
    premove,
    refusal::BoardRefusal,
    routes::with_wall,
    scene::{Scene, name_parts},
};
use crate::{
    gui::widgets::drop_focus_on_typing,
    rules::{Move, Position, Seat},
};

#[derive(Default)]
pub(in crate::gui) struct InteractiveBoard {
    hand: Hand,
    motion: Motion,
    /// The position that the hand's doings belong to, and whether it could be played.
    handled: Option<(Position, bool)>,
    /// A move asked for with a button, to be judged like any other.
    pub(in crate::gui) asked: Option<Move>,
    /// Whether the game has ended, which a drawn position does not show.
    pub(in crate::gui) is_over: bool,
    /// Leaves the arrow keys to the screen, until W has picked up a piece for them to steer.
    pub(in crate::gui) ignores_arrows: bool,
    pub(in crate::gui) trays: Vec<(Seat, Rect)>,
    pub(in crate::gui) refusal: Option<BoardRefusal>,
    /// The position that the wall in hand would make, while routes are shown.
    pub(in crate::gui) planned: Option<Position>,
    /// Whether a try was turned down in this frame.
    pub(in crate::gui) was_refused: bool,
    /// The seat that the hand plays for while another is to move. What it plays is a premove.
    pub(in crate::gui) premover: Option<Seat>,
    last_premover: Option<Seat>,
    /// The premove that waits, and whether this frame's input has cancelled it.
    pub(in crate::gui) premove: Option<Move>,
    pub(in crate::gui) was_premove_cancelled: bool,
}

/// Whether a dialog or a list is in front of the screen.
pub(in crate::gui) fn is_covered(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some() || memory.any_popup_open())
}

impl InteractiveBoard {
    pub(in crate::gui) fn typed(&self) -> &str {
        self.hand.typed()
    }

    pub(in crate::gui) fn holds_wall(&self) -> bool {
        self.hand.holds_wall()
    }

    pub(in crate::gui) fn is_steering(&self) -> bool {
        self.hand.is_steering()
    }

    /// Drops what is held or refused, so that the help box can speak of something else.
    pub(in crate::gui) fn clear(&mut self) {
        self.hand.next_turn();
    }

    /// Takes this frame's input, and gives the legal move that it completes. Unless it is a
    /// premove, it is already made on the board that is drawn, so the player sees it at once.
    pub(in crate::gui) fn show(
        &mut self,
        ui: &Ui,
        board: Geometry,
        position: &Position,
        may_move: bool,
        mut scene: Scene,
    ) -> Option<Move> {
        let ctx = ui.ctx();
        // For a premove, the hand works on the board as if its own player were to move.
        let ahead = self.premover.and_then(|seat| position.with_turn(seat));
        let hoped_for = ahead.map_or_else(Vec::new, |it| premove::hoped_for(position, it.turn()));
        let (handled, may_move) = (ahead.unwrap_or(*position), may_move || ahead.is_some());
        self.follow_turn(&handled, may_move);
        if !is_covered(ctx) {
            drop_focus_on_typing(ctx);
        }
        let trays = self.trays.clone();
        let reach = HandReach {
            board,
            position: &handled,
            may_move,
            is_over: self.is_over,
            hoped_for: &hoped_for,
            trays: &trays,
            has_keys: !ctx.wants_keyboard_input(),
            now: ctx.input(|input| input.time),
        };
        let played = self.take_input(ctx, &reach);

        let mut shown = *position;
        if let Some(mv) = played.filter(|_| ahead.is_none()) {
            shown.apply(mv);
            scene.last = Some((*position, mv));
            (scene.legal_moves, scene.advice) = (false, None);
        } else {
            (scene.held, scene.refusal) = (self.hand.held(&reach), self.refusal.clone());
            let is_choosing = ahead.is_none() || self.hand.holds_token();
            scene.legal_moves &= may_move && is_choosing && !self.hand.holds_wall();
            scene.lifted = self.hand.holds_token().then(|| handled.turn());
        }
        if scene.held.is_some() {
            ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        self.motion.follow(ctx, board, &shown);
        let wall = scene.held.and_then(Held::legal_wall).filter(|_| scene.routes);
        self.planned = wall.and_then(|wall| with_wall(&handled, wall));
        scene.draw(ui.painter(), board, &ahead.unwrap_or(shown), &self.motion);
        // A piece in the hand passes over the cards beside the board.
        let above = ctx.layer_painter(LayerId::new(Order::Middle, Id::new("hand")));
        scene.draw_held(&above, board, &shown);
        if let (Some(seat), Some(mv)) = (self.premover, self.premove) {
            scene.held = premove::as_held(board, position, seat, mv);
            scene.draw_held(ui.painter(), board, &shown);
        }
        name_parts(ctx, board, &shown);
        played
    }

    /// Empties the hand when the board changes, unless it was making ready for this very turn.
    fn follow_turn(&mut self, position: &Position, may_move: bool) {
        let was_ahead = self.last_premover == Some(position.turn()) && may_move;
        self.last_premover = self.premover;
        if self.handled.replace((*position, may_move)) == Some((*position, may_move)) {
            return;
        }
        if was_ahead { self.hand.forget_refusal() } else { self.hand.next_turn() }
    }

    fn take_input(&mut self, ctx: &Context, reach: &HandReach) -> Option<Move> {
        let refusals = self.hand.refusals();
        let mut played = self.asked.take().and_then(|mv| self.hand.attempt(mv, reach));
        self.was_premove_cancelled = false;
        if is_covered(ctx) {
            self.hand.withdraw();
        } else {
            let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
            let is_arrow =
                |event: &Event| matches!(event, Event::Key { key, .. } if arrows.contains(key));
            let events = ctx.input(|input| input.events.clone());
            self.was_premove_cancelled = self.premove.is_some()
                && !self.holds_wall()
                && events.iter().any(|event| premove::is_cancelling(event, reach.has_keys));
            let ignores_arrows = self.ignores_arrows && !self.is_steering();
            let mut events = events.iter().filter(|event| !(ignores_arrows && is_arrow(event)));
            played = played
                .or_else(|| events.find_map(|e| self.hand.handle(e, reach, &mut self.motion)));
        }
        self.was_refused = self.hand.refusals() > refusals;
        self.refusal = self.hand.refusal(reach);
        played
    }
}
