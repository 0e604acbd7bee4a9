//! All that a screen may read.

use super::{art::Face, board::Faces, faces::FaceCache};
use crate::{
    app::{
        Findings, GameView, Lobby, SeatAssignment, Table, View,
        facts::{Advice, Judgement, Picture, Preferences, Profile, Verdict},
        learn::{Question, Ruling},
    },
    rules::{Game, Seat},
};

pub(super) struct WindowView<'a> {
    pub(super) app: &'a View,
    pub(super) preferences: &'a Preferences,
    /// Whether `app` shows the effect of every command sent.
    pub(super) is_settled: bool,
    /// Whether a screen may ask something: no dialog is open, and no other screen is on its way.
    pub(super) may_prompt: bool,
    pub(super) faces: &'a FaceCache,
}

impl<'a> WindowView<'a> {
    /// The person who is playing.
    pub(super) fn profile(&self) -> &'a Profile {
        self.app.profiles.current()
    }

    pub(super) fn table(&self) -> Option<&'a Table> {
        self.app.table.as_ref()
    }

    pub(super) fn lobby(&self) -> Option<&'a Lobby> {
        self.table()?.lobby.as_ref()
    }

    /// A table that is hosted here, until its game starts.
    pub(super) fn hosted_lobby(&self) -> Option<(&'a Table, &'a Lobby)> {
        let table = self.table().filter(|table| table.is_host && table.playing().is_none())?;
        Some((table, table.lobby.as_ref()?))
    }

    /// The game at the table, once it has started.
    pub(super) fn game(&self) -> Option<&'a GameView> {
        self.table()?.playing()
    }

    /// Whether that game has yet to end.
    pub(super) fn is_playing(&self) -> bool {
        self.game().is_some_and(|game| game.history.game.outcome().is_none())
    }

    /// The best move at the end of a game that the screen has named among its needs.
    pub(super) fn advice(&self, game: &Game) -> Option<&'a Advice> {
        found_about(self.app.analysis.advice.as_ref(), game).first()
    }

    /// The review of such a game, so far.
    pub(super) fn review(&self, game: &Game) -> Option<&'a Findings<Judgement>> {
        self.app.analysis.review.as_ref().filter(|review| *review.game == *game)
    }

    /// The verdict on the last move of such a game.
    pub(super) fn verdict_on_try(&self, game: &Game) -> Option<Verdict> {
        found_about(self.app.analysis.tried.as_ref(), game).first().copied()
    }

    /// The ruling on a question that the screen has named among its needs.
    pub(super) fn ruling(&self, question: &Question) -> Option<&'a Ruling> {
        let (asked, ruling) = self.app.analysis.ruling.as_ref()?.found.first()?;
        (asked == question).then_some(ruling)
    }

    pub(super) fn face(&self, picture: Option<&Picture>) -> Option<Face> {
        self.faces.face(picture?)
    }

    pub(super) fn faces(&self, pictures: &[Option<Picture>; 4]) -> Faces {
        pictures.each_ref().map(|picture| self.face(picture.as_ref()))
    }

    /// The seats of the people at this machine. Away from any table, that is the first seat.
    pub(super) fn own_seats(&self) -> Vec<Seat> {
        let Some(lobby) = self.lobby() else { return vec![Seat::Blue] };
        let own =
            lobby.seats.iter().filter(|seat| matches!(seat.assignment, SeatAssignment::Human(_)));
        own.map(|seat| seat.seat).collect()
    }

    /// Which of the remembered pictures is a seat's. A guest brings the first, whatever its seat.
    pub(super) fn picture_slot(&self, seat: Seat) -> usize {
        let is_guest = self.table().is_some_and(|table| !table.is_host);
        if is_guest { 0 } else { seat.index() }
    }

    pub(super) fn remembered_picture(&self, seat: Seat) -> Option<&'a Picture> {
        self.preferences.pictures[self.picture_slot(seat)].as_ref()
    }
}

/// What has been found about a game. The view may still hold findings about an earlier one.
fn found_about<'a, T>(findings: Option<&'a Findings<T>>, game: &Game) -> &'a [T] {
    match findings {
        Some(findings) if *findings.game == *game => &findings.found,
        _ => &[],
    }
}
