//! Offers beside the board. They come in no dialog, since the clocks run on while one is open.

use egui::{Ui, text::LayoutJob};

use crate::{
    app::{
        Command, GameView,
        facts::{Offer, Vote},
    },
    gui::{
        action::Action,
        parts::layout::BoardPanes,
        theme::{bold, palette},
        widgets::*,
        words::{self, Text, text},
    },
};

const BANNER_HEIGHT: f32 = 88.0;

/// A button that makes an offer or accepts it, or else says why it cannot.
pub(super) fn offer_button<A>(
    game: &GameView,
    offer: Offer,
    label: Text,
    wrap: impl FnOnce(Action) -> A,
) -> Button<A> {
    let offer_button = button(label, wrap(Action::send(Command::Offer(offer))));
    match (game.obstacle(offer), game.vote(offer)) {
        (Some(why), _) => offer_button.disabled_because(words::denied(why)),
        (None, Some(vote)) if game.asked_seat(offer).is_none() => {
            offer_button.disabled_because(standing(game, vote))
        }
        (None, _) => offer_button,
    }
}

/// Pause, or the way out of one.
pub(super) fn pause_button<A>(game: &GameView, wrap: impl FnOnce(Action) -> A) -> Button<A> {
    if game.is_paused() {
        offer_button(game, Offer::PlayOn, text!("play-on"), wrap).primary()
    } else {
        offer_button(game, Offer::Pause, text!("pause"), wrap)
    }
}

/// Who has asked for what, and for whose answer it waits.
pub(super) fn standing(game: &GameView, vote: &Vote) -> Text {
    let names =
        |seats: &[_]| words::list(seats.iter().map(|&it| words::name_in_game(&game.history, it)));
    let (asked, count) = (names(&vote.agreed), vote.agreed.len());
    let news = match vote.offer {
        Offer::Draw => text!("draw-offered", names = asked, count = count),
        Offer::Pause => text!("pause-asked", names = asked, count = count),
        Offer::PlayOn => text!("play-on-asked", names = asked, count = count),
        Offer::Rematch => text!("rematch-asked", names = asked, count = count),
    };
    match game.asked_seat(vote.offer) {
        Some(_) if game.own_seats.len() == 1 => news,
        // At a shared board, each person answers in turn.
        Some(seat) => text!("offer-put-to", news = news, name = names(&[seat])),
        None => text!("offer-awaits", news = news, names = names(&vote.waiting_for)),
    }
}

/// Shows any offer that stands, above the list of moves.
pub(super) fn show_banner(ui: &mut Ui, panes: &mut BoardPanes, game: &GameView) -> Option<Action> {
    let vote = game.offer_to_answer().or(game.votes.first())?;
    let is_asked = game.asked_seat(vote.offer).is_some();
    let banner =
        panes.cut_above_list(ui, if is_asked { BANNER_HEIGHT } else { BANNER_HEIGHT - ROW });
    card_at(ui, banner, 9.0, |ui| {
        let mut room = ui.max_rect();
        let mut action = None;
        if is_asked {
            action = within(ui, cut_bottom(&mut room, 28.0), |ui| show_answers(ui, vote.offer));
        }
        // Long names are cut short, rather than run under the buttons.
        let ink = palette(ui.ctx()).text;
        let mut news =
            LayoutJob::simple((&standing(game, vote)).into(), bold(13.0), ink, room.width());
        news.wrap.max_rows = 2;
        ui.painter().galley(room.min, ui.painter().layout_job(news), ink);
        action
    })
}

fn show_answers(ui: &mut Ui, offer: Offer) -> Option<Action> {
    let accept = match offer {
        Offer::Draw => text!("accept-draw"),
        Offer::Pause => text!("accept-pause"),
        Offer::PlayOn => text!("play-on"),
        Offer::Rematch => text!("rematch"),
    };
    let mut answers = vec![button(accept, Command::Offer(offer)).primary().high(28.0)];
    if matches!(offer, Offer::Draw | Offer::Pause) {
        answers.push(button(text!("decline"), Command::Decline(offer)).high(28.0));
    }
    button_row(ui, answers).map(Action::send)
}
