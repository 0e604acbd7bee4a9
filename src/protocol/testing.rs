//! Keys and logs for tests, with the means to sign anything at all.

use super::*;
use crate::rules::{RuleSet, Seat, Settings};

pub(crate) fn secret(number: usize) -> SecretKey {
    SecretKey::from_seed([number as u8; 32])
}

pub(crate) fn person(number: usize) -> Player {
    let name = Name::new(&format!("Player {}", number + 1));
    Player { key: secret(number).public(), name, kind: PlayerKind::Person }
}

/// Classic 6x6 for two, in which Blue starts on d1 and Red on c6.
pub(crate) fn small() -> Settings {
    Settings::new(RuleSet::Classic).with_size(6).unwrap()
}

/// A game in which key N holds seat N, and key 0 hosts.
pub(crate) fn log(id: u8, settings: Settings, moves: &str) -> Log {
    log_between(settings.seats().map(|seat| person(seat.index())).collect(), id, settings, moves)
}

pub(crate) fn log_between(seats: Vec<Player>, id: u8, settings: Settings, moves: &str) -> Log {
    let (name, host) = (Name::new("Test"), secret(0).public());
    let needs = Features::default();
    let start =
        Start { name, settings, position: None, hints: false, seats, host, needs, score: None };
    let body = Body::Start(start);
    let place = Place { game: GameId([id; 16]), index: 0, previous: Hash::ZERO };
    let entry = Entry { place, epoch: 1, at_ms: 0, used_ms: 0, body };
    let mut log = Log::open(Signed::new(&entry, &secret(0))).unwrap();
    for word in moves.split_whitespace() {
        let seat = log.game().position().turn();
        log.append(entry_by(0, &log, Body::Play(proposal(seat.index(), &log, seat, word))))
            .unwrap();
    }
    log
}

pub(crate) fn proposal(signer: usize, log: &Log, seat: Seat, word: &str) -> Signed<Proposal> {
    let action = match word.parse() {
        Ok(turns) => Action::Undo(turns),
        Err(_) if word == "draw" => Action::Draw,
        Err(_) => Action::Play(word.parse().unwrap()),
    };
    let proposal = Proposal { place: log.next_place(), seat, action, thought_ms: None };
    Signed::new(&proposal, &secret(signer))
}

/// The next entry, in a new epoch if it is a resumption, after a whole minute's thought.
pub(crate) fn entry_by(signer: usize, log: &Log, body: Body) -> Signed<Entry> {
    entry_after(60_000, signer, log, body)
}

pub(crate) fn entry_after(used_ms: u32, signer: usize, log: &Log, body: Body) -> Signed<Entry> {
    let epoch = log.last().epoch.wrapping_add(matches!(body, Body::Resume { .. }).into());
    let entry = Entry { place: log.next_place(), epoch, at_ms: 0, used_ms, body };
    Signed::new(&entry, &secret(signer))
}

pub(crate) fn resumption(signer: usize, log: &Log) -> Signed<Entry> {
    let seats = log.players().map(|(_, player)| player.clone()).collect();
    entry_by(signer, log, Body::Resume { host: secret(signer).public(), seats })
}

pub(crate) fn with_bad_signature<T>(mut signed: Signed<T>) -> Signed<T> {
    signed.signature.0[0] ^= 1;
    signed
}

pub(crate) fn png(side: u32, shade: u8) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    let image = image::RgbImage::from_pixel(side, side, image::Rgb([shade; 3]));
    image.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

pub(crate) fn picture(shade: u8) -> Picture {
    Picture::from_png(&png(4, shade)).unwrap()
}
