//! Feeds bytes to each reader of foreign data. The library's tests run it on seeded mutations, and
//! `target.rs` gives it to a coverage-guided fuzzer.

use ed25519_dalek::{Signer, SigningKey};
use serde_bytes::ByteBuf;

use crate::{
    protocol::{testing::*, *},
    rules::{Notation, Record, Seat, decode_text},
    session::{Effect, Guest, Host, Session, Via},
    store::Save,
};

const HOST: PeerKey = PeerKey([0; 32]);
const GUEST: PeerKey = PeerKey([1; 32]);

thread_local! {
    static GAME: Log = log(1, small().with_clock(Some(5)).unwrap(), "d2");
}

/// The first byte chooses the reader.
pub(crate) fn read(input: &[u8]) {
    match input {
        [0, text @ ..] => read_record(text),
        [1, bytes @ ..] => _ = Save::decode(bytes).map(|save| save.log.record().to_string()),
        [2, message @ ..] => deliver(message),
        [3, entry @ ..] => read_signed_entry(entry),
        _ => {}
    }
}

/// Whatever is read must be written as a record that reads back the same.
fn read_record(bytes: &[u8]) {
    let notation = [Notation::Standard, Notation::Oqf, Notation::Glendenning][bytes.len() % 3];
    let records = Record::read_all(&decode_text(bytes), notation).unwrap_or_default();
    if records.len() > 1 {
        // The library and its exports keep many games in one text.
        let texts: Vec<String> = records.iter().map(ToString::to_string).collect();
        let again = Record::read_all(&texts.join("\n"), Notation::Standard).expect(&texts[0]);
        assert_eq!(again.iter().map(ToString::to_string).collect::<Vec<_>>(), texts);
    }
    for record in records {
        let clean = record.to_string();
        let again = Record::read(&clean, Notation::Standard).expect(&clean);
        assert!(again.tree() == record.tree(), "{clean}");
        assert_eq!(again.to_string(), clean);
    }
}

/// No fuzzer guesses a signature, so the host signs whatever it is given.
fn read_signed_entry(bytes: &[u8]) {
    let signature = SigningKey::from_bytes(&[0; 32]).sign(&[b"quoridor entry\n", bytes].concat());
    let fields = [("bytes", bytes), ("signature", &signature.to_bytes())];
    let fields =
        std::collections::BTreeMap::from(fields.map(|(name, it)| (name, ByteBuf::from(it))));
    let signed: Signed<Entry> = cbor::decode(&cbor::encode(&fields)).unwrap();
    let mut log = Log::open(signed.clone()).unwrap_or_else(|_| GAME.with(Log::clone));
    let _ = log.append(signed);
    let save = Save { log, pictures: Pictures::new(), owner: person(0).key };
    assert_eq!(save.log.record().game(), save.log.game());
}

/// A host and its guest in a game, and every message that it took to get there.
fn table() -> ([Session; 2], Vec<Message>) {
    let host = Host::resuming(secret(0), HOST, GAME.with(Log::clone), Pictures::new(), [0; 32]);
    let mut guest =
        Guest::new(secret(1), GUEST, Member { player: person(1), spectator: false }, None);
    guest.handle_host_reached(0, HOST);
    let (mut sessions, mut heard) =
        ([Session::Host(host.into()), Session::Guest(guest.into())], Vec::new());
    sessions[0].handle_connected(0, GUEST);
    for now in (0..6).map(|step| step * 100) {
        if let Session::Host(host) = &mut sessions[0] {
            let _ = host.start(now);
        }
        heard.extend(exchange(&mut sessions, now));
    }
    assert!(sessions[1].is_running());
    (sessions, heard)
}

fn exchange(sessions: &mut [Session; 2], now: u64) -> Vec<Message> {
    let mut heard = Vec::new();
    for (side, from) in [HOST, GUEST].into_iter().enumerate() {
        sessions[side].handle_tick(now);
        while let Some(effect) = sessions[side].poll_effect() {
            match (effect, &mut sessions[side]) {
                (Effect::Recall(_), Session::Guest(guest)) => guest.handle_recalled(now, None),
                (Effect::Send(_, message) | Effect::Gossip(message), _) => {
                    sessions[1 - side].handle_message(now, from, Via::Direct, &message.encode());
                    heard.push(message);
                }
                _ => {}
            }
        }
    }
    heard
}

