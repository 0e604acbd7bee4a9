//! One stay at one table: its session, joined to the swarm and the AIs.

use std::time::Duration;

use super::{
    Event, JoinRequest, Notice, Problem, SeatAssignment, Shared, TableFailure,
    ai_players::{AiPlayers, AiSeat},
    ai_worker::AiEvent,
    host_route::HostRoute,
    link::NetLink,
    news::NewsWatcher,
    offers::Offers,
    premove::Premove,
    saved_table::{SavedRole, SavedTable, TableWriter},
    saving::Saving,
    seating::{player_for, usual_assignments},
    surroundings::Surroundings,
    turns::RedoStack,
};
use crate::{
    net::{NetCommand, NetEvent},
    protocol::{Name, Offer, PublicKey},
    rules::{Seat, excerpt},
    session::{Effect, Guest, Host, Session},
    store::Identity,
};

/// Whether a guest still expects its first try to get it in.
enum FirstTry {
    Dialling { address: String },
    Answered { address: String },
    Over,
}

pub(super) struct ActiveTable {
    pub(super) session: Session,
    pub(super) link: NetLink,
    pub(super) ais: AiPlayers,
    pub(super) redo: RedoStack,
    pub(super) premove: Premove,
    pub(super) offers: Offers,
    /// The least time between the moves of AIs that are watched, once someone has chosen one.
    chosen_pace: Option<Duration>,
    /// Why the table has ended, where the session itself cannot know.
    pub(super) failure: Option<TableFailure>,
    route: HostRoute,
    first_try: FirstTry,
    news: NewsWatcher,
    writer: TableWriter,
    /// What has happened, until the owner takes it.
    events: Vec<Event>,
    _identity: Identity,
}

impl ActiveTable {
    pub(super) fn new(session: Session, link: NetLink, identity: Identity) -> Self {
        Self {
            session,
            link,
            ais: AiPlayers::default(),
            redo: RedoStack::default(),
            premove: Premove::default(),
            offers: Offers::default(),
            chosen_pace: None,
            failure: None,
            route: HostRoute::default(),
            first_try: FirstTry::Over,
            news: NewsWatcher::default(),
            writer: TableWriter::default(),
            events: Vec::new(),
            _identity: identity,
        }
    }

    /// Dials the host that a person has named.
    pub(super) fn seek(&mut self, request: &JoinRequest) {
        self.route = HostRoute::to(&request.address);
        self.failure = self.link.seek(&request.address, request.patient, !request.spectate).err();
        if !request.patient {
            self.first_try = FirstTry::Dialling { address: excerpt(request.address.trim()) };
        }
    }

    /// Dials the host of a game that this guest has been at, for as long as it takes.
    pub(super) fn seek_again(&mut self, route: HostRoute) {
        let is_player = !matches!(&self.session, Session::Guest(guest) if guest.member().spectator);
        if let Err(failure) = self.link.seek_host(route.sought(), true, is_player) {
            self.failure = Some(failure);
        }
        self.route = route;
    }

    /// Lets a host that once took over dial the old host again, as it did before its restart.
    pub(super) fn seek_old_host(&mut self, route: HostRoute) {
        if route.sought().is_some() {
            self.seek_again(route);
            self.link.become_host();
        }
    }

    pub(super) fn take_over(&mut self) -> Result<(), Problem> {
        self.session.take_over(rand::random())?;
        self.link.become_host();
        Ok(())
    }

    pub(super) fn as_host(&mut self) -> Result<&mut Host, Problem> {
        match &mut self.session {
            Session::Host(host) => Ok(host),
            Session::Guest(_) => Err(Problem::HostOnly),
        }
    }

    pub(super) fn as_guest(&mut self) -> Result<&mut Guest, Problem> {
        match &mut self.session {
            Session::Guest(guest) => Ok(guest),
            Session::Host(_) => Err(Problem::GuestOnly),
        }
    }

    /// The link, for what only a host may do with it.
    pub(super) fn hosts_link(&mut self) -> Result<&mut NetLink, Problem> {
        self.as_host()?;
        Ok(&mut self.link)
    }

    pub(super) fn assign_all(
        &mut self,
        around: &Surroundings,
        assignments: &[SeatAssignment],
    ) -> Result<(), Problem> {
        for (seat, assignment) in Seat::ALL.into_iter().zip(assignments) {
            self.assign(around, seat, assignment)?;
        }
        Ok(())
    }

    /// Fills the seats of a saved game as they were, and plays on if nobody has to be waited for.
    pub(super) fn seat_again(
        &mut self,
        around: &Surroundings,
        owner: PublicKey,
    ) -> Result<(), Problem> {
        let replica = self.session.replica();
        let Some(log) = replica.log() else { return Ok(()) };
        let assignments = usual_assignments(&around.config.home, log, owner, replica.key());
        self.assign_all(around, &assignments)?;
        if !assignments.iter().any(is_remote) {
            self.as_host()?.start(around.now())?;
        }
        Ok(())
    }

