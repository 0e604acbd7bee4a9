use super::{cbor::CborError, testing::*, *};
use crate::rules::{IllegalMove, Seat::*};

#[test]
fn each_fault_in_an_entry_is_named_and_nothing_is_applied() {
    let mut game = log(1, small(), "d2 c5");
    let play = |proposal| entry_by(0, &game, Body::Play(proposal));
    let undo = |turns, consents| entry_by(0, &game, Body::Undo { turns, consents });
    let reason = IllegalMove::OutOfReach(crate::rules::Space::new(3, 4).unwrap());
    let faults = [
        (play(proposal(1, &game, Red, "c4")), Fault::OutOfTurn(Red)),
        (play(proposal(1, &game, Blue, "d3")), Fault::Forged(Blue)),
        (play(proposal(0, &game, Red, "resign")), Fault::Forged(Red)),
        (play(with_bad_signature(proposal(0, &game, Blue, "d3"))), Fault::Forged(Blue)),
        (
            play(proposal(0, &game, Blue, "d5")),
            Fault::Illegal { mv: "d5".parse().unwrap(), reason },
        ),
        (play(proposal(0, &log(1, small(), ""), Blue, "a1h")), Fault::Replayed),
        (play(proposal(0, &log(2, small(), "d2 c5"), Blue, "d3")), Fault::Replayed),
        (play(proposal(0, &game, Green, "d3")), Fault::NoSuchSeat(Green)),
        (play(proposal(0, &game, Blue, "0")), Fault::WrongKind),
        (entry_by(0, &game, Body::TimeOut), Fault::EarlyTimeOut),
        (entry_by(0, &game, Body::Start(game.start().clone())), Fault::WrongKind),
        (entry_by(0, &game, Body::Picture { seat: Yellow, hash: None }), Fault::NoSuchSeat(Yellow)),
        (entry_by(1, &game, Body::Resume { host: person(1).key, seats: vec![] }), Fault::SeatCount),
        (undo(0, vec![]), Fault::NoConsent(Red)),
        (undo(0, vec![proposal(1, &game, Red, "1")]), Fault::NoConsent(Red)),
        (undo(2, vec![]), Fault::NothingToUndo),
    ];
    let good = play(proposal(0, &game, Blue, "d3"));
    let others = [
        (with_bad_signature(good.clone()), EntryError::BadSignature),
        (entry_by(1, &game, Body::TimeOut), EntryError::BadSignature),
        (game.last().signed.clone(), EntryError::Misplaced),
        (log(2, small(), "d2 c5 d3").last().signed.clone(), EntryError::Misplaced),
        (log(1, small(), "d2 b6 d3").last().signed.clone(), EntryError::Misplaced),
    ];
    let head = game.head();
    for (entry, error) in
        faults.map(|(entry, fault)| (entry, fault.into())).into_iter().chain(others)
    {
        assert_eq!(game.append(entry), Err(error));
        assert_eq!(game.head(), head);
    }
    assert_eq!(game.append(good), Ok(()));
}

#[test]
fn an_expected_proposal_vouches_for_nothing_but_itself() {
    let mut game = log(1, small(), "");
    let good = proposal(0, &game, Blue, "d2");
    let forged = [with_bad_signature(good.clone()), proposal(1, &game, Blue, "c1")];
    game.expect(&good).unwrap();
    for proposal in forged {
        assert_eq!(game.expect(&proposal), Err(Fault::Forged(Blue)));
        let entry = entry_by(0, &game, Body::Play(proposal));
        assert_eq!(game.append(entry), Err(Fault::Forged(Blue).into()));
    }
    assert_eq!(game.append(entry_by(0, &game, Body::Play(good.clone()))), Ok(()));
    assert_eq!(game.append(entry_by(0, &game, Body::Play(good))), Err(Fault::Replayed.into()));
}

#[test]
fn only_the_host_can_commit() {
    let mut game = log(1, small(), "");
    let signed = entry_by(0, &game, Body::Play(proposal(0, &game, Blue, "d2")));
    let entry = signed.read().unwrap();
    assert_eq!(game.commit(&entry, &secret(1)), Err(EntryError::BadSignature));
    assert_eq!(game.commit(&entry, &secret(0)), Ok(()));
    assert_eq!(game.last().signed, signed);
}

#[test]
fn a_time_out_needs_the_whole_turn_and_the_third_in_a_row_resigns() {
    let slow = log(1, small().with_clock(Some(61)).unwrap(), "");
    assert_eq!(
        slow.verify(entry_by(0, &slow, Body::TimeOut)).err(),
        Some(Fault::EarlyTimeOut.into())
    );
    let mut game = log(1, small().with_clock(Some(60)).unwrap(), "");
    while game.game().outcome().is_none() {
        game.append(entry_by(0, &game, Body::TimeOut)).unwrap();
    }
    assert!(game.record().to_string().ends_with("1. d2 c5 2. d3 c4 3. resign\n"));
}

