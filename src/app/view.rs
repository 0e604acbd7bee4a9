//! A snapshot of everything that can be shown.

use std::{sync::Arc, time::Duration};

use super::{
    Clock, LibraryView, LiveView, SeatAssignment, Shared,
    learn::{Question, Ruling},
    progress::ProfilesView,
};
use crate::{
    ai::{Advice, Judgement, Verdict},
    engine::{EngineError, Transcript},
    net::{AddressError, DialFailure, Found, InternetState, NetProblem},
    protocol::{
        Absence, ChatLine, GameId, Head, Log, Member, Name, Note, Offer, Pause, Picture, Pictures,
        Plan, Player, Refusal, Score, Stage, UndoRequest, Vote,
    },
    rules::{Game, Move, Position, Record, Seat},
    session::{Access, Blocker, Denied, GuestFailure, HostGone},
    store::Save,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// How many commands have been carried out. See [`super::App::is_settled`].
    pub(super) commands_done: u64,
    pub(crate) table: Option<Table>,
    /// The games that browsing has found, those on this machine first.
    pub(crate) found: Vec<Found>,
    /// Whether the relay of [`super::Command::BrowseRelay`] has given its list.
    pub(crate) has_relay_list: bool,
    pub(crate) analysis: AnalysisView,
    pub(crate) library: LibraryView,
    pub(crate) profiles: ProfilesView,
}

/// What [`super::Command::Advise`] and the commands like it have found.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AnalysisView {
    /// Whether a game that forbids hints is on. Nothing is found until it ends.
    pub(crate) is_forbidden: bool,
    /// At most one finding. A finished game has none.
    pub(crate) advice: Option<Findings<Advice>>,
    /// One finding for each turn so far, in order. Until it is complete, any of them may change.
    pub(crate) review: Option<Findings<Judgement>>,
    /// At most one finding.
    pub(crate) tried: Option<Findings<Verdict>>,
    /// At most one finding, with the question that it answers.
    pub(crate) ruling: Option<Findings<(Question, Ruling)>>,
    pub(crate) live: Option<LiveView>,
}

#[derive(Clone, Debug)]
pub(crate) struct Findings<T> {
    /// The game that was asked about.
    pub(crate) game: Shared<Game>,
    pub(crate) found: Shared<Vec<T>>,
    /// The share of the work that is done, from 0 to 1.
    pub(crate) progress: f32,
    pub(crate) is_complete: bool,
}

impl<T> PartialEq for Findings<T> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
            && self.found == other.found
            && self.is_complete == other.is_complete
    }
}

/// Why a table can never go on. Any game can still be saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TableFailure {
    BadAddress(AddressError),
    Net(NetProblem),
    Unreachable(DialFailure),
    /// Something answered there, but it hosts no game.
    NotAHost {
        address: String,
    },
    /// The host refused or removed this peer, or cheated.
    Guest(GuestFailure),
    /// The engine that played for this guest has failed.
    Engine(Shared<EngineError>),
}

impl TableFailure {
    /// Whether the right password would mend it.
    pub(crate) fn needs_password(&self) -> bool {
        use Refusal::{PasswordNeeded, WrongPassword};
        matches!(self, Self::Guest(GuestFailure::Refused(PasswordNeeded | WrongPassword)))
    }

    /// Whether no host answered.
    pub(crate) fn is_unreached(&self) -> bool {
        !matches!(self, Self::Guest(_) | Self::Engine(_))
    }
}

/// The lobby or game that this program hosts or has joined.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) is_host: bool,
    /// `None` until a guest has been let in.
    pub(crate) lobby: Option<Lobby>,
    /// The game being played or resumed. Back in the lobby, it is the last game until the next starts.
    pub(crate) game: Option<GameView>,
    pub(crate) failure: Option<TableFailure>,
    /// Set while a guest has no host. It keeps trying to get back.
    pub(crate) host_gone: Option<HostGone>,
    /// Whether [`super::Command::TakeOver`] would work.
    pub(crate) can_take_over: bool,
    /// A player who hosts this game elsewhere, in a version that differs from this table's.
    pub(crate) other_host: Option<Name>,
    /// The name that the host knows this guest by.
    pub(crate) guest_name: Option<Name>,
    pub(crate) network: Network,
    /// The latest lines, oldest first.
    pub(crate) chat: Vec<Arc<ChatLine>>,
    /// How many lines there have been in all.
    pub(crate) chat_count: u64,
    /// How many of them were written at other machines.
    pub(crate) chat_from_others: u64,
    /// This guest's lines that wait for a host.
    pub(crate) unsent_chat: Vec<String>,
    /// Whether every guest has confirmed the host's whole log.
    pub(crate) is_delivered: bool,
    /// The last lines of each engine that has a seat at this machine, or had it until it failed.
    /// They go on changing between views.
    pub(crate) engine_output: Vec<(Seat, Transcript)>,
}

