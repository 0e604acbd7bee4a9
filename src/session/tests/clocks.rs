//! The game clock: what it charges, what it survives, and what a cheat can do to it.

use super::{takeover::take_over, world::World};
use crate::{
    protocol::{testing::*, *},
    rules::{Move, Outcome, Seat, Seat::*, Settings},
    session::*,
};

fn timed(time: &str) -> Settings {
    small().with_time(Some(time.parse().unwrap()))
}

/// Both players' time, as a node shows it.
fn times(world: &World, node: usize) -> [u64; 2] {
    [Blue, Red].map(|seat| world.time_left_ms(node, seat))
}

#[track_caller]
fn assert_near(found: [u64; 2], expected: [u64; 2], slack_ms: u64) {
    let is_near = (0..2).all(|seat| found[seat].abs_diff(expected[seat]) <= slack_ms);
    assert!(is_near, "{found:?} is not {expected:?}");
}

/// Steps to and fro along the home row the moment the turn is seen, for 40 moves each.
fn shuffle_at_once(session: &mut Session, now: u64) {
    let Some(game) = session.current_log().map(Log::game) else { return };
    let (turn, seat) = (game.turns().len(), game.position().turn());
    if turn < 80 && session.is_running() && session.replica().holds(seat) {
        session.play(now, seat, ["e1", "b6", "d1", "c6"][turn % 4].parse().unwrap()).unwrap();
    }
}

/// What 40 instant moves cost the host and the guest.
fn cost_of_instant_moves(latency_ms: u64) -> [u64; 2] {
    let mut world = World::playing(timed("5+0"), 0, "");
    let before = times(&world, 0);
    (world.latency_ms, world.react) = (latency_ms, shuffle_at_once);
    world.run(85 * (latency_ms + 1));
    let log = world.log(0);
    assert_eq!((log.game().turns().len(), world.as_guest(1).failure()), (80, None));
    let banks = log.banks().unwrap();
    [Blue, Red].map(|seat| before[seat.index()] - u64::from(banks.left_ms(seat)))
}

#[test]
fn a_guest_is_not_charged_for_the_links_delay_up_to_the_allowance() {
    let [host, guest] = cost_of_instant_moves(100);
    println!("with 100 ms each way, 40 instant moves cost the host {host} ms, the guest {guest}");
    assert!(guest < host + 1_000 && guest == 0);
    // The round trip takes 802 ms, of which 500 are allowed for after the first round.
    assert_eq!(cost_of_instant_moves(400)[1], 39 * 302);
}

#[test]
fn a_guest_that_lies_about_its_time_gains_the_allowance_and_no_more() {
    for (claimed_ms, charged_ms) in
        [(Some(0), 4_700), (Some(4_900), 4_900), (Some(u32::MAX), 5_200), (None, 5_200)]
    {
        let mut world = World::playing(timed("5+0"), 0, "d2 c5 d3");
        let before = u64::from(world.log(0).banks().unwrap().left_ms(Red));
        world.run(5_000);
        let (place, action) = (world.log(0).next_place(), Action::Play("c4".parse().unwrap()));
        let proposal = Proposal { place, seat: Red, action, thought_ms: claimed_ms };
        let message = Message::Proposal(Signed::new(&proposal, &secret(1))).encode();
        let (now, peer) = (world.now, world.nodes[1].peer);
        world.session(0).handle_message(now, peer, Via::Direct, &message);
        assert_eq!(world.time_left_ms(0, Red), before - charged_ms);
    }
}

