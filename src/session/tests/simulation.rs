//! Seeded storms: loss, repeats, reordering, partitions, crashes and a liar. Then the network heals,
//! and every node must hold the same finished game.

use std::ops::Range;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    seeds,
    world::{Node, TICK_MS, Weather, World, keeps_both_versions},
};
use crate::{
    protocol::{testing::*, *},
    rules::{Move, Seat, Settings},
    session::*,
};

const STORM_MS: u64 = 12_000;
const TIME_TO_FINISH_MS: u64 = 120_000;

/// How often things have happened, to show that the storms do reach them.
#[derive(Debug, Default)]
struct Tally {
    turns: usize,
    resumptions: usize,
    adoptions: usize,
    divergences: usize,
    undos: usize,
    time_outs: usize,
    losses_on_time: usize,
    agreed_draws: usize,
    paused_ticks: usize,
}

/// What a storm's games are played with.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    /// Only what release 1 has.
    Plain,
    /// A game clock, handicaps, and offers of draws and pauses.
    Club,
}

struct Storm<'t> {
    play: Play,
    world: World,
    settings: Settings,
    liar: usize,
    /// When each node's crash or partition ends.
    troubles: Vec<Option<u64>>,
    resumed_with: usize,
    /// Saves that a crash has cut back into an earlier epoch, by node. The host may have been told
    /// of the later one, and then rightly takes the save for another version of the game.
    cut_back: Vec<(usize, Head)>,
    tally: &'t mut Tally,
}