impl Table {
    pub(crate) fn stage(&self) -> Option<Stage> {
        self.lobby.as_ref().map(|lobby| lobby.stage)
    }

    pub(crate) fn has_engine_output(&self, seat: Seat) -> bool {
        self.engine_output.iter().any(|(engine_seat, _)| *engine_seat == seat)
    }

    /// The game, once it has started.
    pub(crate) fn playing(&self) -> Option<&GameView> {
        self.game.as_ref().filter(|game| game.is_current && self.stage() == Some(Stage::Playing))
    }
}

/// Who is there, and what they play or will play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lobby {
    pub(crate) stage: Stage,
    pub(crate) plan: Plan,
    pub(crate) seats: Vec<SeatView>,
    /// Every connected guest, seated or not.
    pub(crate) members: Vec<Member>,
    /// The host's own; a guest sees the default.
    pub(crate) access: Access,
    /// Why the host cannot start yet.
    pub(crate) blocker: Option<Blocker>,
    /// Whether a saved game resumes by itself once nothing blocks it.
    pub(crate) starts_when_ready: bool,
    /// Why a guest cannot change its name now.
    pub(crate) cannot_rename: Option<Denied>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeatView {
    pub(crate) seat: Seat,
    pub(crate) player: Option<Player>,
    /// A guest sees `Human` for its own seat, and `Member` or `Vacant` for the others.
    pub(crate) assignment: SeatAssignment,
    /// Whether it is played at this machine, by a person or not.
    pub(crate) is_local: bool,
    /// Whether its player is there and ready.
    pub(crate) is_present: bool,
}

/// How others can reach this table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Network {
    pub(crate) is_open: bool,
    /// What others can type, the most useful first. It is empty while no socket is open.
    pub(crate) addresses: Vec<String>,
    /// Every listening address in full.
    pub(crate) multiaddrs: Vec<String>,
    /// The relay's address, as it was typed.
    pub(crate) relay: Option<String>,
    /// Whether the game is to be in the relay's list.
    pub(crate) is_listed: bool,
    /// The address through the relay, once the relay has agreed.
    pub(crate) invitation: Option<String>,
    /// The invitation for another home, once one has been asked for.
    pub(crate) internet: Option<InternetState>,
    /// Why listening failed.
    pub(crate) failure: Option<NetProblem>,
}

/// What a game's log adds up to. It serves live games and saves alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    /// In seat order.
    pub(crate) players: Vec<Player>,
    pub(crate) pictures: [Option<Picture>; 4],
    /// The time that each turn took.
    pub(crate) turn_times_ms: Vec<u32>,
    /// With a game clock: the mover's time left after each turn.
    pub(crate) times_left_ms: Vec<u32>,
    /// The games of which this is a rematch, and this one once it has ended.
    pub(crate) score: Option<Score>,
    pub(crate) is_rematch: bool,
    /// Everything but the moves, oldest first.
    pub(crate) notes: Vec<Arc<Note>>,
    head: Head,
}

impl History {
    pub(crate) fn of_save(save: &Save) -> Self {
        Self::new(&save.log, &save.pictures)
    }

    pub(super) fn new(log: &Log, pictures: &Pictures) -> Self {
        Self {
            id: log.id(),
            game: log.game().clone(),
            players: log.players().map(|(_, player)| player.clone()).collect(),
            pictures: pictures_in_use(log, pictures),
            turn_times_ms: log.turn_times_ms().to_vec(),
            times_left_ms: log.banks().map_or_else(Vec::new, |it| it.after_turn_ms().to_vec()),
            score: log.score(),
            is_rematch: log.start().score.is_some(),
            notes: log.notes().to_vec(),
            head: log.head(),
        }
    }

    /// Whether this is what [`Self::new`] would make, at a cost that does not grow with the game.
    pub(super) fn is_of(&self, log: &Log, pictures: &Pictures) -> bool {
        self.head == log.head() && self.pictures == pictures_in_use(log, pictures)
    }

    /// The name of one of the game's seats.
    pub(crate) fn name(&self, seat: Seat) -> &Name {
        &self.players[seat.index()].name
    }

