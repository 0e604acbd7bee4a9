//! Draws, pauses and rematches.

use super::{features::with_an_old_guest, takeover::take_over, world::World};
use crate::{
    protocol::{testing::*, *},
    rules::{Outcome, Seat, Seat::*, Settings},
    session::*,
};

fn for_three() -> Settings {
    small().with_players(3).unwrap()
}

fn agree(world: &mut World, node: usize, offer: Offer) -> Result<(), Denied> {
    let now = world.now;
    match offer {
        Offer::Draw => world.session(node).agree_to_draw(now, Seat::ALL[node])?,
        _ => world.session(node).agree(now, offer)?,
    }
    world.run(500);
    Ok(())
}

fn outcome(world: &World, node: usize) -> Option<Outcome> {
    world.log(node).game().outcome()
}

#[test]
fn a_draw_needs_every_person_who_is_still_playing() {
    let mut world = World::playing(for_three(), 1, "d2");
    agree(&mut world, 1, Offer::Draw).unwrap();
    agree(&mut world, 0, Offer::Draw).unwrap();
    let vote = Vote {
        offer: Offer::Draw,
        agreed: vec![Red, Blue],
        waiting_for: vec![Green],
        declined: false,
    };
    assert_eq!((world.session(3).votes(), outcome(&world, 0)), (vec![vote], None));
    assert_eq!(agree(&mut world, 3, Offer::Draw), Err(Denied::NoSay));
    agree(&mut world, 2, Offer::Draw).unwrap();
    assert_eq!([0, 3].map(|node| outcome(&world, node)), [Some(Outcome::Agreement); 2]);

    let mut world = World::playing(for_three(), 0, "d2 resign");
    agree(&mut world, 2, Offer::Draw).unwrap();
    agree(&mut world, 0, Offer::Draw).unwrap();
    assert_eq!(outcome(&world, 1), Some(Outcome::Agreement));
}

#[test]
fn a_declined_draw_cannot_be_offered_again_before_a_move_and_a_move_ends_an_offer() {
    let mut world = World::playing(small(), 0, "");
    agree(&mut world, 0, Offer::Draw).unwrap();
    world.session(1).decline(Offer::Draw);
    world.run(500);
    assert_eq!(agree(&mut world, 0, Offer::Draw), Err(Denied::OfferDeclined));
    world.play("d2");
    agree(&mut world, 0, Offer::Draw).unwrap();
    world.play("c5");
    agree(&mut world, 1, Offer::Draw).unwrap();
    assert_eq!(outcome(&world, 0), None, "Blue's consent was for another position");
}

#[test]
fn a_host_that_declares_a_draw_without_consent_stops_the_game() {
    let consents: [fn(&Log) -> Signed<Proposal>; 3] = [
        |log| proposal(0, log, Blue, "draw"),
        |log| proposal(0, log, Red, "draw"),
        |log| proposal(1, log, Red, "resign"),
    ];
    let faults = [Fault::NoDrawConsent(Red), Fault::Forged(Red), Fault::NoDrawConsent(Red)];
    for (consent, fault) in consents.into_iter().zip(faults) {
        let mut world = World::playing(small(), 0, "d2");
        let log = world.log(0);
        let consents = vec![proposal(0, &log, Blue, "draw"), consent(&log)];
        let entry = entry_by(0, &log, Body::Draw { consents });
        world.inject(0, 1, Via::Direct, Message::Entry(entry).encode());
        world.run(100);
        assert_eq!(world.as_guest(1).failure(), Some(&GuestFailure::Cheated(fault)));
    }
}

#[test]
fn a_pause_and_its_end_need_everyone_and_it_stops_the_clocks() {
    let mut world = World::playing(for_three().with_time("1+0".parse().ok()), 0, "");
    let now = world.now;
    world.as_host().set_covered(now, true);
    agree(&mut world, 1, Offer::Pause).unwrap();
    world.play("d2");
    agree(&mut world, 2, Offer::Pause).unwrap();
    assert!(world.session(1).is_running(), "neither a dialog nor a majority pauses it");
    agree(&mut world, 0, Offer::Pause).unwrap();
    let before = world.time_left_ms(0, Red);
    world.run(120_000);
    let now = world.now;
    assert_eq!(world.session(1).play(now, Red, "b3".parse().unwrap()), Err(Denied::Paused));
    for node in 0..3 {
        assert_eq!(
            (world.session(node).pause(), world.time_left_ms(0, Red)),
            (Some(Pause::Agreed), before)
        );
        agree(&mut world, node, Offer::PlayOn).unwrap();
    }
    world.play("b3");
    assert_eq!((world.moves(2), &world.nodes[1].notices[..]), ("d2 b3".into(), &[][..]));
}

