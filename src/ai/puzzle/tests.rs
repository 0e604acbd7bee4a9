use std::{collections::HashSet, sync::atomic::AtomicBool};

use rand::{SeedableRng, seq::IndexedRandom};

use super::{
    Miner, Puzzle, PuzzleId, Theme, built_in, by_id,
    compose::compose,
    exact::{only_moves, walls_in_hand, winning_moves},
    likeness::Mazes,
    model::game_at,
    plain::{is_advance, walking_wins},
    refute, seeded_game,
    solution::player_turns,
    theme::themes,
};
use crate::{
    ai::{Ai, Kind, Level, Limits, Proof, Random, solve, tactics::after},
    rules::{Move, Position, RuleSet, Seat, Settings},
};

static NEVER: AtomicBool = AtomicBool::new(false);
/// Each token is a step from its goal.
const LAST_STEP: &str = " / / e8 a2 / 1 0 / 1";

fn classic(text: &str) -> Position {
    Position::from_text(Settings::new(RuleSet::Classic), text).unwrap()
}

fn mv(word: &str) -> Move {
    word.parse().unwrap()
}

fn sample(count: usize) -> Vec<&'static Puzzle> {
    built_in().sample(&mut Random::seed_from_u64(1), count).collect()
}

/// Who wins by force, as the `solve` command would say.
fn winner(position: &Position) -> Option<Seat> {
    if position.winner().is_some() {
        return position.winner();
    }
    let (game, mover) = (game_at(position), position.turn());
    let solved = solve(&game, mover, &Limits::infinite(), 32 << 20, &NEVER, &mut |_| {}).unwrap();
    match solved.proof {
        Proof::Win { .. } => Some(mover),
        Proof::Loss { .. } => position.seats().find(|&seat| seat != mover),
        Proof::Draw => None,
    }
}

/// Solves the position after every legal move, which is not how the puzzle was found.
fn is_proven(puzzle: &Puzzle) -> bool {
    let player = puzzle.start.turn();
    player_turns(&puzzle.start, &puzzle.solution).iter().all(|turn| {
        let mut wins = turn.position.legal_moves();
        wins.retain(|&mv| winner(&after(&turn.position, mv)) == Some(player));
        wins == [turn.mv]
    })
}

fn assert_sound(puzzle: &Puzzle) {
    assert!(is_proven(puzzle), "{}", puzzle.to_line());
    let end = puzzle.solution.iter().fold(puzzle.start, |position, &mv| after(&position, mv));
    assert!(walking_wins(&end, puzzle.start.turn()), "{}", puzzle.to_line());
    assert_eq!(themes(&puzzle.start, &puzzle.solution, &NEVER), puzzle.themes, "{}", puzzle.id);
}

