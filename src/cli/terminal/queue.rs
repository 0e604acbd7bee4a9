//! The typed lines that wait for their time. A move that waits for its turn is a premove.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
};

use super::input::Queued;
use crate::{
    app::{Command, GameView},
    cli::{Failure, tell},
    protocol::Offer,
    rules::{MAX_TURNS, Move},
};

pub(super) struct Queue {
    lines: VecDeque<Queued>,
    /// A person's other lines do not wait behind a premove. A script's keep their order.
    is_typing: bool,
    pub(super) is_input_over: bool,
    /// Whether the move at the front has been shown as waiting.
    has_shown_premove: bool,
}

impl Queue {
    pub(super) fn new() -> Self {
        let is_typing = io::stdin().is_terminal();
        Self { lines: VecDeque::new(), is_typing, is_input_over: false, has_shown_premove: false }
    }

    pub(super) fn has_room(&self) -> bool {
        self.lines.len() < MAX_TURNS && !self.is_input_over
    }

    pub(super) fn add(&mut self, line: Queued) {
        let goes_first = match line {
            // In a script for a shared board, this may be the answer to a draw that is still to come.
            Queued::Reply(_) => !self.lines.contains(&Queued::Offer(Offer::Draw)),
            Queued::Offer(Offer::Rematch) | Queued::Move(_) | Queued::Undo | Queued::Quit => false,
            Queued::Offer(_) | Queued::Step => self.is_typing,
        };
        if goes_first { self.lines.push_front(line) } else { self.lines.push_back(line) }
    }

    pub(super) fn cancel_moves(&mut self) {
        let before = self.lines.len();
        self.lines.retain(|line| !matches!(line, Queued::Move(_)));
        self.has_shown_premove = false;
        tell(if self.lines.len() < before {
            "The premove is cancelled."
        } else {
            "No move is waiting."
        });
    }

    /// What the first line that waits calls for, if its time has come.
    pub(super) fn next(&mut self, game: Option<&GameView>) -> Result<Option<Command>, Failure> {
        let is_sent = game.is_none_or(|game| game.pending.is_none());
        let is_held_up = game.is_some_and(|game| game.is_stopped);
        let is_quit_next = is_sent && self.is_quit_next();
        if (self.is_typing || is_held_up || is_quit_next) && self.lines.contains(&Queued::Quit) {
            return Err(Failure::Quit);
        }
        if game.is_some_and(GameView::is_paused) {
            self.let_resume_pass();
        }
        let command = match (self.lines.front().copied(), game) {
            (Some(Queued::Undo), _) if is_sent => Command::Undo,
            (Some(Queued::Reply(agrees)), _) => reply(game, agrees),
            (Some(line), Some(game)) => match self.command_in_game(line, game) {
                Some(command) => command,
                None => return Ok(None),
            },
            (None, Some(game)) if self.is_input_over && needs_input(game) => {
                return Err(Failure::failed("The input ended before the game did."));
            }
            _ => return Ok(None),
        };
        self.lines.pop_front();
        Ok(Some(command))
    }

    fn command_in_game(&mut self, line: Queued, game: &GameView) -> Option<Command> {
        match line {
            Queued::Move(mv) if game.is_own_turn() => {
                self.has_shown_premove = false;
                Some(Command::Play { turn: game.history.game.turns().len(), mv })
            }
            Queued::Move(Move::Resign) if self.is_typing => {
                game.own_seats.first().map(|&seat| Command::Resign(seat))
            }
            Queued::Move(mv) => {
                if !self.has_shown_premove && (self.is_typing || self.lines.len() == 1) {
                    tell(format_args!(
                        "Premove: {mv} waits for your turn. Type cancel to drop it."
                    ));
                    self.has_shown_premove = true;
                }
                None
            }
            // A script's rematch waits for the end of the game.
            Queued::Offer(Offer::Rematch) if !self.is_typing => None,
            Queued::Offer(offer) => game.pending.is_none().then_some(Command::Offer(offer)),
            Queued::Step if game.watching.is_some_and(|watching| watching.is_stepping) => None,
            Queued::Step => Some(Command::Step),
            Queued::Undo | Queued::Reply(_) | Queued::Quit => None,
        }
    }

    /// A move that waits for the end of a pause must not hold up the line that ends it.
    fn let_resume_pass(&mut self) {
        let resume = Queued::Offer(Offer::PlayOn);
        if matches!(self.lines.front(), Some(Queued::Move(_)))
            && let Some(place) = self.lines.iter().position(|&line| line == resume)
        {
            self.lines.remove(place);
            self.lines.push_front(resume);
        }
    }

    pub(super) fn is_quit_next(&self) -> bool {
        self.lines.front() == Some(&Queued::Quit)
    }

    /// After a game: the next line that still means something. Moves that are left over are dropped.
    pub(super) fn next_after_game(&mut self) -> Option<Queued> {
        while let Some(line) = self.lines.pop_front() {
            if matches!(line, Queued::Offer(Offer::Rematch) | Queued::Quit) {
                return Some(line);
            }
        }
        None
    }
}

fn reply(game: Option<&GameView>, agrees: bool) -> Command {
    let vote = game.filter(|game| !game.must_answer_undo()).and_then(GameView::offer_to_answer);
    match vote {
        Some(vote) if agrees => Command::Offer(vote.offer),
        Some(vote) => Command::Decline(vote.offer),
        None => Command::AnswerUndo(agrees),
    }
}

/// Whether nothing more can happen until a line is typed here. A clock goes on without one, and an
/// offer of a draw may yet be accepted.
fn needs_input(game: &GameView) -> bool {
    if game.is_paused() {
        let has_agreed =
            game.vote(Offer::PlayOn).is_some() && game.asked_seat(Offer::PlayOn).is_none();
        return game.obstacle(Offer::PlayOn).is_none() && !has_agreed;
    }
    let awaits_answer = game.has_offered_draw && game.asked_seat(Offer::Draw).is_none();
    game.is_own_turn() && !game.clock.is_on() && !awaits_answer
}