    pub(crate) fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        for seat in self.game.settings().seats() {
            record.set_name(seat, self.name(seat).as_str());
        }
        record.set_times_left(&self.times_left_ms);
        record
    }
}

fn pictures_in_use(log: &Log, pictures: &Pictures) -> [Option<Picture>; 4] {
    log.pictures().map(|hash| pictures.get(&hash?).cloned())
}

/// A game at the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameView {
    /// Shared from one view to the next until the game changes.
    pub(crate) history: Arc<History>,
    /// Whether it is the host's game and has caught up with it.
    pub(super) is_current: bool,
    /// The seats of the people at this machine. It is empty for a spectator.
    pub(crate) own_seats: Vec<Seat>,
    /// This machine's move while it is on its way to the host.
    pub(crate) pending: Option<Move>,
    /// The move that waits for this machine's next turn.
    pub(crate) premove: Option<Move>,
    /// Seats whose players are not there, also after the game has ended.
    pub(crate) absent: Vec<Absence>,
    /// Whether an unfinished game has stopped for a missing player, a missing host or a failure.
    pub(crate) is_stopped: bool,
    pub(crate) pause: Option<Pause>,
    /// The offers that wait for someone's consent.
    pub(crate) votes: Vec<Vote>,
    /// Whether a draw that was offered here still stands, also while it is on its way to the host.
    pub(crate) has_offered_draw: bool,
    /// The offers that cannot be made or accepted here now, each with the reason.
    pub(super) barred_offers: Vec<(Offer, Denied)>,
    /// Set at the host of a game in which only AIs still play.
    pub(crate) watching: Option<Watching>,
    pub(crate) clock: Clock,
    pub(crate) undo: Option<UndoRequest>,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    /// Whether hints and evaluation may be shown while the game is on.
    pub(crate) allows_hints: bool,
}

impl GameView {
    /// Whether a person at this machine may move now.
    pub(crate) fn is_own_turn(&self) -> bool {
        let game = &self.history.game;
        self.is_live() && self.pending.is_none() && self.own_seats.contains(&game.position().turn())
    }

    /// Whether play is going on. A hidden board does not count as a pause: it ends with whatever
    /// hides the board, and so before anyone can move.
    fn is_live(&self) -> bool {
        !self.is_stopped && !self.is_paused() && self.history.game.outcome().is_none()
    }

    /// Whether the players have paused the game.
    pub(crate) fn is_paused(&self) -> bool {
        self.pause == Some(Pause::Agreed)
    }

    /// The seat for which a move made now would be a premove. `shown` is the position with any move
    /// that is on its way.
    pub(crate) fn premover(&self, shown: &Position) -> Option<Seat> {
        let is_own = |seat: &Seat| self.own_seats.contains(seat);
        if !self.is_live() || shown.winner().is_some() || is_own(&shown.turn()) {
            return None;
        }
        shown.next_players().filter(is_own).find(|&seat| self.history.game.is_playing(seat))
    }

    pub(crate) fn vote(&self, offer: Offer) -> Option<&Vote> {
        self.votes.iter().find(|vote| vote.offer == offer)
    }

    /// The first seat at this machine whose consent an offer waits for.
    pub(crate) fn asked_seat(&self, offer: Offer) -> Option<Seat> {
        self.vote(offer)?.waiting_for.iter().copied().find(|seat| self.own_seats.contains(seat))
    }

    /// The offer that waits for a yes or a no from someone at this machine.
    pub(crate) fn offer_to_answer(&self) -> Option<&Vote> {
        let offers = [Offer::Draw, Offer::Pause];
        self.vote(offers.into_iter().find(|&offer| self.asked_seat(offer).is_some())?)
    }

    /// Why an offer cannot be made or accepted here now.
    pub(crate) fn obstacle(&self, offer: Offer) -> Option<&Denied> {
        let (_, why) = self.barred_offers.iter().find(|(barred, _)| *barred == offer)?;
        Some(why)
    }

    /// Whether an undo waits for the answer of someone at this machine.
    pub(crate) fn must_answer_undo(&self) -> bool {
        let mut waiting = self.undo.iter().flat_map(|undo| &undo.waiting_for);
        waiting.any(|seat| self.own_seats.contains(seat))
    }
}

/// How a game between AIs is being watched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Watching {
    /// The least time between moves.
    pub(crate) pace: Duration,
    /// Whether it will pause again after the present turn.
    pub(crate) is_stepping: bool,
}
