//! Reads and writes the profiles on a thread of its own, so that a slow disk stalls no game.

use std::{
    collections::VecDeque,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread::JoinHandle,
    time::Duration,
};

use super::view::UnfinishedGame;
use crate::{
    app::{
        inbox::{Inbox, Poster},
        shared::Shared,
        surroundings::{Surroundings, join, spawn},
    },
    store::{
        Home,
        profiles::{Change, Profile, ProfileId, Profiles, ProfilesFile, ProfilesProblem},
    },
};

/// How soon a file that could not be read or written is tried again.
const RETRY: Duration = Duration::from_secs(5);
/// How many of a person's latest games are looked at for one that can be played on.
const GAMES_LOOKED_AT: usize = 3;

enum Job {
    Change(ProfileId, Change),
    /// Reads what other copies have written, and looks for this person's unfinished game.
    Refresh(ProfileId),
}

enum News {
    /// The profiles, with `changes` more of this copy's changes than in the last news.
    Updated {
        profiles: Profiles,
        changes: usize,
    },
    Repaired(ProfilesProblem),
    Failed(ProfilesProblem),
    Unfinished(Option<UnfinishedGame>),
}

/// The app's end of the thread. Dropping it waits for the changes that are queued.
pub(super) struct Keeper {
    /// What the file held, with the changes that it does not hold yet.
    pub(super) profiles: Shared<Profiles>,
    pub(super) unfinished: Option<UnfinishedGame>,
    /// Why the last attempt to read or write failed.
    pub(super) failure: Option<ProfilesProblem>,
    /// The last damage that was found.
    pub(super) repair: Option<ProfilesProblem>,
    unwritten: VecDeque<(ProfileId, Change)>,
    jobs: Option<Sender<Job>>,
    news: Inbox<News>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    /// The first reading is done before this returns.
    pub(super) fn start(around: &Surroundings) -> Self {
        let (jobs, queue) = channel();
        let (poster, news) = around.waker.inbox();
        let home = around.config.home.clone();
        let mut worker = Worker {
            file: ProfilesFile::of(&home),
            home,
            unwritten: Vec::new(),
            has_failed: false,
            poster,
        };
        worker.update();
        Self {
            profiles: Shared::default(),
            unfinished: None,
            failure: None,
            repair: None,
            unwritten: VecDeque::new(),
            jobs: Some(jobs),
            news,
            thread: Some(spawn("profiles", move || worker.serve(&queue))),
        }
    }

    /// The change shows at once, and is written soon.
    pub(super) fn change(&mut self, id: ProfileId, change: Change) {
        let mut profiles = Profiles::clone(&self.profiles);
        change.apply(id, &mut profiles);
        if profiles == *self.profiles {
            return;
        }
        self.profiles = Shared::new(profiles);
        self.unwritten.push_back((id, change.clone()));
        self.send(Job::Change(id, change));
    }

    pub(super) fn refresh(&self, id: ProfileId) {
        self.send(Job::Refresh(id));
    }

    fn send(&self, job: Job) {
        if self.jobs.as_ref().is_none_or(|jobs| jobs.send(job).is_err()) {
            tracing::error!("the profiles' thread has ended");
        }
    }

    /// Takes in what the thread has done, and gives the problems that are new.
    pub(super) fn take_news(&mut self) -> Vec<ProfilesProblem> {
        let mut problems = Vec::new();
        while let Some(news) = self.news.take() {
            match news {
                News::Updated { mut profiles, changes } => {
                    self.unwritten.drain(..changes);
                    for (id, change) in &self.unwritten {
                        change.apply(*id, &mut profiles);
                    }
                    if profiles != *self.profiles {
                        self.profiles = Shared::new(profiles);
                    }
                    self.failure = None;
                }
                News::Repaired(problem) => {
                    self.repair = Some(problem.clone());
                    problems.push(problem);
                }
                News::Failed(problem) => {
                    // The player is told once, and not again at each attempt.
                    if self.failure.is_none() {
                        problems.push(problem.clone());
                    }
                    self.failure = Some(problem);
                }
                News::Unfinished(game) => self.unfinished = game,
            }
        }
        problems
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            join(thread);
        }
    }
}

struct Worker {
    home: Home,
    file: ProfilesFile,
    unwritten: Vec<(ProfileId, Change)>,
    /// Whether the last attempt to read or write failed.
    has_failed: bool,
    poster: Poster<News>,
}

impl Worker {
    fn serve(mut self, queue: &Receiver<Job>) {
        loop {
            let patience = if self.has_failed { RETRY } else { Duration::MAX };
            let first = match queue.recv_timeout(patience) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let mut refreshed = None;
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Change(id, change) => self.unwritten.push((id, change)),
                    Job::Refresh(id) => refreshed = Some(id),
                }
            }
            if let (Some(profiles), Some(id)) = (self.update(), refreshed) {
                let game = profiles.get(id).and_then(|it| find_unfinished(&self.home, it));
                self.poster.post(News::Unfinished(game));
            }
        }
        if !self.unwritten.is_empty() && self.update().is_none() {
            tracing::error!(changes = self.unwritten.len(), "changes to the profiles are lost");
        }
    }

    fn update(&mut self) -> Option<Profiles> {
        let result = self.file.update(&self.unwritten);
        self.has_failed = result.is_err();
        for repair in self.file.repairs.drain(..) {
            tracing::warn!(?repair, "the profiles were damaged");
            self.poster.post(News::Repaired(repair));
        }
        match result {
            Ok(profiles) => {
                let changes = std::mem::take(&mut self.unwritten).len();
                self.poster.post(News::Updated { profiles: profiles.clone(), changes });
                Some(profiles)
            }
            Err(problem) => {
                tracing::warn!(?problem, "the profiles cannot be kept");
                self.poster.post(News::Failed(problem));
                None
            }
        }
    }
}

/// The saves have the last word: a game may have been deleted, or finished in a terminal.
fn find_unfinished(home: &Home, profile: &Profile) -> Option<UnfinishedGame> {
    for open in profile.games.open.iter().rev().take(GAMES_LOOKED_AT) {
        let Some(saved) = home.saves_of(&open.id).into_iter().next() else { continue };
        let Ok(summary) = saved.contents else { continue };
        let (rules, turns) = (summary.game.settings().rules(), summary.game.turns().len());
        if summary.game.outcome().is_none() && turns > 0 {
            return Some(UnfinishedGame { profile: profile.id, save: saved.path, rules, turns });
        }
    }
    None
}
