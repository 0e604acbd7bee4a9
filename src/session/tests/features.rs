//! Peers of different versions at one table.

use super::world::World;
use crate::{
    protocol::{testing::*, *},
    session::*,
};

/// Makes node 1 say hello as release 1 does, with no features.
pub(super) fn with_an_old_guest(message: Message) -> Option<Message> {
    let Message::Hello(signed) = &message else { return Some(message) };
    let hello = signed.read().unwrap();
    if hello.member.player.key != person(1).key {
        return Some(message);
    }
    Some(Message::Hello(Signed::new(&Hello { features: Features::default(), ..hello }, &secret(1))))
}

fn with_an_old_host(mut message: Message) -> Option<Message> {
    assert_eq!(message.needs(), None, "release 1 was sent {message:?}");
    if let Message::Room { room, .. } = &mut message {
        room.features = Features::default();
    }
    Some(message)
}

fn lobby_with(tamper: fn(Message) -> Option<Message>) -> World {
    let mut world = World::lobby(0, small(), 1);
    world.tamper = tamper;
    world.join(1);
    world.run(1_000);
    world
}

#[test]
fn a_guest_that_lacks_a_needed_feature_is_refused_and_the_host_is_told_which() {
    let mut world = lobby_with(with_an_old_guest);
    assert_eq!(world.as_guest(1).failure(), None);
    let (now, needs) = (world.now, Features::from([Feature::Rename]));
    world.as_host().set_plan(now, Plan { needs, ..Plan::new("Test", small()) });
    let told = SessionNotice::GuestLacks { name: person(1).name, feature: Feature::Rename };
    // It is sent away when the setting changes, and again at the door.
    for times in 1..=2 {
        world.run(1_000);
        assert_eq!(world.as_guest(1).failure(), Some(&GuestFailure::Refused(Refusal::Version)));
        assert_eq!(world.nodes[0].notices, vec![told.clone(); times]);
        assert_eq!(world.as_guest(2).failure(), None);
        world.join(1);
    }
}

#[test]
fn a_new_message_goes_only_to_a_host_that_knows_it() {
    let name = Name::new("New name");
    let mut world = lobby_with(with_an_old_host);
    assert_eq!(world.as_guest(1).rename(name.clone()), Err(Denied::HostLacks(Feature::Rename)));
    let host = world.nodes[0].peer;
    world.as_guest(1).replica.send(host, Message::Rename(name.clone()));
    world.run(1_000);

    let mut world = lobby_with(Some);
    world.as_guest(1).rename(name.clone()).unwrap();
    world.run(1_000);
    assert!(world.session(2).room().unwrap().members.iter().any(|it| it.player.name == name));
}

#[test]
fn a_game_of_a_later_version_is_not_taken_for_cheating() {
    let later: Features = cbor::decode(&cbor::encode(&["rename", "teleporting"])).unwrap();
    assert_eq!(later, Features::from([Feature::Rename, Feature::Unknown]));
    let first = log(0, small(), "").links()[0].signed.read().unwrap();
    let Body::Start(start) = first.body.clone() else { unreachable!() };
    let first = Entry { body: Body::Start(Start { needs: later, ..start }), ..first };
    assert_eq!(Log::open(Signed::new(&first, &secret(0))).unwrap_err(), EntryError::Unsupported);
}