#[test]
fn after_a_resumption_only_the_new_host_signs() {
    let mut game = log(1, small(), "d2");
    game.append(resumption(1, &game)).unwrap();
    let body = Body::Play(proposal(1, &game, Red, "c5"));
    assert_eq!(game.append(entry_by(0, &game, body.clone())), Err(EntryError::BadSignature));
    let old_epoch = Entry { epoch: 1, ..entry_by(1, &game, body.clone()).read().unwrap() };
    assert_eq!(game.append(Signed::new(&old_epoch, &secret(1))), Err(Fault::WrongEpoch.into()));
    assert_eq!(game.append(entry_by(1, &game, body)), Ok(()));
}

#[test]
fn a_signature_is_good_for_one_kind_of_message_only() {
    let signed = proposal(0, &log(1, small(), ""), Blue, "d2");
    let as_entry: Signed<Entry> = cbor::decode(&cbor::encode(&signed)).unwrap();
    assert!(signed.is_by(person(0).key) && !as_entry.is_by(person(0).key));
}

#[test]
fn a_log_stops_growing_at_its_limit() {
    let mut game = log(1, small(), "");
    let error = loop {
        if let Err(error) = game.append(entry_by(0, &game, Body::Picture { seat: Red, hash: None }))
        {
            break error;
        }
    };
    assert_eq!((error, game.len()), (Fault::LogFull.into(), log::MAX_ENTRIES));
}

#[test]
fn unreadable_messages_are_told_apart() {
    let mut bytes = Message::Bye.encode();
    assert_eq!(Message::decode(&bytes), Ok(Message::Bye));
    bytes.push(0);
    assert_eq!(Message::decode(&bytes), Err(CborError::Trailing.into()));
    assert_eq!(Message::decode(&[2, 0]), Err(WireError::Version(2)));
    assert_eq!(Message::decode(&vec![1; MAX_DIRECT_BYTES + 1]), Err(WireError::TooLarge));
    // A string, and a list, that claim to be exabytes long.
    for start in [&b"\x01\xa1\x63say\x7b"[..], b"\x01\xa1\x67entries\x9b"] {
        assert_eq!(Message::decode(&[start, &[0x7f; 8]].concat()), Err(CborError::Cut.into()));
    }
    let nested = [&b"\x01\xa1\x65fetch\xa1\x61x"[..], &[0x81; 5000]].concat();
    assert_eq!(Message::decode(&nested), Err(CborError::TooDeep.into()));
}

#[test]
fn names_and_pictures_are_checked_as_they_are_read() {
    let name: Name =
        cbor::decode(&cbor::encode(&format!("\u{202e}a\n{}", "b".repeat(99)))).unwrap();
    assert_eq!(name.as_str(), format!("a{}", "b".repeat(31)));
    assert!(Picture::from_png(&png(256, 0)).is_ok());
    assert_eq!(Picture::from_png(&png(257, 0)), Err(picture::PictureError::TooLarge));
    assert_eq!(Picture::from_png(b"GIF89a"), Err(picture::PictureError::NotPng));
}

#[test]
fn a_resumption_that_gives_a_seat_to_another_key_shows_it_under_any_name() {
    let mut game = log(1, small(), "d2");
    let seats = vec![person(0), Player { key: person(0).key, ..person(1) }];
    game.append(entry_by(0, &game, Body::Resume { host: person(0).key, seats })).unwrap();
    assert_eq!(game.notes()[1].what, Happening::Seated(Red, person(1).name));
}

#[test]
fn settings_carry_a_clock_and_handicaps_only_when_they_have_them_and_only_in_range() {
    use crate::rules::Settings;
    let plain = serde_json::to_string(&small()).unwrap();
    assert!(plain.ends_with(r#""clock":null,"passing":"stuck","repetition":false}"#), "{plain}");

    let timed = small().with_time("5+3".parse().ok()).with_time_for(Red, "1+0".parse().unwrap());
    let settings = timed.with_walls_for(Blue, 4).unwrap();
    assert_eq!(cbor::decode(&cbor::encode(&settings)), Ok(settings));
    assert_eq!(settings.to_string(), "Classic 6x6, 2 players, 4/10 walls, clock 5+3/1+0");
    let text = serde_json::to_string(&settings).unwrap();
    for (good, bad) in [(":60,", ":14,"), (":3}", ":181}"), ("[4,", "[145,")] {
        assert!(serde_json::from_str::<Settings>(&text.replace(good, bad)).is_err(), "{bad}");
    }
}