    pub(super) fn assign(
        &mut self,
        around: &Surroundings,
        seat: Seat,
        assignment: &SeatAssignment,
    ) -> Result<(), Problem> {
        if self.ais.running(AiSeat::Hosted(seat)) == Some(assignment) {
            return Ok(());
        }
        let own = self.session.replica().key();
        let host = self.as_host()?;
        let player = player_for(host, own, seat, assignment)?;
        host.set_seat(around.now(), seat, player)?;
        self.ais.start(around, AiSeat::Hosted(seat), assignment);
        if is_remote(assignment) || around.config.unattended {
            self.link.listen();
        }
        Ok(())
    }

    pub(super) fn undo(&mut self, now: u64) -> Result<(), Problem> {
        self.redo.undo(&mut self.session, now)
    }

    pub(super) fn redo(&mut self, now: u64) -> Result<(), Problem> {
        self.redo.redo(&mut self.session, now)
    }

    pub(super) fn offer(&mut self, now: u64, offer: Offer) -> Result<(), Problem> {
        self.offers.agree(&mut self.session, now, offer)
    }

    pub(super) fn pace(&self, around: &Surroundings) -> Duration {
        self.chosen_pace.unwrap_or(around.config.pace)
    }

    pub(super) fn set_pace(&mut self, pace: Duration) -> Result<(), Problem> {
        self.as_host()?;
        self.chosen_pace = Some(pace);
        Ok(())
    }

    /// Takes one piece of news from the AIs and one from the swarm, and says whether there was
    /// any. The AIs go first, since the swarm's news may end the turn that they were asked about.
    pub(super) fn take_news(&mut self, now: u64) -> bool {
        let mut had_news = false;
        if let Some((place, event)) = self.ais.take_event() {
            self.handle_ai(now, place, event);
            had_news = true;
        }
        if let Some(event) = self.link.take_event() {
            self.handle_net(now, event);
            had_news = true;
        }
        had_news
    }

    fn handle_net(&mut self, now: u64, event: NetEvent) {
        match event {
            NetEvent::Connected(peer) => self.session.handle_connected(now, peer),
            NetEvent::Disconnected(peer) => self.session.handle_disconnected(now, peer),
            NetEvent::Message(inbound) => {
                let validation =
                    self.session.handle_message(now, inbound.from, inbound.via(), &inbound.bytes);
                self.link.send(NetCommand::Judge(inbound, validation));
            }
            NetEvent::HostReached(peer) => {
                // One who has taken over still dials the old host, which may have come back.
                let Session::Guest(guest) = &mut self.session else {
                    return self.session.handle_connected(now, peer);
                };
                self.route.handle_reached(peer);
                guest.handle_host_reached(now, peer);
                if let FirstTry::Dialling { address } = &self.first_try {
                    self.first_try = FirstTry::Answered { address: address.clone() };
                }
            }
            // One who has taken over does not need the old host.
            NetEvent::SeekFailed(_) if matches!(self.session, Session::Host(_)) => {}
            NetEvent::SeekFailed(failure) => {
                self.failure = Some(TableFailure::Unreachable(failure));
            }
            NetEvent::Listening(listening) => {
                if let Some(problem) = self.link.handle_listening(listening) {
                    self.events.push(Event::Problem(problem.into()));
                }
                self.session.set_addresses(self.link.own_addresses());
            }
            NetEvent::Notice(notice) => self.events.push(Event::Notice(Notice::Net(notice))),
            NetEvent::Problem(problem) => self.events.push(Event::Problem(problem.into())),
        }
    }

    fn handle_ai(&mut self, now: u64, place: AiSeat, event: AiEvent) {
        match (event, place, &mut self.session) {
            (AiEvent::Move { mv, .. }, _, session) => {
                let Some(log) = session.current_log() else { return };
                let seat = log.game().position().turn();
                if let Err(denied) = session.play(now, seat, mv) {
                    tracing::warn!(?denied, %mv, "an AI's move is not played");
                }
            }
            (AiEvent::Ready(name), AiSeat::Hosted(seat), Session::Host(host)) => {
                if let Err(denied) = host.handle_engine_ready(now, seat, Name::new(&name)) {
                    self.events.push(Event::Problem(denied.into()));
                }
            }
            (AiEvent::Ready(_), ..) => {}
            (AiEvent::Failed(error), AiSeat::Hosted(seat), Session::Host(host)) => {
                host.handle_engine_lost(seat);
                self.ais.stop(place);
                self.events.push(Event::Problem(Problem::EngineFailed { seat, error }));
            }
            (AiEvent::Failed(error), _, session) => {
                self.failure = Some(TableFailure::Engine(Shared::new(error)));
                session.leave();
            }
        }
    }