#[test]
fn running_out_loses_and_among_three_puts_that_player_out() {
    let mut world = World::playing(timed("0.25+2"), 0, "d2");
    world.run(16_700);
    assert_eq!(world.log(0).game().outcome(), None, "a move may be on its way");
    world.run(400);
    assert_eq!(world.log(1).game().outcome(), Some(Outcome::Won(Blue)));
    assert_eq!(times(&world, 1), [16_000, 0]);
    let now = world.now;
    assert_eq!(world.session(0).undo(now, Blue, 0), Err(Fault::UndoPastFlag(Red).into()));

    let three =
        timed("5+0").with_players(3).unwrap().with_time_for(Blue, "0.25+0".parse().unwrap());
    let mut world = World::playing(three, 0, "");
    world.run(14_100);
    world.play("b3");
    let game = world.log(2).game().clone();
    assert!(game.has_lost_on_time(Blue) && game.outcome().is_none());
    assert_eq!(world.moves(2), "resign b3");
}

#[test]
fn a_move_after_a_silence_that_outlasts_the_bank_comes_too_late() {
    let mut world = World::playing(timed("0.25+5"), 0, "d2");
    world.run(14_000);
    world.nodes[1].is_cut_off = true;
    world.run(3_000);
    assert_eq!(world.log(0).game().outcome(), None, "it may be about to be lost");
    world.nodes[1].is_cut_off = false;
    world.play("c5");
    assert_eq!(world.moves(1), "d2 resign");
}

#[test]
fn an_undo_changes_no_bank_and_a_move_earns_its_increment_once() {
    let mut world = World::playing(timed("1+10"), 0, "d2 c5");
    world.run(3_000);
    let (now, before) = (world.now, times(&world, 0));
    world.session(0).undo(now, Blue, 0).unwrap();
    world.session(1).undo(now, Red, 0).unwrap();
    world.run(100);
    assert_eq!(world.moves(1), "");
    assert_near(times(&world, 1), before, 100);
    ["d2", "c5"].into_iter().for_each(|word| world.play(word));
    assert_near(times(&world, 1), before, 500);
    world.play("d3");
    assert_near(times(&world, 1), [before[0] + 10_000, before[1]], 700);
}

/// Red has thought for 20 s when something happens, and play goes on a minute later.
#[track_caller]
fn assert_time_survives(interrupt: impl Fn(&mut World), go_on: impl Fn(&mut World)) {
    let mut world = World::playing(timed("1+0"), 0, "d2");
    world.nodes.iter_mut().for_each(|node| node.dials = Some(0));
    world.run(20_000);
    let before = times(&world, 0);
    assert_near(before, [59_000, 39_800], 0);
    interrupt(&mut world);
    world.run(60_000);
    go_on(&mut world);
    let is_running = |world: &mut World| {
        world.run(100);
        (0..2).all(|node| world.session(node).is_running())
    };
    assert!((0..100).any(|_| is_running(&mut world)), "{:#?}", world.states());
    for node in 0..2 {
        // A silence is dated from the last heartbeat.
        assert_near(times(&world, node), before, 600);
    }
}

#[test]
fn a_disconnect_neither_refunds_nor_loses_time() {
    assert_time_survives(|it| it.nodes[1].is_cut_off = true, |it| it.nodes[1].is_cut_off = false);
    assert_time_survives(|it| it.crash(1, true), |it| it.come_back(1));
}

#[test]
fn a_takeover_neither_refunds_nor_loses_time() {
    for is_heard in [true, false] {
        assert_time_survives(
            |world| world.crash(0, is_heard),
            |world| {
                take_over(world, 1);
                world.come_back(0);
            },
        );
    }
}

#[test]
fn a_resumed_save_neither_refunds_nor_loses_time_whoever_hosts_it() {
    for heir in 0..2 {
        assert_time_survives(
            |world| (0..2).for_each(|node| world.crash(node, true)),
            |world| {
                world.nodes.iter_mut().for_each(|node| node.dials = Some(heir));
                (0..2).for_each(|node| world.come_back(node));
            },
        );
    }
}

#[test]
fn the_turn_clock_runs_beside_the_game_clock() {
    let mut world = World::playing(timed("0.25+1").with_clock(Some(10)).unwrap(), 0, "");
    world.run(9_400);
    assert_eq!((world.moves(1), world.time_left_ms(1, Blue)), ("d2".into(), 5_700));
    world.play("c5");
    world.run(5_700);
    assert!(world.log(1).game().has_lost_on_time(Blue));
}