impl Storm<'_> {
    fn chance(&mut self, per_second: f64) -> bool {
        self.world.random.random_bool(per_second * TICK_MS as f64 / 1000.0)
    }

    fn make_trouble(&mut self) {
        let node = self.world.random.random_range(..self.world.nodes.len());
        let node = if self.world.random.random_bool(0.4) { self.world.host } else { node };
        if !self.chance(0.45) || self.troubles[node].is_some() {
            return;
        }
        self.troubles[node] = Some(self.world.now + self.world.random.random_range(200..5_000));
        let (kind, is_last_entry_lost) = self.world.random.random::<(u8, bool)>();
        if kind % 3 == 0 {
            self.world.nodes[node].is_cut_off = true;
            return;
        }
        self.world.crash(node, kind % 3 == 1);
        let disk = &mut self.world.nodes[node].disk;
        if let Some(shorter) =
            disk.as_ref().filter(|_| is_last_entry_lost).and_then(|log| log.cut(log.len() - 1))
        {
            if disk.as_ref().is_some_and(|whole| whole.last().epoch != shorter.last().epoch) {
                self.cut_back.push((node, shorter.head()));
            }
            *disk = Some(shorter);
        }
    }

    fn end_troubles(&mut self, by: u64) {
        for node in 0..self.troubles.len() {
            if self.troubles[node].take_if(|end| *end <= by).is_none() {
                continue;
            }
            self.world.nodes[node].is_cut_off = false;
            let was_host = node == self.world.host;
            if self.world.nodes[node].session.is_some() {
                continue;
            }
            self.world.join(node);
            if was_host {
                let can_host = |&heir: &usize| {
                    self.world.nodes[heir].disk.is_some() && self.troubles[heir].is_none()
                };
                let heirs: Vec<usize> = (0..self.troubles.len()).filter(can_host).collect();
                let heir = *heirs.choose(&mut self.world.random).unwrap();
                self.world.resume(heir);
                self.resumed_with = self.world.log(heir).len();
            }
        }
    }

    /// Starts a resumed game when the host may, and checks that it has every player's moves.
    fn start_if_ready(&mut self) {
        let (now, host) = (self.world.now, self.world.host);
        if self.world.nodes[host].session.is_none() || self.world.as_host().blocker().is_some() {
            return;
        }
        let log = self.world.log(host);
        let players = self.settings.seats().filter(|&seat| log.game().is_playing(seat));
        // A liar can talk the host out of its own moves.
        let players = players.filter(|seat| seat.index() != self.liar);
        for node in players.map(Seat::index) {
            let Some(saved) = &self.world.nodes[node].disk else { continue };
            let is_other_version = saved.last().epoch != log.last().epoch
                || self.cut_back.contains(&(node, saved.head()));
            assert!(is_other_version || log.contains(saved.head()), "a committed move is lost");
        }
        self.tally.adoptions += usize::from(log.len() > self.resumed_with);
        self.world.as_host().start(now).unwrap();
    }

    fn act(&mut self, node: usize, is_stormy: bool) {
        let Some(seat) = self.world.seat(node, self.settings) else { return };
        // With a turn clock, Red sleeps through the storm.
        let is_asleep = seat == Seat::Red && self.settings.clock_seconds().is_some();
        // With less time than the others, Red never moves at all.
        let is_dreaming = self.settings.time_of(seat) != self.settings.time();
        let moves_now = !is_dreaming && (!is_stormy || !is_asleep && self.chance(1.2));
        let (asks_undo, shade) = (is_stormy && self.chance(0.05), self.world.random.random::<u8>());
        let (shows_picture, now) = (is_stormy && self.chance(0.02), self.world.now);
        let session = self.world.session(node);
        let Some(game) = session.current_log().map(|log| log.game().clone()) else { return };
        let asked = session.undo_request().cloned().filter(|it| it.waiting_for.contains(&seat));
        match asked {
            Some(undo) if shade < 32 => session.decline_undo(undo.turns),
            Some(undo) => _ = session.undo(now, seat, undo.turns),
            None if asks_undo => {
                _ = session.undo(now, seat, (game.turns().len() as u32).saturating_sub(1))
            }
            None if shows_picture => session.set_picture(now, seat, Some(picture(shade))),
            None if moves_now && session.is_running() && game.position().turn() == seat => {
                let legal = game.position().legal_moves();
                let remaining = |&mv: &Move| {
                    let mut after = *game.position();
                    after.apply(mv);
                    after.distance(seat)
                };
                let mv = match shade {
                    ..40 => legal[usize::from(shade) % legal.len()],
                    40..50 => Move::Resign,
                    _ => legal.iter().copied().min_by_key(remaining).unwrap(),
                };
                session.play(now, seat, mv).unwrap();
            }
            None => {}
        }
    }

    /// Makes and answers offers. Many are refused, as the state of the game or the network has it.
    fn bargain(&mut self, node: usize, is_stormy: bool) {
        let Some(seat) = self.world.seat(node, self.settings) else { return };
        let (makes_offer, shade) =
            (is_stormy && self.chance(0.06), self.world.random.random::<u8>());
        let now = self.world.now;
        let session = self.world.session(node);
        let is_paused = session.pause() == Some(Pause::Agreed);
        let asked = session.votes().into_iter().find(|vote| vote.waiting_for.contains(&seat));
        let offer = match asked {
            Some(vote) if shade < 40 => return session.decline(vote.offer),
            Some(vote) => vote.offer,
            None if is_paused && (!is_stormy || shade < 20) => Offer::PlayOn,
            None if makes_offer && shade < 100 => Offer::Draw,
            None if makes_offer => Offer::Pause,
            None => return,
        };
        let answer = match offer {
            Offer::Draw => session.agree_to_draw(now, seat),
            _ => session.agree(now, offer),
        };
        assert!(!matches!(answer, Err(Denied::BadEntry(_))), "{answer:?}");
        self.tally.paused_ticks += usize::from(is_paused);
    }

    fn lie(&mut self) {
        let (liar, to) = (self.liar, self.world.random.random_range(..self.world.nodes.len()));
        let Some(log) = self.world.nodes[liar]
            .disk
            .clone()
            .filter(|_| liar != self.world.host && self.chance(1.0))
        else {
            return;
        };
        let victim = Seat::ALL[(liar + 1) % usize::from(self.settings.players())];
        let victim = if victim.index() == liar { Seat::Yellow } else { victim };
        let forged = proposal(liar, &log, victim, "resign");
        let old = log.links().choose(&mut self.world.random).unwrap().signed.clone();
        // A liar who has hosted could sign entries that are real, so it uses a key that never has.
        let message = match self.world.random.random_range(0..8) {
            0 => Message::Proposal(forged),
            1 => Message::Proposal(proposal(liar, &log, Seat::ALL[liar % 4], "l12")),
            2 => Message::Entry(entry_by(9, &log, Body::Play(forged))),
            3 => Message::Entry(resumption(9, &log)),
            4 => Message::Entry(old),
            5 => Message::Evidence(vec![old, entry_by(9, &log, Body::TimeOut)]),
            6 => Message::Entries(vec![with_bad_signature(old), resumption(9, &log)]),
            _ => Message::Refused(Refusal::Removed),
        };
        let (via, mut bytes) =
            (*[Via::Gossip, Via::Direct].choose(&mut self.world.random).unwrap(), message.encode());
        if self.chance(2.0) {
            bytes.truncate(self.world.random.random_range(..bytes.len()));
        }
        self.world.inject(liar, to, via, bytes);
    }

    fn step(&mut self, is_stormy: bool) {
        if is_stormy {
            self.make_trouble();
            self.lie();
        }
        self.end_troubles(if is_stormy { self.world.now } else { u64::MAX });
        self.start_if_ready();
        (0..self.world.nodes.len()).for_each(|node| self.act(node, is_stormy));
        if self.play == Play::Club {
            (0..self.world.nodes.len()).for_each(|node| self.bargain(node, is_stormy));
        }
        self.world.run(TICK_MS);
    }

    fn is_finished(&self) -> bool {
        let state = |node: &Node| {
            let session = node.session.as_ref()?;
            let log = session.current_log().filter(|log| log.game().outcome().is_some())?;
            (session.room()?.stage == Stage::Playing).then_some(log.head())
        };
        self.world
            .nodes
            .iter()
            .all(|node| state(node).is_some() && state(node) == state(&self.world.nodes[0]))
    }
}

