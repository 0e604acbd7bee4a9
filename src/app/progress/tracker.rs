//! Follows the table, the reviews and the front end's commands into the profiles.

use std::sync::Arc;

use super::{
    command::{ProfileCommand, ProfileEvent},
    keeper::Keeper,
    terms,
    view::ProfilesView,
};
use crate::{
    ai::{Judgement, SeatSummary},
    app::{
        learn::new_puzzles_from,
        shared::Shared,
        surroundings::Surroundings,
        view::{Findings, GameView, History, Table},
    },
    protocol::Stage,
    rules::Seat,
    store::profiles::{Change, GameReport, Profile, ProfileId, Standing, fingerprint},
};

/// The game at the table, as it was last reported.
struct FollowedGame {
    history: Arc<History>,
    owner: ProfileId,
    report: GameReport,
}

pub(in crate::app) struct Tracker {
    keeper: Keeper,
    /// Each copy of the program has its own, so that two people can each have a window.
    chosen: ProfileId,
    /// Those who have been offered the lessons since the program started.
    newcomers: Vec<ProfileId>,
    game: Option<FollowedGame>,
    /// The last review whose accuracy was noted.
    reviewed: Option<Shared<Vec<Judgement>>>,
    events: Vec<ProfileEvent>,
}

impl Tracker {
    pub(in crate::app) fn start(around: &Surroundings) -> Self {
        let mut keeper = Keeper::start(around);
        let events = keeper.take_news().into_iter().map(ProfileEvent::Problem).collect();
        let chosen = keeper.profiles.last_chosen().id;
        let mut tracker =
            Self { keeper, chosen, newcomers: Vec::new(), game: None, reviewed: None, events };
        tracker.choose(chosen);
        tracker
    }

    pub(in crate::app) fn obey(&mut self, command: ProfileCommand) {
        let (id, change) = match command {
            ProfileCommand::Create(name) => {
                let id = ProfileId::random();
                self.keeper.change(id, Change::Create(name));
                return self.choose(id);
            }
            ProfileCommand::Choose(id) => return self.choose(id),
            ProfileCommand::Refresh => return self.keeper.refresh(self.chosen),
            ProfileCommand::Rename(id, name) => (id, Change::Rename(name)),
            ProfileCommand::Remove(id) => (id, Change::Remove),
            ProfileCommand::FinishLesson(lesson) => (self.chosen, Change::FinishLesson(lesson)),
            ProfileCommand::AttemptPuzzle(it) => (self.chosen, Change::AttemptPuzzle(it)),
            ProfileCommand::SolveDaily(day) => (self.chosen, Change::SolveDaily(day)),
        };
        self.keeper.change(id, change);
    }

    fn choose(&mut self, id: ProfileId) {
        let Some(profile) = self.keeper.profiles.get(id) else { return };
        // Profiles that cannot be read may have been offered the lessons long ago.
        if !profile.was_offered_lessons && self.keeper.failure.is_none() {
            self.newcomers.push(id);
            self.keeper.change(id, Change::OfferLessons);
        }
        self.chosen = id;
        self.keeper.change(id, Change::Choose);
        self.keeper.refresh(id);
    }

    fn current(&self) -> &Profile {
        let profiles = &self.keeper.profiles;
        profiles.get(self.chosen).unwrap_or(profiles.last_chosen())
    }

    /// Some analysis has been asked for. Whatever it is of, it could be of the game at the table.
    pub(in crate::app) fn note_hint(&mut self) {
        if let Some(game) = &self.game {
            self.change_game(game.owner, Change::Hint(game.report.id.clone()));
        }
    }

    /// Takes in what has happened since the last call, and gives what the player should be told.
    pub(in crate::app) fn advance(
        &mut self,
        table: Option<&Table>,
        review: Option<&Findings<Judgement>>,
    ) -> Vec<ProfileEvent> {
        self.events.extend(self.keeper.take_news().into_iter().map(ProfileEvent::Problem));
        if self.current().id != self.chosen {
            // The chosen profile has been removed, here or by another copy.
            self.choose(self.current().id);
        }
        match table.and_then(Table::playing) {
            Some(game) => self.follow_game(game),
            None => self.game = None,
        }
        if let Some(review) = review {
            self.follow_review(review);
        }
        std::mem::take(&mut self.events)
    }

    fn follow_game(&mut self, game: &GameView) {
        if self.game.as_ref().is_some_and(|known| Arc::ptr_eq(&known.history, &game.history)) {
            return;
        }
        let owner = match self.keeper.profiles.owner_of(&game.history.id.to_string()) {
            Some(owner) => owner,
            None if game.own_seats.is_empty() => {
                self.game = None;
                return;
            }
            None => self.current(),
        };
        let (owner, report) = (owner.id, terms::report(owner, game));
        let change = Change::Game(report.clone().into());
        self.game = Some(FollowedGame { history: Arc::clone(&game.history), owner, report });
        self.change_game(owner, change);
    }

    fn change_game(&mut self, owner: ProfileId, change: Change) {
        let was_rated = self.standing_of_game() == Some(Standing::Rated);
        self.keeper.change(owner, change);
        if was_rated && let Some(Standing::Unrated(reason)) = self.standing_of_game() {
            self.events.push(ProfileEvent::NoLongerRated(reason));
        }
    }

    fn standing_of_game(&self) -> Option<Standing> {
        let game = self.game.as_ref()?;
        self.keeper.profiles.get(game.owner)?.games.standing(&game.report)
    }

    fn follow_review(&mut self, review: &Findings<Judgement>) {
        if !review.is_complete || self.reviewed.as_ref() == Some(&review.found) {
            return;
        }
        self.reviewed = Some(review.found.clone());
        let by_seat = Seat::ALL.map(|seat| {
            let accuracy = SeatSummary::of(seat, &review.found).accuracy?;
            Some((100.0 * accuracy).round() as u8)
        });
        let change = Change::Accuracy { fingerprint: fingerprint(&review.game), by_seat };
        self.keeper.change(self.chosen, change);
        self.keep_mistakes(review);
    }

    /// If the reviewed game is one of the player's own, its worst mistakes become puzzles.
    fn keep_mistakes(&mut self, review: &Findings<Judgement>) {
        let (profile, reviewed) = (self.current(), fingerprint(&review.game));
        let Some(seat) = profile.games.seat_in(&reviewed) else { return };
        let puzzles = new_puzzles_from(&review.game, &review.found, seat, &profile.learning);
        if !puzzles.is_empty() {
            self.events.push(ProfileEvent::MistakesKept(puzzles.len()));
        }
        for puzzle in puzzles {
            self.keeper.change(self.chosen, Change::AddOwnPuzzle(puzzle));
        }
    }

    pub(in crate::app) fn view(&self, table: Option<&Table>) -> ProfilesView {
        let standing = match table.and_then(|table| table.lobby.as_ref()) {
            Some(lobby) if lobby.stage == Stage::Lobby => {
                Some(terms::obstacle_in_lobby(lobby).map_or(Standing::Rated, Standing::Unrated))
            }
            _ => self.standing_of_game(),
        };
        let is_new = self.newcomers.contains(&self.chosen);
        ProfilesView {
            is_loaded: true,
            profiles: self.keeper.profiles.clone(),
            chosen: self.chosen,
            offers_lessons: is_new && self.current().learning.lessons.is_empty(),
            unfinished: self.keeper.unfinished.clone().filter(|it| it.profile == self.chosen),
            standing,
            other_owner: self.game.as_ref().map(|game| game.owner).filter(|&id| id != self.chosen),
            problem: self.keeper.failure.clone().or(self.keeper.repair.clone()),
        }
    }
}