/// The host sends Red an entry of its own making, after 5 s of the turn.
fn after_hosts_entry(moves: &str, used_ms: u32, body: impl Fn(&Log) -> Body) -> World {
    let mut world = World::playing(timed("1+0"), 0, moves);
    world.run(4_800);
    let log = world.log(0);
    let entry = entry_after(used_ms, 0, &log, body(&log));
    world.inject(0, 1, Via::Direct, Message::Entry(entry).encode());
    world.run(100);
    world
}

fn move_by(seat: Seat, word: &'static str) -> impl Fn(&Log) -> Body {
    move |log| Body::Play(proposal(seat.index(), log, seat, word))
}

#[test]
fn a_host_that_calls_a_loss_early_or_charges_time_that_has_not_passed_stops_the_game() {
    let worlds = [
        (after_hosts_entry("d2", 5_000, |_| Body::OutOfTime), Fault::EarlyTimeOut),
        (after_hosts_entry("d2", 60_000, |_| Body::OutOfTime), Fault::EarlyTimeOut),
        (after_hosts_entry("d2", 10_000, move_by(Red, "c5")), Fault::Overcharged),
        (after_hosts_entry("d2 c5", 60_000, move_by(Blue, "d3")), Fault::LateMove(Blue)),
    ];
    for (mut world, fault) in worlds {
        assert_eq!(world.as_guest(1).failure(), Some(&GuestFailure::Cheated(fault)));
    }
}

#[test]
fn a_guest_is_warned_when_the_clock_favours_the_host_and_not_when_it_is_fair() {
    let told = |world: World| world.nodes[1].notices.clone();
    let doubt = |seconds| [SessionNotice::ClockDoubted { seconds }];
    assert_eq!(told(after_hosts_entry("d2 c5", 5_000, move_by(Blue, "d3"))), []);
    assert_eq!(told(after_hosts_entry("d2 c5", 500, move_by(Blue, "d3"))), doubt(4));
    assert_eq!(told(after_hosts_entry("d2", 8_500, move_by(Red, "c5"))), doubt(3));
}

#[test]
fn a_guest_is_warned_of_a_host_that_never_calls_its_own_loss() {
    let mut world = World::playing(timed("0.25+0"), 0, "d2 c5");
    let (peer, room) = (world.nodes[0].peer, world.session(0).room().unwrap().into_owned());
    for serial in 1_000..1_040 {
        world.now += 500;
        let heartbeat = Message::Room { serial, used_ms: 0, room: room.clone().into() };
        let now = world.now;
        world.session(1).handle_message(now, peer, Via::Direct, &heartbeat.encode());
        world.session(1).handle_tick(now);
    }
    let mut effects = std::iter::from_fn(|| world.session(1).poll_effect());
    assert!(effects.any(|it| matches!(it, Effect::Notice(SessionNotice::ClockDoubted { .. }))));
}

#[test]
fn a_watched_game_is_slowed_down_off_the_clock_and_can_be_stepped() {
    let mut world = World::lobby(0, timed("0.25+0"), 0);
    for seat in [Blue, Red] {
        super::takeover::give_to_ai(&mut world, 0, seat).unwrap();
    }
    world.as_host().set_pace(4_000);
    world.react = shuffle_at_once;
    world.start();
    world.run(20_000);
    let played = |world: &World| -> Vec<Move> {
        world.log(1).game().turns().iter().map(|it| it.mv).collect()
    };
    assert_eq!(played(&world).len(), 5);
    assert_near(times(&world, 0), [15_000; 2], 300);

    let now = world.now;
    world.session(0).agree(now, Offer::Pause).unwrap();
    world.run(20_000);
    assert_eq!(played(&world).len(), 5);
    world.as_host().step().unwrap();
    world.run(20_000);
    assert_eq!((played(&world).len(), world.session(1).pause()), (6, Some(Pause::Agreed)));
}