#[test]
fn a_pause_outlasts_a_change_of_host() {
    let mut world = World::playing(small(), 0, "d2");
    world.nodes.iter_mut().for_each(|node| node.dials = Some(0));
    (0..2).for_each(|node| agree(&mut world, node, Offer::Pause).unwrap());
    world.crash(0, true);
    world.run(200);
    take_over(&mut world, 1);
    world.come_back(0);
    world.run(5_000);
    assert!(world.session(0).is_whole());
    assert_eq!(world.session(0).pause(), Some(Pause::Agreed));
}

#[test]
fn a_rematch_passes_on_the_first_move_and_keeps_the_handicaps_and_the_score() {
    let settings = small().with_walls_for(Red, 3).unwrap().with_time("1+0".parse().ok());
    let mut world = World::playing(settings, 1, "d2");
    assert_eq!(agree(&mut world, 1, Offer::Rematch), Err(Denied::OfferOutOfPlace(Offer::Rematch)));
    world.play("resign");
    agree(&mut world, 1, Offer::Rematch).unwrap();
    assert_eq!(world.session(0).votes()[0].agreed, [Red]);
    agree(&mut world, 0, Offer::Rematch).unwrap();
    for node in 0..3 {
        let game = world.log(node).game().clone();
        assert_eq!((game.settings(), game.turns().len()), (settings.with_first(Red).unwrap(), 0));
        assert_eq!((game.position().walls_left(Red), world.time_left_ms(node, Blue)), (3, 60_000));
    }
    for offer in [Offer::Draw, Offer::Rematch] {
        (0..2).for_each(|node| agree(&mut world, node, offer).unwrap());
    }
    let (log, score) = (world.log(2), world.log(2).score().unwrap());
    assert_eq!((score.wins(Blue), score.wins(Red), score.draws()), (1, 0, 1));
    assert_eq!(log.game().position().turn(), Blue);
}

fn with_release_1_as_node_1(settings: Settings, spectators: usize) -> World {
    let mut world = World::lobby(0, settings, spectators);
    world.tamper = with_an_old_guest;
    world.join(1);
    world.run(1_000);
    world
}

#[test]
fn a_clock_or_a_handicap_turns_release_1_away_until_it_is_taken_off() {
    let cases = [
        (small().with_time("5+3".parse().ok()), Feature::Clock),
        (small().with_walls_for(Red, 3).unwrap(), Feature::Handicap),
    ];
    for (settings, feature) in cases {
        let mut world = with_release_1_as_node_1(settings, 0);
        assert_eq!(world.as_guest(1).failure(), Some(&GuestFailure::Refused(Refusal::Version)));
        assert_eq!(
            world.nodes[0].notices,
            [SessionNotice::GuestLacks { name: person(1).name, feature }]
        );
        let (now, plan) = (world.now, world.session(0).room().unwrap().plan.clone());
        world.as_host().set_plan(now, Plan { settings: small(), ..plan });
        world.join(1);
        world.run(1_000);
        world.start();
        assert!(world.session(1).is_running() && world.log(1).needs().is_empty());
    }
}

#[test]
fn no_offer_can_be_made_to_a_player_with_release_1() {
    let mut world = with_release_1_as_node_1(for_three(), 0);
    world.start();
    for (node, offer) in [(0, Offer::Draw), (0, Offer::Pause), (2, Offer::Draw)] {
        assert_eq!(agree(&mut world, node, offer), Err(Denied::PlayerOutdated(person(1).name)));
    }
    // Once it only watches, it holds nothing up, and is sent away from a log that it cannot read.
    ["d2", "resign"].into_iter().for_each(|word| world.play(word));
    [0, 2].into_iter().for_each(|node| agree(&mut world, node, Offer::Draw).unwrap());
    assert_eq!(outcome(&world, 2), Some(Outcome::Agreement));
    assert_eq!(world.as_guest(1).failure(), Some(&GuestFailure::Refused(Refusal::Version)));
}
