//! Seating the players, and starting a game.

use rand::RngExt;

use super::Host;
use crate::{
    protocol::{
        Body, Entry, EntryError, Fault, GameId, Hash, Log, Place, Plan, Player, PublicKey, Signed,
        Stage, Start,
    },
    rules::{Game, Seat},
    session::Denied,
};

impl Host {
    pub(crate) fn set_fills_seats(&mut self, fills_seats: bool) {
        self.fills_seats = fills_seats;
    }

    /// Changes a new game's plan. A saved game's is settled.
    pub(crate) fn set_plan(&mut self, plan: Plan) {
        if self.stage == Stage::Lobby {
            self.seats.resize(usize::from(plan.settings.players()), None);
            self.stalled[self.seats.len()..].fill(false);
            self.plan = plan;
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    /// Who has the seat in the game that is being played or resumed.
    pub(crate) fn former_player(&self, seat: Seat) -> Option<&Player> {
        self.replica.log().filter(|_| self.stage != Stage::Lobby)?.player(seat).ok()
    }

    /// A connected guest, or one whom a saved game waits for.
    pub(crate) fn known_player(&self, seat: Seat, key: PublicKey) -> Option<Player> {
        let connected = self.visitors.values().map(|visitor| &visitor.member.player);
        let mut players = self.former_player(seat).into_iter().chain(connected);
        players.find(|player| player.key == key && key != self.replica.key()).cloned()
    }

    /// Fills or empties a seat in a lobby, or hands over an absent player's seat in a game.
    pub(crate) fn set_seat(
        &mut self,
        now: u64,
        seat: Seat,
        player: Option<Player>,
    ) -> Result<(), Denied> {
        let old = self.seats.get(seat.index()).ok_or(Fault::NoSuchSeat(seat))?;
        if self.stage == Stage::Playing && *old != player {
            let is_absent = self.absent().any(|absence| absence.seat == seat);
            let player = player.clone().filter(|_| is_absent).ok_or(Denied::SeatTaken)?;
            self.commit(now, Body::Seat { seat, player })?;
        }
        self.seats[seat.index()] = player;
        Ok(())
    }

    /// Says whether a seat at this machine is waiting for its engine.
    pub(crate) fn set_stalled(&mut self, seat: Seat, is_stalled: bool) {
        self.stalled[seat.index()] = is_stalled;
    }

    pub(super) fn fill_seats(&mut self) {
        while let Some(vacant) = self.seats.iter().position(Option::is_none) {
            let waiting = self.visitors.values().filter(|visitor| {
                self.fills_seats
                    && !visitor.member.spectator
                    && !self.is_seated(visitor.member.player.key)
            });
            let Some(first) = waiting.min_by_key(|visitor| visitor.arrival) else { break };
            self.seats[vacant] = Some(first.member.player.clone());
        }
    }

    pub(super) fn vacate_absent_seats(&mut self) {
        for absence in self.absent().collect::<Vec<_>>() {
            let own = self.replica.key();
            self.seats[absence.seat.index()].take_if(|player| player.key != own);
        }
        self.fill_seats();
    }

    /// Why the game cannot start yet.
    pub(crate) fn blocker(&self) -> Option<String> {
        let saved = self.replica.log().filter(|_| self.stage == Stage::Resuming);
        let is_needed = |seat| saved.is_none_or(|log| log.game().is_playing(seat));
        let seats = Seat::ALL.into_iter().zip(&self.seats).filter(|&(seat, _)| is_needed(seat));
        let mut reasons = seats.filter_map(|(seat, player)| match player {
            None => Some(format!("{seat} has no player yet.")),
            Some(Player { name, .. }) if self.absent().any(|absence| absence.seat == seat) => {
                Some(format!("Waiting for {name}, who plays {seat}."))
            }
            Some(Player { name, key, .. }) if self.is_gathering_from(*key) => {
                Some(format!("Comparing saves with {name}."))
            }
            Some(_) => None,
        });
        if self.stage == Stage::Playing {
            return Some("The game has started.".to_owned());
        }
        let position = Game::set_up(self.plan.settings, self.plan.position.as_deref());
        let refused = position.err().map(|why| format!("The position is refused: {why}."));
        refused.or_else(|| reasons.next())
    }

    /// Signs the first entry of a new game, or the resumption of a saved one.
    pub(crate) fn start(&mut self, now: u64) -> Result<(), Denied> {
        if let Some(reason) = self.blocker() {
            return Err(Denied::Blocked(reason));
        }
        match self.replica.log().filter(|_| self.stage == Stage::Resuming) {
            Some(log) => {
                // The seat of someone who has resigned may have been left vacant.
                for (seat, (_, former)) in self.seats.iter_mut().zip(log.players()) {
                    seat.get_or_insert_with(|| former.clone());
                }
                let seats = self.seats.iter().flatten().cloned().collect();
                self.commit(now, Body::Resume { host: self.replica.key(), seats })?;
            }
            None => {
                let log = self.first_entry(now).map_err(|why| Denied::Blocked(why.to_string()))?;
                self.replica.log = Some(log);
                self.visitors.values_mut().for_each(|visitor| visitor.holds = None);
            }
        }
        self.stage = Stage::Playing;
        self.dismiss_spectators(now);
        self.follow_clock(now);
        Ok(())
    }

    fn first_entry(&mut self, now: u64) -> Result<Log, EntryError> {
        let seats: Vec<Player> = self.seats.iter().flatten().cloned().collect();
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
        let start = Start {
            name: self.plan.name.clone(),
            settings: game.settings(),
            position: game.start_text(),
            hints: self.plan.hints,
            seats,
            host: self.replica.key(),
        };
        let place = Place { game: GameId(self.random.random()), index: 0, previous: Hash::ZERO };
        let (epoch, body) = (self.random.random(), Body::Start(start));
        let entry = Entry { place, epoch, at_ms: now, used_ms: 0, body };
        Log::open(Signed::new(&entry, &self.replica.secret))
    }

    /// Goes back to the lobby, with everyone who is still there in the same seat.
    pub(crate) fn rematch(&mut self) {
        (self.stage, self.ballot) = (Stage::Lobby, None);
        self.leavers.clear();
        self.vacate_absent_seats();
    }
}
