//! What a screen and a dialog are: each reads a view, and returns actions.

use egui::{Context, Ui};

use super::{
    action::{Action, UnsavedStudy},
    view::WindowView,
};
use crate::{
    app::{Event, LiveRequest, facts::Query, learn::Question, study::Try},
    rules::Game,
};

pub(super) trait Screen {
    /// Draws one frame, while it is in front.
    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action>;

    /// Notices what has changed, before each frame, also while another screen is in front.
    fn follow(&mut self, _view: &WindowView) -> Vec<Action> {
        Vec::new()
    }

    fn needs(&self, _view: &WindowView) -> Needs<'_> {
        Needs::default()
    }

    /// As [`Dialog::take_event`], for the events that no dialog takes.
    fn take_event(&mut self, _event: &Event) -> Option<Vec<Action>> {
        None
    }

    /// What would be lost with the screen.
    fn unsaved_study(&self) -> Option<UnsavedStudy> {
        None
    }
}

/// What the app is to keep working on for as long as a screen is in front.
#[derive(Default)]
pub(super) struct Needs<'a> {
    pub(super) games_to_join: bool,
    /// The profiles as they are on disk, where another copy may have changed them.
    pub(super) fresh_profiles: bool,
    pub(super) library: Option<&'a Query>,
    /// The best move at the end of this game.
    pub(super) advice: Option<&'a Game>,
    pub(super) review: Option<&'a Game>,
    pub(super) tried: Option<&'a Try>,
    pub(super) question: Option<&'a Question>,
    pub(super) live: Option<LiveRequest>,
}

/// Stands in front of any screen, until it returns [`Action::CloseDialog`].
pub(super) trait Dialog {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action>;

    /// Takes an event that it waits for. With `None`, the window deals with it as usual.
    fn take_event(&mut self, _event: &Event) -> Option<Vec<Action>> {
        None
    }
}