    /// Lets time pass, carries out whatever the last input has led to, and gives what happened.
    pub(super) fn advance(&mut self, around: &Surroundings, saving: &mut Saving) -> Vec<Event> {
        let (now, pace) = (around.now(), self.pace(around));
        if let Session::Host(host) = &mut self.session {
            host.set_pace(pace.as_millis() as u64);
        }
        self.events.extend(self.premove.play_if_due(&mut self.session, now));
        self.events.extend(self.offers.follow(&mut self.session, now).map(Event::Notice));
        self.session.handle_tick(now);
        if saving.catch_up(&self.session) {
            self.session.excuse_wait(now, around.now());
        }
        self.carry_out_effects(around, saving);
        self.ais.follow(around, &self.session, self.chosen_pace == Some(Duration::ZERO));
        self.events.extend(self.news.look(&self.session).into_iter().map(Event::Notice));
        self.watch_first_try();
        if matches!(self.session, Session::Guest(_)) && self.link.is_hosting() {
            // This host has given way to another.
            self.seek_again(self.route.clone());
        }
        self.keep_way_back(around);
        self.link.show_listing(|| match &self.session {
            Session::Host(host) => Some(host.listing()),
            Session::Guest(_) => None,
        });
        std::mem::take(&mut self.events)
    }

    fn keep_way_back(&mut self, around: &Surroundings) {
        let Some(log) = self.session.current_log() else { return };
        let role = match &self.session {
            // A game at one machine has no table to come back to.
            Session::Host(_) if !self.link.is_started() => None,
            Session::Host(host) => Some(SavedRole::Host(host.entry_rules().clone())),
            Session::Guest(guest) if !guest.member().player.is_person() => None,
            Session::Guest(guest) => Some(SavedRole::Guest {
                member: guest.member().clone(),
                password: guest.password().map(str::to_owned),
            }),
        };
        let table = role.filter(|_| log.game().outcome().is_none()).map(|role| SavedTable {
            setup: self.link.setup().clone(),
            fellows: self.session.fellows().to_vec(),
            route: self.route.clone(),
            role,
        });
        self.writer.keep(&around.config.home, log.id(), self.session.replica().key(), table);
    }

    fn watch_first_try(&mut self) {
        let Session::Guest(guest) = &self.session else { return };
        if self.session.room().is_some() || guest.failure().is_some() {
            self.first_try = FirstTry::Over;
        }
        if let FirstTry::Answered { address } = &self.first_try
            && !guest.is_connected()
        {
            self.failure = Some(TableFailure::NotAHost { address: address.clone() });
            self.first_try = FirstTry::Over;
        }
        if self.failure.is_some() || guest.failure().is_some() {
            self.link.send(NetCommand::StopSeeking);
        }
    }

    fn carry_out_effects(&mut self, around: &Surroundings, saving: &Saving) {
        while let Some(effect) = self.session.poll_effect() {
            match effect {
                Effect::Notice(notice) => self.events.push(Event::Notice(Notice::Session(notice))),
                Effect::Recall(game) => {
                    let saved = saving.recall(game, self.session.replica().key());
                    if let Session::Guest(guest) = &mut self.session {
                        let saved = saved.map(|save| (save.log, save.pictures));
                        guest.handle_recalled(around.now(), saved);
                    }
                    self.session.handle_tick(around.now());
                }
                _ if !self.link.is_started() => {}
                Effect::Send(peer, it) => self.link.send(NetCommand::Send(peer, it.encode())),
                Effect::Gossip(message) => self.link.send(NetCommand::Gossip(message.encode())),
                Effect::Trust(peer) => self.link.send(NetCommand::Trust(peer)),
                Effect::Close(peer) => self.link.send(NetCommand::Close(peer)),
                Effect::Seek(host) => {
                    let mut route = self.route.clone();
                    route.switch_to(host);
                    self.seek_again(route);
                }
                Effect::Meet(witness) => self.link.send(NetCommand::Meet(witness)),
            }
        }
    }

    /// Saves, and says goodbye.
    pub(super) fn end(mut self, around: &Surroundings, saving: &mut Saving) {
        saving.finish(&self.session);
        self.session.leave();
        self.carry_out_effects(around, saving);
    }
}

fn is_remote(assignment: &SeatAssignment) -> bool {
    matches!(
        assignment,
        SeatAssignment::Vacant | SeatAssignment::Member(_) | SeatAssignment::Returning
    )
}
