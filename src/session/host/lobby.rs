//! Planning a game, and starting it.

use rand::RngExt;

use super::{Host, phase::Phase, tempo::Tempo, visitor::GuestCopy};
use crate::{
    protocol::{
        Body, Entry, EntryError, Fault, GameId, Hash, Log, Place, Plan, Player, Signed, Stage,
        Start,
    },
    rules::{Game, Seat},
    session::{Blocker, Denied},
};

impl Host {
    /// Changes a new game's plan. A saved game's is settled.
    pub(crate) fn set_plan(&mut self, now: u64, mut plan: Plan) {
        if let Phase::Lobby(seats) = &mut self.phase {
            plan.needs.fit_to(plan.settings);
            seats.resize(usize::from(plan.settings.players()), None);
            self.plan = plan;
            self.dismiss_outdated_guests(now);
            self.fill_seats(None);
        }
    }

    /// Why the game cannot start yet.
    pub(crate) fn blocker(&self) -> Option<Blocker> {
        if self.stage() == Stage::Playing {
            return Some(Blocker::AlreadyStarted);
        }
        if let Err(error) = Game::set_up(self.plan.settings, self.plan.position.as_deref()) {
            return Some(Blocker::BadPosition(error));
        }
        let saved = self.replica.log().filter(|_| self.stage() == Stage::Resuming);
        for seat in self.seats() {
            if saved.is_some_and(|log| !log.game().is_playing(seat)) {
                continue;
            }
            let Some(player) = self.player(seat) else { return Some(Blocker::Vacant(seat)) };
            if self.is_absent(seat) {
                return Some(Blocker::WaitingFor { name: player.name.clone(), seat });
            }
            if self.is_gathering_from(player.key) {
                return Some(Blocker::ComparingWith(player.name.clone()));
            }
        }
        None
    }

    /// Signs the first entry of a new game, or the resumption of a saved one.
    pub(crate) fn start(&mut self, now: u64) -> Result<(), Denied> {
        if let Some(blocker) = self.blocker() {
            return Err(Denied::Blocked(blocker));
        }
        if self.stage() == Stage::Resuming {
            // The seat of someone who has resigned may have been left vacant.
            let seats = self.seats().filter_map(|it| self.player(it).or(self.former_player(it)));
            let seats = seats.cloned().collect();
            self.commit(now, Body::Resume { host: self.replica.key(), seats })?;
        } else {
            let start = self.planned_start()?;
            self.open_log(now, start)?;
        }
        self.phase = Phase::Playing;
        self.dismiss_spectators(now);
        self.follow_clock(now);
        Ok(())
    }

    fn planned_start(&mut self) -> Result<Start, Fault> {
        let seats: Vec<Player> = self.seated().map(|(_, player)| player.clone()).collect();
        let mut settings = self.plan.settings;
        if self.plan.random_first {
            let first = Seat::ALL[self.random.random_range(..seats.len())];
            settings = settings.with_first(first).unwrap_or(settings);
        }
        if self.plan.auto_repetition && !seats.iter().any(Player::is_person) {
            settings = settings.with_repetition(true);
        }
        let game =
            Game::set_up(settings, self.plan.position.as_deref()).map_err(Fault::Position)?;
        Ok(Start {
            name: self.plan.name.clone(),
            settings: game.settings(),
            position: self.plan.position.as_ref().and(game.start_text()),
            hints: self.plan.hints,
            seats,
            host: self.replica.key(),
            needs: self.plan.needs.clone(),
            score: None,
        })
    }

    fn open_log(&mut self, now: u64, start: Start) -> Result<(), EntryError> {
        let place = Place { game: GameId(self.random.random()), index: 0, previous: Hash::ZERO };
        let (epoch, body) = (self.random.random(), Body::Start(start));
        let entry = Entry { place, epoch, at_ms: now, used_ms: 0, body };
        self.replica.log = Some(Log::open(Signed::new(&entry, &self.replica.secret))?);
        for visitor in self.visitors.values_mut() {
            visitor.copy = GuestCopy::Unreported;
        }
        self.ballot = None;
        self.offers.clear();
        self.tempo = Tempo { pace_ms: self.tempo.pace_ms, ..Tempo::default() };
        Ok(())
    }

    /// Starts the same game again with the same players, of whom the next now moves first.
    pub(super) fn start_rematch(&mut self, now: u64) -> Result<(), Denied> {
        let log = self.replica.log().ok_or(Denied::NoGame)?;
        let (old, board) = (log.start(), log.game().start());
        let first = board.next_players().next().unwrap_or(board.turn());
        let board = old.position.as_ref().and(board.with_turn(first));
        let start = Start {
            settings: old.settings.with_first(first).unwrap_or(old.settings),
            position: board.map(|board| board.to_string()),
            seats: log.players().map(|(_, player)| player.clone()).collect(),
            host: self.replica.key(),
            score: log.score(),
            ..old.clone()
        };
        self.open_log(now, start)?;
        self.follow_clock(now);
        Ok(())
    }

    /// Goes back to the lobby, with everyone who is still there in the same seat.
    pub(crate) fn back_to_lobby(&mut self) {
        self.phase = Phase::Lobby(self.seats().map(|seat| self.player(seat).cloned()).collect());
        self.ballot = None;
        self.offers.clear();
        self.leavers.clear();
        self.vacate_absent_seats();
    }
}