#[test]
fn a_sample_is_proven_again() {
    for puzzle in sample(10) {
        assert_sound(puzzle);
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proven_again() {
    for puzzle in built_in() {
        assert_sound(puzzle);
    }
}

#[test]
fn the_proof_refuses_a_losing_move_and_one_of_two_that_win() {
    let puzzle = |text, word| Puzzle {
        start: classic(text),
        solution: vec![mv(word)],
        ..built_in()[0].clone()
    };
    assert!(is_proven(&puzzle(" / / e8 a2 / 0 0 / 1", "e9")));
    assert!(!is_proven(&puzzle(" / / e8 a2 / 0 0 / 1", "d8")));
    assert!(!is_proven(&puzzle(" / / e8 a7 / 0 0 / 1", "e9")));
}

#[test]
fn the_set_is_large_and_varied() {
    for rules in [RuleSet::Classic, RuleSet::Edge] {
        let own: Vec<_> = built_in().iter().filter(|it| it.start.rules() == rules).collect();
        assert!(own.len() >= 500, "{} in {rules}", own.len());
        for lowest in (500..2_300).step_by(300) {
            let band = own.iter().filter(|it| (lowest..lowest + 300).contains(&it.rating));
            assert!(band.count() >= 20, "too few from {lowest} in {rules}");
        }
    }
    for theme in Theme::ALL {
        assert!(built_in().iter().any(|puzzle| puzzle.themes.contains(&theme)), "{theme}");
    }
}

#[test]
fn every_solution_is_legal_and_more_than_a_walk() {
    for puzzle in built_in() {
        let mut game = puzzle.game();
        for &mv in &puzzle.solution {
            game.play(mv).unwrap_or_else(|why| panic!("{mv} in {}: {why}", puzzle.id));
        }
        assert_eq!(puzzle.solution.len() % 2, 1, "{}", puzzle.id);
        let turns = player_turns(&puzzle.start, &puzzle.solution);
        assert!(turns.iter().any(|turn| !is_advance(&turn.position, turn.mv)), "{}", puzzle.id);
        assert_eq!(Puzzle::from_line(&puzzle.to_line()).as_ref(), Some(puzzle));
    }
}

#[test]
fn ids_are_distinct_and_come_from_the_position() {
    let mut ids = HashSet::new();
    for puzzle in built_in() {
        assert!(ids.insert(puzzle.id), "{} is there twice", puzzle.id);
        assert_eq!(puzzle.id, PuzzleId::of(&puzzle.start));
        assert_eq!(by_id(puzzle.id), Some(puzzle));
    }
    assert_eq!(PuzzleId::of(&classic(LAST_STEP)).to_string(), "390d9870");
    for word in ["", "abc", "+1234567", "123456789", "1234567g"] {
        assert!(word.parse::<PuzzleId>().is_err(), "{word}");
    }
}

#[test]
fn none_is_a_mirror_or_a_near_copy_of_another() {
    let mut mazes = Mazes::default();
    for puzzle in built_in() {
        assert!(!mazes.has_like(&puzzle.start), "{}", puzzle.id);
        mazes.add(&puzzle.start);
    }
}

#[test]
fn mirrors_and_near_copies_are_noticed() {
    let mut mazes = Mazes::default();
    mazes.add(&classic("a1a2a3a4 / c2 / e5 e6 / 1 0 / 1"));
    for (walls, is_like) in [
        ("h1h2h3h4 / f2", true),
        ("a8a7a6a5 / c7", true),
        ("h8h7h6h5 / f7", true),
        ("a1a2a3a4 / g7", true),
        ("a1a2c7c8 / c2", false),
    ] {
        let position = classic(&format!("{walls} / d4 f6 / 0 1 / 2"));
        assert_eq!(mazes.has_like(&position), is_like, "{walls}");
    }
}

#[test]
fn walking_wins_only_if_no_defence_stops_it() {
    assert!(walking_wins(&classic(" / / e7 a4 / 0 0 / 1"), Seat::Blue));
    assert!(!walking_wins(&classic(" / / e5 a4 / 0 0 / 1"), Seat::Blue));
    assert!(walking_wins(&classic(" / / e7 a8 / 0 1 / 1"), Seat::Blue));
    // A wall in front of a corner costs two steps, which is more than the lead.
    assert!(walking_wins(&classic(" / / a7 i3 / 0 0 / 1"), Seat::Blue));
    assert!(!walking_wins(&classic(" / / a7 i3 / 0 1 / 1"), Seat::Blue));
}

#[test]
fn a_mere_walk_is_no_puzzle() {
    let race = classic(" / / e6 a4 / 0 0 / 1");
    assert_eq!(winning_moves(&race, &NEVER), Some(vec![mv("e7")]));
    assert_eq!(compose(&race, &NEVER), None);
}

#[test]
fn themes_follow_from_the_board() {
    use Theme::*;
    for (text, word, expected) in [
        (" / / e5 a3 / 1 0 / 1", "a2h", vec![Lengthen, LastWall]),
        (" / / a7 i9 / 2 0 / 1", "a7h", vec![QuietWall, Sacrifice]),
        (" / / e7 a8 / 2 0 / 1", "e6h", vec![QuietWall, WallBehind]),
        (" / / a2 e3 / 0 2 / 2", "e3h", vec![QuietWall, WallBehind]),
        (" / / e5 e6 / 0 0 / 1", "e7", vec![Jump, Race]),
        (" / / e6 e8 / 0 0 / 1", "d6", vec![DenyJump, Detour, Race]),
    ] {
        assert_eq!(themes(&classic(text), &[mv(word)], &NEVER), expected, "{word} in {text}");
    }
}

#[test]
fn positions_solved_together_have_the_only_moves_that_each_has_alone() {
    let mut found = 0;
    for puzzle in sample(40).into_iter().filter(|puzzle| walls_in_hand(&puzzle.start) == 1) {
        let mut positions = vec![puzzle.start];
        for own in puzzle.start.token_moves().iter() {
            let next = after(&puzzle.start, own);
            if next.winner().is_none() {
                positions.extend(next.token_moves().iter().map(|mv| after(&next, mv)));
            }
        }
        positions.retain(|position| position.winner().is_none());
        let together = only_moves(&positions, &NEVER);
        for position in positions {
            let alone = winning_moves(&position, &NEVER).filter(|moves| moves.len() == 1);
            let turn = together.iter().find(|turn| turn.position == position);
            assert_eq!(turn.map(|turn| vec![turn.mv]), alone, "{position}");
        }
        found += together.len();
    }
    assert!(found > 10, "{found}");
}

#[test]
fn a_wrong_move_is_refuted_and_the_right_one_is_not() {
    for puzzle in sample(6) {
        let (start, right) = (&puzzle.start, puzzle.solution[0]);
        assert_eq!(refute(start, right, &NEVER), None);
        let wrong = start.legal_moves().into_iter().rfind(|&mv| mv != right).unwrap();
        let refutation = refute(start, wrong, &NEVER).unwrap();
        let mut position = after(start, wrong);
        let expected = (!refutation.is_draw).then_some(position.turn());
        for mv in refutation.line {
            position.play(mv).unwrap();
        }
        assert_eq!(winner(&position), expected, "{wrong} in {}", puzzle.id);
    }
}

#[test]
fn what_cannot_be_solved_has_no_answer() {
    assert_eq!(winning_moves(&Position::start(Settings::new(RuleSet::Edge)), &NEVER), None);
    assert_eq!(compose(&built_in()[0].start, &AtomicBool::new(true)), None);
    assert_eq!(refute(&classic(LAST_STEP), mv("a1"), &NEVER), None);
}

#[test]
fn mining_finds_sound_puzzles_and_none_twice() {
    let (mut miner, mut found) = (Miner::new(1..=1, 0..=u16::MAX), 0);
    for seed in 0..200 {
        let game = seeded_game(Settings::new(RuleSet::Classic), seed);
        let Some(puzzle) = miner.mine(&game, &NEVER) else { continue };
        assert_sound(&puzzle);
        assert_eq!(miner.mine(&game, &NEVER), None);
        found += 1;
        if found == 3 {
            return;
        }
    }
    panic!("only {found} puzzles in 200 games");
}

/// Whether the strategist at a level leaves the solution at any of the player's turns.
fn misses(level: u8, puzzle: &Puzzle) -> bool {
    let mut ai = Ai::new(Kind::Strategist, Level::new(level).unwrap(), 0);
    let mut game = puzzle.game();
    for &mv in &puzzle.solution {
        let is_players = game.position().turn() == puzzle.start.turn();
        if is_players && ai.choose(&game, &Limits::infinite(), &NEVER) != Some(mv) {
            return true;
        }
        game.play(mv).unwrap();
    }
    false
}

#[test]
#[ignore = "a measurement, for docs/figures.md"]
fn how_many_each_level_misses() {
    for level in [4, 6, 8] {
        let mut by_band = [0; 5];
        for puzzle in built_in().iter().filter(|puzzle| misses(level, puzzle)) {
            by_band[usize::from(puzzle.rating.saturating_sub(500) / 400).min(4)] += 1;
        }
        println!("level {level} misses {by_band:?}, in bands of 400 from 500");
    }
}