/// Adds up a log's times afresh: each bank is its start, less its charges, plus one increment for
/// each move of the longest game that has stood. No more time is charged than has passed.
fn check_times(log: &Log, elapsed_ms: u64) {
    let Some(banks) = log.banks() else { return };
    let settings = log.game().settings();
    let mut charged_ms = 0;
    for seat in settings.seats() {
        let time = settings.time_of(seat).unwrap();
        let (mut left_ms, mut most_moves) = (u32::from(time.bank_seconds()) * 1000, 0);
        let mut replay = log.cut(1).unwrap();
        for link in &log.links()[1..] {
            let (opener, game) = (replay.turn_opener(), replay.game().clone());
            replay.append(link.signed.clone()).unwrap();
            let has_ended_turn =
                replay.turn_opener() != opener || replay.game().outcome().is_some();
            if has_ended_turn && game.outcome().is_none() && game.position().turn() == seat {
                let used_ms = link.signed.read().unwrap().used_ms;
                charged_ms += u64::from(used_ms);
                left_ms = left_ms.saturating_sub(used_ms);
            }
            let turns = replay.game().turns().iter();
            if turns.filter(|it| it.seat == seat && it.mv != Move::Resign).count() > most_moves {
                most_moves += 1;
                left_ms += u32::from(time.increment_seconds()) * 1000;
            }
        }
        assert_eq!(banks.left_ms(seat), left_ms, "{seat}'s bank does not add up");
    }
    assert!(charged_ms <= elapsed_ms, "{charged_ms} ms are charged in {elapsed_ms}");
}

