//! The app's own thread: one input at a time, then the effects, a new view and the save.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    AnalysisView, Command, Event, FileEvent, History, Notice, Problem, ResumeRequest, SaveFailure,
    Table, View,
    analysis::Analysis,
    browsing::Browsing,
    files::Files,
    inbox::{Alarm, Inbox},
    library::LibraryLink,
    mailbox::Mailbox,
    opening::TableOpener,
    progress::{ProfilesView, Tracker},
    saving::Saving,
    snapshot::table_view,
    study::StudyKeeper,
    surroundings::Surroundings,
    table::ActiveTable,
    turns,
};

const TICK: Duration = Duration::from_millis(50);

pub(super) enum Input {
    Command(Box<Command>),
    Quit,
}

pub(super) struct Runtime {
    around: Surroundings,
    mailbox: Arc<Mailbox>,
    table: Option<ActiveTable>,
    browsing: Option<Browsing>,
    analysis: Analysis,
    files: Files,
    library: LibraryLink,
    studies: StudyKeeper,
    /// Only the window keeps profiles.
    tracker: Option<Tracker>,
    saving: Saving,
    commands_done: u64,
}

impl Runtime {
    pub(super) fn new(around: Surroundings, mailbox: Arc<Mailbox>) -> Self {
        let library = LibraryLink::start(&around);
        Self {
            mailbox,
            table: None,
            browsing: None,
            analysis: Analysis::new(&around),
            studies: StudyKeeper::new(&around),
            files: Files::new(&around, library.keeper()),
            library,
            tracker: around.config.keeps_profiles.then(|| Tracker::start(&around)),
            saving: Saving::start(&around),
            commands_done: 0,
            around,
        }
    }

    pub(super) fn run(mut self, inputs: &Inbox<Input>, alarm: &Alarm) {
        loop {
            let was_busy = match inputs.take() {
                Some(Input::Quit) => return self.leave(),
                Some(Input::Command(command)) => {
                    self.commands_done += 1;
                    if let Err(problem) = self.obey(*command) {
                        self.post(Event::Problem(problem));
                    }
                    true
                }
                None => self.table.as_mut().is_some_and(|it| it.take_news(self.around.now())),
            };
            self.advance();
            if !was_busy {
                alarm.wait(if self.table.is_some() { TICK } else { Duration::MAX });
            }
        }
    }

    fn post(&self, event: Event) {
        match &event {
            // What was typed as an address may be an invitation.
            Event::Problem(Problem::BadAddress(_)) => tracing::info!("an address cannot be read"),
            Event::Problem(problem) => tracing::warn!(?problem, "the player is told of a problem"),
            Event::File(FileEvent::Opened { result: Err(error), .. }) => {
                tracing::warn!(%error, "a game cannot be opened");
            }
            _ => {}
        }
        self.mailbox.post(event);
    }

    fn advance(&mut self) {
        let mut events = self.saving.take_events();
        while let Some(answer) = self.files.take_answer() {
            events.push(Event::File(answer));
        }
        for event in self.library.take_events() {
            events.push(Event::File(FileEvent::Library(event)));
        }
        while let Some(event) = self.studies.take_event() {
            events.push(Event::Study(event));
        }
        if let Some(browsing) = &mut self.browsing {
            events.extend(browsing.advance().into_iter().map(|it| Event::Problem(it.into())));
        }
        if let Some(table) = &mut self.table {
            events.extend(table.advance(&self.around, &mut self.saving));
        }
        for event in events {
            self.post(event);
        }
        let last = self.mailbox.view();
        let table = self.table.as_ref().map(|table| table_view(table, &self.around, &last));
        self.analysis.advance(&self.around.waker, !table.as_ref().is_some_and(forbids_hints));
        let analysis = self.analysis.view();
        let view = View {
            profiles: self.follow_progress(table.as_ref(), &analysis),
            commands_done: self.commands_done,
            library: self.library.view(table.as_ref().is_some_and(forbids_hints)),
            table,
            found: self.browsing.as_ref().map_or_else(Vec::new, |it| it.found().games.clone()),
            has_relay_list: self.browsing.as_ref().is_some_and(|it| it.found().has_relay_list),
            analysis,
        };
        if view != *last {
            self.mailbox.show(view);
        }
        if let Some(table) = &self.table {
            self.saving.autosave(&table.session);
        }
    }

    fn follow_progress(&mut self, table: Option<&Table>, analysis: &AnalysisView) -> ProfilesView {
        let Some(tracker) = &mut self.tracker else { return self.mailbox.view().profiles.clone() };
        for event in tracker.advance(table, analysis.review.as_ref()) {
            self.mailbox.post(Event::Profile(event));
        }
        tracker.view(table)
    }

