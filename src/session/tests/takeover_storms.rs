//! Seeded storms in which hosts crash, sleep or are cut off, stranded players take over, and a
//! stranger claims the game. Then the network heals, and every player must see a game to its end.

use std::ops::Range;

use rand::RngExt;

use super::{
    seeds,
    takeover::{claim, give_to_ai, take_over},
    world::{TICK_MS, Weather, World, keeps_both_versions},
};
use crate::{
    protocol::{testing::*, *},
    rules::{Move, Seat},
    session::*,
};

const STORM_MS: u64 = 9_000;
/// How long people wait in calm weather before they play on without whoever is missing.
const PATIENCE_MS: u64 = 40_000;
const TIME_TO_FINISH_MS: u64 = 300_000;

/// How often things have happened, to show that the storms do reach them.
#[derive(Debug, Default)]
struct Tally {
    takeovers: usize,
    /// Takeovers while another player's was waiting.
    rival_takeovers: usize,
    partitions: usize,
    sleeps: usize,
    strangers_claims: usize,
    old_hosts_seated: usize,
    one_table: usize,
    both_games_kept: usize,
}

struct Storm<'t> {
    world: World,
    players: usize,
    /// When each crashed node comes back.
    returns_at: Vec<Option<u64>>,
    heals_at: u64,
    /// Since when each node has had no running game.
    stopped_since: Vec<u64>,
    tally: &'t mut Tally,
}

impl Storm<'_> {
    fn chance(&mut self, per_second: f64) -> bool {
        self.world.random.random_bool(per_second * TICK_MS as f64 / 1000.0)
    }

    fn is_up(&self, node: usize) -> bool {
        self.world.nodes[node].session.is_some()
            && self.world.nodes[node].wakes_at <= self.world.now
    }

    fn is_host(&self, node: usize) -> bool {
        matches!(self.world.nodes[node].session, Some(Session::Host(_)))
    }

    fn trouble(&mut self, node: usize) {
        let end = self.world.now + self.world.random.random_range(500..9_000);
        match self.world.random.random_range(0..5) {
            0 => {
                self.world.nodes[node].wakes_at = end;
                self.tally.sleeps += 1;
            }
            1 => {
                for other in 0..self.world.nodes.len() {
                    self.world.nodes[other].side =
                        other == node || self.world.random.random_bool(0.3);
                }
                self.heals_at = end;
                self.tally.partitions += 1;
            }
            kind => {
                if self.is_host(node) {
                    self.world.nodes[node].dials = Some(node);
                } else if self.world.nodes[node].dials == Some(node) {
                    self.world.nodes[node].dials = Some(0);
                }
                self.world.crash(node, kind != 2);
                self.returns_at[node] = Some(end);
            }
        }
    }

    fn end_troubles(&mut self) {
        let now = self.world.now;
        for node in 0..self.world.nodes.len() {
            self.world.nodes[node].side &= now < self.heals_at;
            if self.returns_at[node].take_if(|at| *at <= now).is_some() {
                self.world.come_back(node);
            }
        }
    }

    /// The spectator has the whole log, and no seat.
    fn claim_as_stranger(&mut self) {
        let (stranger, to) = (self.players, self.world.random.random_range(..self.players));
        let base = Head { length: 999, ..self.world.log(stranger).head() };
        let bytes = claim(stranger, self.world.nodes[stranger].peer, Standing::TookOver, base);
        self.world.inject(stranger, to, Via::Direct, bytes);
        self.tally.strangers_claims += 1;
    }

    /// Whether a player has resigned or seen its game end, or is at a table where play goes on.
    fn plays_on(&self, node: usize) -> bool {
        let Some(session) = &self.world.nodes[node].session else { return false };
        let game = self.world.nodes[node].disk.as_ref().unwrap().game();
        game.outcome().is_some() || !game.is_playing(Seat::ALL[node]) || session.is_running()
    }

    /// What a person might click while play has stopped.
    fn recover(&mut self, node: usize, is_stormy: bool) {
        let now = self.world.now;
        let is_fed_up = now > self.stopped_since[node] + PATIENCE_MS;
        if self.world.session(node).other_host().is_some() && self.chance(1.0) {
            self.world.session(node).follow_other_host(now).unwrap();
        } else if self.world.session(node).can_take_over() {
            let has_waited = now > self.stopped_since[node] + PATIENCE_MS / 3;
            if has_waited || is_stormy && self.chance(0.7) {
                let is_waiting = |it: &super::world::Node| matches!(&it.session, Some(Session::Host(host)) if host.standing() == Some(Standing::TookOver));
                self.tally.rival_takeovers += usize::from(self.world.nodes.iter().any(is_waiting));
                take_over(&mut self.world, node);
                self.tally.takeovers += 1;
                self.stopped_since[node] = now;
            }
        } else if self.is_host(node) && (is_fed_up || is_stormy && self.chance(0.4)) {
            let absent = self.world.session(node).room().unwrap().absent.first().copied();
            if let Some(absence) = absent {
                let is_elsewhere = is_stormy || self.plays_on(absence.seat.index());
                assert!(is_elsewhere, "two never found each other: {:#?}", self.world.states());
                give_to_ai(&mut self.world, node, absence.seat).unwrap();
            }
        }
    }

    fn act(&mut self, node: usize, is_stormy: bool) {
        let now = self.world.now;
        if !self.world.session(node).is_running() {
            return self.recover(node, is_stormy);
        }
        self.stopped_since[node] = now;
        let position = *self.world.log(node).game().position();
        let seat = position.turn();
        if self.world.session(node).replica().holds(seat)
            && self.chance(if is_stormy { 0.7 } else { 3.0 })
        {
            let steps_left = |&mv: &Move| {
                let mut after = position;
                after.apply(mv);
                after.distance(seat)
            };
            let mv = position.legal_moves().into_iter().min_by_key(steps_left).unwrap();
            let mv = if self.chance(0.3) { Move::Resign } else { mv };
            self.world.session(node).play(now, seat, mv).unwrap();
        }
    }

    fn step(&mut self, is_stormy: bool) {
        let node = self.world.random.random_range(..self.players);
        let odds = if self.is_host(node) { 0.5 } else { 0.1 };
        if is_stormy && self.is_up(node) && self.chance(odds) {
            self.trouble(node);
        }
        if is_stormy && self.world.nodes.len() > self.players && self.chance(1.0) {
            self.claim_as_stranger();
        }
        self.end_troubles();
        for node in 0..self.players {
            if self.is_up(node) {
                self.act(node, is_stormy);
            }
        }
        self.world.run(TICK_MS);
        self.check_hosts();
    }

    fn check_hosts(&mut self) {
        let stranger = self.world.nodes.get(self.players).map(|node| node.peer);
        for (node, it) in self.world.nodes.iter().enumerate() {
            if let Some(Session::Guest(guest)) = &it.session {
                assert_eq!(guest.failure(), None, "node {node} blamed an honest host");
            }
            let followed = SessionNotice::NewHost(person(self.players).name);
            assert!(
                stranger.is_none() || !it.notices.contains(&followed),
                "a stranger was followed"
            );
        }
    }

    fn is_finished(&self) -> bool {
        self.world.nodes[..self.players].iter().all(|node| {
            node.session.is_some() && node.disk.as_ref().unwrap().game().outcome().is_some()
        })
    }
}