fn deliver(bytes: &[u8]) {
    if Message::decode(bytes).is_ok() {
        let (mut sessions, _) = table();
        sessions[0].handle_message(600, GUEST, Via::Direct, bytes);
        sessions[1].handle_message(600, HOST, Via::Direct, bytes);
        exchange(&mut sessions, 700);
        exchange(&mut sessions, 1_500);
    }
}

/// Valid inputs for every reader.
pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let (sessions, mut messages) = table();
    let (live, game) = (sessions[0].replica().log().unwrap(), GAME.with(Log::clone));
    messages.extend([
        Message::Proposal(proposal(1, live, Seat::Red, "0")),
        Message::Evidence(vec![live.last().signed.clone(), resumption(1, &game)]),
        Message::SetPicture { seat: Seat::Red, picture: Some(picture(0)) },
        Message::Say("hello".into()),
    ]);
    let bodies = [
        Body::TimeOut,
        Body::Play(proposal(1, &game, Seat::Red, "a1h")),
        Body::Undo { turns: 0, consents: vec![proposal(1, &game, Seat::Red, "0")] },
        Body::Seat { seat: Seat::Red, player: person(2) },
    ];
    let entries = bodies.map(|body| entry_by(0, &game, body)).into_iter();
    let entries = entries.chain([resumption(0, &game), game.links()[0].signed.clone()]);
    let records = [
        include_str!("../../saves/format-1.txt"),
        include_str!("../../saves/study-2.txt"),
        "Walls: 5\nBlue plays e2 ; solid\nMoves: 1... e8 [nice] 2. e4h cap\n\nAnn wins because",
        "{\"boardSize\": 9, \"historyCsv\": \"e2,e8,hd3\", \"timeInitial\": 300}",
        "```\n[Size \"7\"] {none} *\n[Event \"x\"]\n1. e2/e8 {[%clk 0:04:51]} (1... d9 $2) Red resigns\n```",
        "QEBJTr\nhttps://example.org/?j7oAAXNwBw\nd4 / a2 / e4 e6 / 9 9 / 2",
        "Title\n[Position \"d4f4 / a2 / e4 e6 x / 9 8 1 / 2\"] [Resigned blue] [Event “x”]\n1)he3!? {why} 1-0",
        "[Rules edge][Size 6][Walls 0] a1 a6 pass a5 a2\r\nab\tdraw\t1/3\te2,e8",
    ];
    let inputs = (records.map(|text| (0, text.into())).into_iter())
        .chain([(1, include_bytes!("../../saves/format-1.qdr").to_vec())])
        .chain(messages.iter().map(|message| (2, message.encode())))
        .chain(entries.map(|signed| (3, cbor::encode(&signed.read().unwrap()))));
    inputs.map(|(reader, bytes): (u8, Vec<u8>)| [vec![reader], bytes].concat()).collect()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    #[test]
    fn mutated_inputs_upset_no_reader() {
        let (seeds, mut random) = (super::seeds(), StdRng::seed_from_u64(0));
        for _ in 0..5_000 {
            let (mut input, other) =
                (seeds.choose(&mut random).unwrap().clone(), seeds.choose(&mut random).unwrap());
            for _ in 0..random.random_range(1..3) {
                let (at, from) =
                    (random.random_range(1..input.len()), random.random_range(..other.len()));
                match random.random_range(0..4) {
                    0 => input[at] = random.random(),
                    1 => input[at] ^= 1 << random.random_range(0..8),
                    2 => drop(input.splice(at..at, other[from..].iter().take(8).copied())),
                    _ => input.truncate(at + 1),
                }
            }
            let outcome = std::panic::catch_unwind(|| super::read(&input));
            assert!(outcome.is_ok(), "{}", input.escape_ascii());
        }
    }
}