    fn obey(&mut self, command: Command) -> Result<(), Problem> {
        if let Some(tracker) = self.tracker.as_mut().filter(|_| command.asks_for_help()) {
            tracker.note_hint();
        }
        let now = self.around.now();
        let table = self.table.as_mut().ok_or(Problem::NoTable);
        match command {
            Command::Host(plan, assignments) => {
                self.open(|opener| opener.host(plan));
                if let Some(table) = &mut self.table {
                    table.assign_all(&self.around, &assignments)?;
                }
            }
            Command::Resume(request) => self.resume(request),
            Command::Join(request) => self.open(|opener| opener.join(&request)),
            Command::Leave => self.leave(),
            Command::Browse(false) => self.browsing = None,
            Command::Browse(true) if self.browsing.is_some() => {}
            Command::Browse(true) => self.browsing = Some(Browsing::start(&self.around, None)?),
            Command::BrowseRelay(relay) => {
                self.browsing = Some(Browsing::start(&self.around, relay.as_deref())?);
            }
            Command::SetThinkingTime(seconds) => self.around.config.answer_within(seconds),
            Command::File(command) => self.files.start(command),
            Command::Library(command) => self.library.obey(command),
            Command::Advise(game) => self.analysis.ask_for_advice(game),
            Command::Review(game) => self.analysis.ask_for_review(game),
            Command::JudgeTry(attempt) => self.analysis.ask_about_try(attempt),
            Command::Referee(question) => self.analysis.ask_referee(question),
            Command::AnalyseLive(request) => self.analysis.ask_for_live(request),
            Command::Study(command) => self.studies.obey(command),
            Command::Profile(command) => {
                if let Some(tracker) = &mut self.tracker {
                    tracker.obey(command);
                }
            }
            Command::Save(path) => self.save(path),
            Command::SetPlan(plan) => table?.as_host()?.set_plan(now, plan),
            Command::SetSeat(seat, assignment) => table?.assign(&self.around, seat, &assignment)?,
            Command::SetAccess(access) => table?.as_host()?.set_access(now, access),
            Command::Listen => table?.hosts_link()?.listen(),
            Command::SetOpen(is_open) => table?.hosts_link()?.set_open(is_open),
            Command::SetRelay(address) => {
                let table = table?;
                if let (Some(_), Ok(link)) = (&address, table.hosts_link()) {
                    link.listen();
                }
                table.link.use_relay(address.as_deref())?;
            }
            Command::SetListed(is_listed) => table?.hosts_link()?.set_listed(is_listed),
            Command::Invite { public_address } => {
                table?.hosts_link()?.invite(public_address.as_deref())?
            }
            Command::WithdrawInvitation => table?.hosts_link()?.withdraw_invitation(),
            Command::Remove(key) => table?.as_host()?.remove(now, key),
            Command::Rename(name) => table?.as_guest()?.rename(name)?,
            Command::Start => table?.as_host()?.start(now)?,
            Command::TakeOver => table?.take_over()?,
            Command::FollowOtherHost => table?.session.follow_other_host(now)?,
            Command::BackToLobby => table?.as_host()?.back_to_lobby(),
            Command::Play { turn, mv } => {
                if let Some(reason) = turns::play(&mut table?.session, now, turn, mv)? {
                    self.post(Event::Refused(mv, reason));
                }
            }
            Command::Premove { turn, mv } => {
                let table = table?;
                table.premove.set(&table.session, turn, mv);
            }
            Command::CancelPremove => table?.premove.cancel(),
            Command::Offer(offer) => table?.offer(now, offer)?,
            Command::Decline(offer) => table?.session.decline(offer),
            // The window says so unasked, whether or not there is a game to pause.
            Command::Cover(is_covered) => {
                if let Ok(host) = table.and_then(ActiveTable::as_host) {
                    host.set_covered(now, is_covered);
                }
            }
            Command::Step => table?.as_host()?.step()?,
            Command::SetPace(pace) => table?.set_pace(pace)?,
            Command::Resign(seat) => turns::resign(&mut table?.session, now, seat)?,
            Command::Undo => table?.undo(now)?,
            Command::Redo => table?.redo(now)?,
            Command::AnswerUndo(agrees) => turns::answer_undo(&mut table?.session, now, agrees)?,
            Command::Say(text) => table?.session.say(now, &text),
            Command::SetPicture(seat, picture) => table?.session.set_picture(now, seat, picture),
        }
        Ok(())
    }

    fn save(&mut self, path: Option<PathBuf>) {
        let saved = match &self.table {
            Some(table) => self.saving.save_as(&table.session, path),
            None => Err(SaveFailure::NoGame),
        };
        if let Err(failure) = saved {
            self.post(Event::SaveFailed(failure));
        }
    }

    /// Leaves any table for another.
    fn open(&mut self, open: impl FnOnce(&mut TableOpener) -> ActiveTable) {
        self.leave();
        let mut opener = TableOpener::new(&self.around);
        self.table = Some(open(&mut opener));
        for problem in opener.problems {
            self.post(Event::Problem(problem));
        }
    }

    fn resume(&mut self, mut request: ResumeRequest) {
        if request.save.log.game().outcome().is_some() {
            return self.post(Event::AlreadyFinished(History::of_save(&request.save).into()));
        }
        if !request.rewind
            && let Some(further) = self.saving.further_autosave(&request.save)
        {
            let turns = further.log.game().turns().len();
            self.post(Event::Notice(Notice::ResumedFromAutosave { turns }));
            *request.save = further;
        }
        self.open(|opener| opener.resume(request));
    }

    fn leave(&mut self) {
        if let Some(table) = self.table.take() {
            table.end(&self.around, &mut self.saving);
        }
    }
}

fn forbids_hints(table: &Table) -> bool {
    table.playing().is_some_and(|game| !game.allows_hints && game.history.game.outcome().is_none())
}
