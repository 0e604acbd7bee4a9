//! Keeps the app working on what the screen in front needs, and on nothing else.

use super::screen::Needs;
use crate::{
    app::{
        Command, LibraryCommand, LiveRequest, ProfileCommand, facts::Query, learn::Question,
        study::Try,
    },
    rules::Game,
};

/// What the app was last asked for.
#[derive(Default)]
pub(super) struct Background {
    is_browsing: bool,
    has_fresh_profiles: bool,
    query: Option<Query>,
    advice: Option<Game>,
    review: Option<Game>,
    tried: Option<Try>,
    question: Option<Question>,
    live: Option<LiveRequest>,
}

impl Background {
    /// The commands that start what is newly needed, and stop what no longer is.
    pub(super) fn commands_for(&mut self, needs: &Needs) -> Vec<Command> {
        let mut commands = Vec::new();
        if needs.library != self.query.as_ref() {
            self.query = needs.library.cloned();
            commands.push(Command::Library(LibraryCommand::Search(self.query.clone())));
        }
        if needs.games_to_join != self.is_browsing {
            self.is_browsing = needs.games_to_join;
            commands.push(Command::Browse(self.is_browsing));
        }
        if needs.fresh_profiles && !self.has_fresh_profiles {
            commands.push(Command::Profile(ProfileCommand::Refresh));
        }
        self.has_fresh_profiles = needs.fresh_profiles;
        if needs.advice != self.advice.as_ref() {
            self.advice = needs.advice.cloned();
            commands.push(Command::Advise(self.advice.clone()));
        }
        if needs.review != self.review.as_ref() {
            self.review = needs.review.cloned();
            commands.push(Command::Review(self.review.clone()));
        }
        if needs.tried != self.tried.as_ref() {
            self.tried = needs.tried.cloned();
            commands.push(Command::JudgeTry(self.tried.clone()));
        }
        if needs.question != self.question.as_ref() {
            self.question = needs.question.cloned();
            commands.push(Command::Referee(self.question.clone()));
        }
        if needs.live != self.live {
            self.live.clone_from(&needs.live);
            commands.push(Command::AnalyseLive(self.live.clone()));
        }
        commands
    }
}