fn simulate(seed: u64, play: Play, tamper: fn(Message) -> Option<Message>, tally: &mut Tally) {
    let clock = seed.is_multiple_of(5).then_some(5);
    let settings = small().with_players(2 + (seed % 3) as u32).unwrap().with_walls(1).unwrap();
    let mut settings = settings.with_clock(clock).unwrap();
    if play == Play::Club {
        settings = settings.with_time("0.5+1".parse().ok()).with_walls_for(Seat::Blue, 2).unwrap();
        if seed % 4 == 2 {
            settings = settings.with_time_for(Seat::Red, "0.25+0".parse().unwrap());
        }
    }
    let mut world = World::lobby(seed, settings, usize::from(seed % 4 == 1));
    let started = world.now;
    world.start();
    let random = &mut world.random;
    let (loss, repeats) = (random.random_range(0.0..0.35), random.random_range(0.0..0.2));
    world.weather = Weather { loss, repeats, most_delay_ms: random.random_range(0..500) };
    let (liar, troubles) =
        (random.random_range(1..world.nodes.len()), vec![None; world.nodes.len()]);
    world.tamper = tamper;
    let mut storm = Storm {
        play,
        world,
        settings,
        liar,
        troubles,
        resumed_with: 0,
        cut_back: Vec::new(),
        tally,
    };
    (0..STORM_MS / TICK_MS).for_each(|_| storm.step(true));
    storm.world.weather = Weather::default();
    let is_finished = (0..TIME_TO_FINISH_MS / TICK_MS).any(|_| {
        storm.step(false);
        storm.is_finished()
    });
    let Storm { mut world, tally, .. } = storm;
    for node in (0..world.nodes.len()).filter(|&node| node != world.host).collect::<Vec<_>>() {
        assert_eq!(world.as_guest(node).failure(), None, "node {node} blamed an honest host");
    }
    assert!(is_finished, "the nodes never agreed on a finished game: {:#?}", world.states());
    let log = world.log(0);
    let count =
        |what: fn(&Happening) -> bool| log.notes().iter().filter(|note| what(&note.what)).count();
    check_times(&log, world.now - started);
    tally.losses_on_time += count(|what| matches!(what, Happening::OutOfTime(_)));
    tally.agreed_draws += count(|what| *what == Happening::DrawAgreed);
    tally.turns += log.game().turns().len();
    tally.time_outs += log.game().turns().iter().filter(|turn| turn.timed_out).count();
    tally.resumptions += count(|what| *what == Happening::Resumed);
    tally.undos += count(|what| matches!(what, Happening::Undone(_)));
    tally.divergences +=
        usize::from(world.nodes.iter().flat_map(|it| &it.notices).any(keeps_both_versions));
}

/// The tally, or the first seed that fails and why.
fn run(seeds: Range<u64>, tamper: fn(Message) -> Option<Message>) -> Result<Tally, String> {
    run_with(Play::Plain, seeds, tamper)
}

fn run_with(
    play: Play,
    seeds: Range<u64>,
    tamper: fn(Message) -> Option<Message>,
) -> Result<Tally, String> {
    let mut tally = Tally::default();
    seeds::try_each(seeds, |seed| simulate(seed, play, tamper, &mut tally))?;
    Ok(tally)
}

#[test]
fn every_storm_ends_in_one_finished_game() {
    let seeds = seeds::chosen(0..1000);
    let tally = run(seeds.clone(), Some).unwrap();
    println!("seeds {seeds:?}: {tally:?}");
    let Tally { resumptions, adoptions, divergences, undos, time_outs, .. } = tally;
    assert!(
        seeds.count() < 1000
            || ![resumptions, adoptions, divergences, undos, time_outs].contains(&0),
        "{tally:?}"
    );
}

#[test]
fn so_does_every_storm_with_clocks_and_offers() {
    let seeds = seeds::chosen(0..300);
    let tally = run_with(Play::Club, seeds.clone(), Some).unwrap();
    println!("seeds {seeds:?}: {tally:?}");
    let Tally { resumptions, undos, time_outs, losses_on_time, agreed_draws, paused_ticks, .. } =
        tally;
    let counts = [resumptions, undos, time_outs, losses_on_time, agreed_draws, paused_ticks];
    assert!(seeds.count() < 300 || !counts.contains(&0), "{tally:?}");
}

#[test]
fn a_game_finishes_when_a_crash_takes_back_a_reported_resumption() {
    assert!(run(85_839..85_840, Some).unwrap().resumptions > 0);
}

#[test]
fn it_catches_a_guest_that_does_not_fetch() {
    let never_fetch =
        |message| Some(message).filter(|it| !matches!(it, Message::Fetch { from: 1.., .. }));
    assert!(run(0..100, never_fetch).unwrap_err().contains("never agreed"));
}

#[test]
fn it_catches_a_guest_that_does_not_report_its_longer_log() {
    let hide_log = |message| match message {
        Message::Report { game, .. } => Some(Message::Report { game, last: None }),
        other => Some(other),
    };
    assert!(run(0..300, hide_log).unwrap_err().contains("a committed move is lost"));
}
