//! Seeded random games on every size, rule set and number of players.

use quoridor::rules::{Game, Move, Notation, Orientation, Position, Record, Seat, Space, Wall};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{plain::Plain, settings, written};

/// Random games that crowd the tokens together and sometimes lose a player.
fn games() -> impl Iterator<Item = Game> {
    (0..126).map(|seed: u64| {
        let mut rng = StdRng::seed_from_u64(seed);
        let (size, players, rules) =
            (6 + seed % 7, 2 + seed / 7 % 3, ["edge", "classic"][(seed / 21 % 2) as usize]);
        let (walls, passing) =
            ([0, 6, 144][(seed / 42) as usize], ["free", "stuck"][rng.random_range(0..2)]);
        let text =
            format!("rules {rules} size {size} players {players} walls {walls} passing {passing}");
        let mut game = Game::new(settings(&text));
        while game.outcome().is_none() && game.turns().len() < 90 {
            let legal = game.position().legal_moves();
            let off_centre = |mv: &&Move| match mv {
                Move::Token(to) => {
                    u64::from(to.column()).abs_diff(size / 2)
                        + u64::from(to.row()).abs_diff(size / 2)
                }
                _ => 99,
            };
            match rng.random_range(0..200) {
                0 => drop(game.resign(Seat::ALL[rng.random_range(0..4)])),
                1..100 => game.play(*legal.iter().min_by_key(off_centre).unwrap()).unwrap(),
                _ => game.play(*legal.choose(&mut rng).unwrap()).unwrap(),
            }
        }
        game
    })
}

fn live_positions(game: &Game) -> impl Iterator<Item = Position> {
    game.positions().filter(|position| position.winner().is_none())
}

#[test]
fn the_generator_agrees_with_the_plain_one() {
    for game in games() {
        for position in live_positions(&game).step_by(3) {
            let plain = Plain::new(game.settings(), &position);
            assert_eq!(
                written(position.legal_moves()),
                written(plain.moves()),
                "{}: {position}",
                game.settings()
            );
            for seat in position.playing() {
                assert_eq!(position.distance(seat), plain.distance(seat), "{position}");
            }
        }
    }
}

#[test]
fn the_check_allows_exactly_the_generated_moves() {
    let mut every = vec![Move::Out, Move::Pass];
    for (column, row) in (0..12).flat_map(|column| (0..12).map(move |row| (column, row))) {
        every.extend(Space::new(column, row).map(Move::Token));
        for way in [Orientation::Horizontal, Orientation::Vertical] {
            every.extend(Wall::new(column, row, way).map(Move::Wall));
        }
    }
    every.sort_by_key(Move::to_string);
    for game in games() {
        for position in game.positions().step_by(2) {
            let allowed: Vec<Move> =
                every.iter().copied().filter(|&mv| position.check(mv).is_ok()).collect();
            assert_eq!(allowed, position.legal_moves(), "{}: {position}", game.settings());
        }
    }
}

#[test]
fn positions_and_records_read_back_as_written() {
    for game in games() {
        for position in live_positions(&game) {
            let read = Position::from_text(game.settings(), &position.to_string()).unwrap();
            assert_eq!(
                (read.to_string(), read.legal_moves()),
                (position.to_string(), position.legal_moves())
            );
        }
        let text = Record::new(game.clone()).to_string();
        let read = Record::read(&text, Notation::Standard).unwrap();
        assert_eq!(
            (read.game().turns(), read.game().outcome()),
            (game.turns(), game.outcome()),
            "{text}"
        );
        assert_eq!(read.to_string(), text);
    }
}
