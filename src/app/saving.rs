//! Keeping the table's game on disk, and finding it there again.

use std::path::PathBuf;

use super::{
    Config, Event, Notice, Problem, SaveFailure, crash_mark::GameInProgress, inbox::Inbox,
    surroundings::Surroundings,
};
use crate::{
    protocol::{GameId, Hash, Head, PublicKey},
    session::Session,
    store::{Autosaver, Clash, Home, OpenError, Save, Stored, open_save},
};

/// What tells one state of a game from another.
#[derive(PartialEq)]
struct Fingerprint {
    head: Head,
    pictures: Vec<Hash>,
    /// A game clock is saved each second, so a crash refunds no more than that.
    turn_used_seconds: u32,
}

pub(super) struct Saving {
    home: Home,
    /// Where to autosave, in place of the saves folder.
    chosen_file: Option<PathBuf>,
    marks_games: bool,
    saver: Autosaver,
    results: Inbox<Stored>,
    autosaved: Option<Fingerprint>,
    is_autosave_failing: bool,
    mark: Option<GameInProgress>,
}

impl Saving {
    pub(super) fn start(around: &Surroundings) -> Self {
        let Config { home, save_file, marks_games, .. } = &around.config;
        let (poster, results) = around.waker.inbox();
        Self {
            home: home.clone(),
            chosen_file: save_file.clone(),
            marks_games: *marks_games,
            saver: Autosaver::start(home.clone(), move |stored| poster.post(stored)),
            results,
            autosaved: None,
            is_autosave_failing: false,
            mark: None,
        }
    }

    /// Saves to a file, or else under a name of its own in the saves folder.
    pub(super) fn save_as(
        &mut self,
        session: &Session,
        path: Option<PathBuf>,
    ) -> Result<(), SaveFailure> {
        let save = save_of(session).ok_or(SaveFailure::NoGame)?;
        let path = path.unwrap_or_else(|| self.home.save_path(&save));
        self.saver.submit(path, save, true);
        Ok(())
    }

    /// Waits for the last autosave if the game has moved on, so that nothing is announced while
    /// the disk is more than one entry behind. Says whether it had moved on.
    pub(super) fn catch_up(&mut self, session: &Session) -> bool {
        let saved_head = self.autosaved.as_ref().map(|saved| saved.head);
        let has_moved_on = session.current_log().is_some_and(|log| Some(log.head()) != saved_head);
        if has_moved_on {
            self.saver.catch_up();
        }
        has_moved_on
    }

    /// Queues an autosave, or leaves it for later if the disk has stalled.
    pub(super) fn autosave(&mut self, session: &Session) {
        if !self.saver.is_stalled()
            && let Some(fingerprint) = self.unsaved(session)
        {
            self.queue_autosave(session, fingerprint);
        }
    }

    /// Queues the last autosave of a table that is being left.
    pub(super) fn finish(&mut self, session: &Session) {
        // A game clock has run on since its last whole second was saved.
        let is_on_the_clock = session.replica().turn_used_ms() > 0;
        let unsaved = if is_on_the_clock { fingerprint(session) } else { self.unsaved(session) };
        if let Some(fingerprint) = unsaved {
            self.queue_autosave(session, fingerprint);
        }
        self.saver.close();
        self.autosaved = None;
        self.mark = None;
    }

    fn unsaved(&self, session: &Session) -> Option<Fingerprint> {
        fingerprint(session).filter(|now| self.autosaved.as_ref() != Some(now))
    }

    fn queue_autosave(&mut self, session: &Session, fingerprint: Fingerprint) {
        let Some(save) = save_of(session) else { return };
        let usual = self.home.autosave_path(save.log.id(), save.owner);
        let is_new_game = self.autosaved.as_ref().is_none_or(|old| old.head.game != save.log.id());
        if is_new_game && self.marks_games {
            self.mark_game(&save);
        }
        self.saver.submit(self.chosen_file.clone().unwrap_or(usual), save, false);
        self.autosaved = Some(fingerprint);
    }

    fn mark_game(&mut self, save: &Save) {
        match GameInProgress::mark(&self.home, save.log.id(), save.owner) {
            Ok(mark) => self.mark = Some(mark),
            Err(error) => tracing::warn!(%error, "a game cannot be marked as in progress"),
        }
    }

    /// The longest copy of a game that a player has autosaved.
    pub(super) fn recall(&self, game: GameId, owner: PublicKey) -> Option<Save> {
        let usual = self.home.autosave_path(game, owner);
        let paths = self.chosen_file.iter().chain([&usual]);
        let saves = paths.filter_map(|path| match open_save(path) {
            Ok(save) => Some(save),
            Err(OpenError::Save { valid, .. }) => valid.map(|save| *save),
            Err(_) => None,
        });
        saves.filter(|save| save.log.id() == game).max_by_key(|save| save.log.len())
    }

    /// The autosave of a saved game, if it is unfinished and goes on from that save.
    pub(super) fn further_autosave(&self, save: &Save) -> Option<Save> {
        let later = open_save(&self.home.autosave_path(save.log.id(), save.owner)).ok()?;
        let is_further = later.log.len() > save.log.len() && later.log.contains(save.log.head());
        (is_further && later.log.game().outcome().is_none()).then_some(later)
    }

    /// What has come of the saves that have been written since the last call.
    pub(super) fn take_events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(Stored { path, was_asked, result }) = self.results.take() {
            if let Ok(Some(clash)) = result.clone() {
                let is_chosen = was_asked || self.chosen_file.is_some();
                events.push(Event::Notice(match clash {
                    Clash::KeptAs(kept_as) if is_chosen => {
                        Notice::FileKeptAside { path: path.clone(), kept_as }
                    }
                    Clash::KeptAs(_) => Notice::OtherVersionKept,
                    Clash::InUse(wanted) => {
                        Notice::FileInUse { path: wanted, saved_as: path.clone() }
                    }
                }));
            }
            match result {
                Ok(_) if was_asked => events.push(Event::Saved(path)),
                Err(error) if was_asked => {
                    events.push(Event::SaveFailed(SaveFailure::CannotWrite { path, error }));
                }
                Ok(_) => self.is_autosave_failing = false,
                Err(_) if self.is_autosave_failing => {}
                Err(error) => {
                    self.is_autosave_failing = true;
                    events.push(Event::Problem(Problem::AutosaveFailed { path, error }));
                }
            }
        }
        events
    }
}

fn fingerprint(session: &Session) -> Option<Fingerprint> {
    Some(Fingerprint {
        head: session.current_log()?.head(),
        pictures: session.replica().pictures().keys().copied().collect(),
        turn_used_seconds: session.replica().turn_used_ms() / 1000,
    })
}

fn save_of(session: &Session) -> Option<Save> {
    let replica = session.replica();
    let mut log = replica.log()?.clone();
    log.set_turn_used_ms(replica.turn_used_ms());
    Some(Save { log, pictures: replica.pictures().clone(), owner: replica.key() })
}