fn simulate(seed: u64, tamper: fn(Message) -> Option<Message>, tally: &mut Tally) {
    let players = 2 + (seed % 3) as usize;
    let settings = small().with_players(players as u32).unwrap().with_walls(0).unwrap();
    // With a game clock, each guest also holds every host's charges against its own time.
    let settings = settings.with_time("180+1".parse().ok().filter(|_| seed % 2 == 1));
    let mut world = World::lobby(seed, settings, usize::from(seed % 4 == 1));
    world.start();
    for node in &mut world.nodes {
        node.dials = Some(0);
    }
    let random = &mut world.random;
    let (loss, repeats) = (random.random_range(0.0..0.2), random.random_range(0.0..0.1));
    world.weather = Weather { loss, repeats, most_delay_ms: random.random_range(0..300) };
    world.tamper = tamper;
    let (returns_at, stopped_since) = (vec![None; world.nodes.len()], vec![world.now; players]);
    let mut storm = Storm { world, players, returns_at, heals_at: 0, stopped_since, tally };
    storm.trouble(0);
    for _ in 0..STORM_MS / TICK_MS {
        storm.step(true);
    }
    storm.world.weather = Weather::default();
    storm.stopped_since.fill(storm.world.now);
    let is_finished = (0..TIME_TO_FINISH_MS / TICK_MS).any(|_| {
        storm.step(false);
        storm.is_finished()
    });
    let Storm { world, tally, .. } = storm;
    assert!(is_finished, "a player never saw the game end: {:#?}", world.states());
    let logs: Vec<Log> = (0..players).map(|node| world.nodes[node].disk.clone().unwrap()).collect();
    let is_one_table = logs.iter().all(|log| log.game() == logs[0].game());
    let has_forked = world.nodes.iter().flat_map(|node| &node.notices).any(keeps_both_versions);
    tally.one_table += usize::from(is_one_table);
    tally.both_games_kept += usize::from(!is_one_table || has_forked);
    let is_seated = logs[0].player(Seat::Blue) == Ok(&person(0));
    tally.old_hosts_seated += usize::from(is_seated && logs[0].last().host != person(0).key);
}

fn run(seeds: Range<u64>, tamper: fn(Message) -> Option<Message>) -> Result<Tally, String> {
    let mut tally = Tally::default();
    seeds::try_each(seeds, |seed| simulate(seed, tamper, &mut tally))?;
    Ok(tally)
}

#[test]
fn every_change_of_host_ends_in_a_finished_game() {
    let seeds = seeds::chosen(0..500);
    let tally = run(seeds.clone(), Some).unwrap();
    println!("seeds {seeds:?}: {tally:?}");
    let Tally { rival_takeovers, partitions, sleeps, strangers_claims, old_hosts_seated, .. } =
        tally;
    let reached = [rival_takeovers, partitions, sleeps, strangers_claims, old_hosts_seated];
    let storms = seeds.count();
    assert!(storms < 500 || !reached.contains(&0));
}

#[test]
fn it_catches_hosts_that_make_no_claim() {
    let no_claim = |message| Some(message).filter(|it| !matches!(it, Message::Listing(_)));
    assert!(run(0..40, no_claim).unwrap_err().contains("never found each other"));
}

#[test]
fn a_host_that_has_given_way_is_not_blamed_for_its_successors_entries() {
    assert!(run(58_076..58_077, Some).unwrap().takeovers > 0);
}

#[test]
fn two_hosts_do_not_keep_each_other_as_guests() {
    assert!(run(92_743..92_744, Some).unwrap().takeovers > 0);
}
