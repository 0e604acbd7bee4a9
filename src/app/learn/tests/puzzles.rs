//! Solving puzzles, choosing them, and making them from mistakes.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use super::{NEVER, mv, play, settle};
use crate::{
    ai::{
        Limits, Reviewer,
        puzzle::{Puzzle, built_in, winning_moves},
    },
    app::{
        ProfileCommand,
        learn::{
            Miss, Occasion, Pick, Sitting, Stage, Subject, new_puzzles_from,
            race::{LONGEST_RACE, leader},
            trainer,
        },
    },
    rules::{Game, Move, RuleSet, Seat, Settings},
    store::profiles::{Day, Learning, OwnPuzzle, PuzzleAttempt},
};

const TODAY: Day = Day(20_000);

/// Puzzles of several moves, with few enough walls in hand to be refuted at once.
fn quick_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    built_in().iter().filter(|puzzle| {
        let walls: u8 = puzzle.start.seats().map(|seat| puzzle.start.walls_left(seat)).sum();
        puzzle.solution.len() >= 3 && walls <= 1
    })
}

fn sit(puzzle: &'static Puzzle) -> Sitting {
    Sitting::at_puzzle(Pick::BuiltIn(puzzle, Occasion::New))
}

fn wrong_move(puzzle: &Puzzle) -> Move {
    puzzle.start.legal_moves().into_iter().find(|&mv| mv != puzzle.solution[0]).unwrap()
}

fn solve(sitting: &mut Sitting, puzzle: &Puzzle) {
    for &mv in puzzle.solution.iter().step_by(2) {
        play(&mut sitting.exercise, mv);
    }
    assert_eq!(*sitting.exercise.stage(), Stage::Solved, "{}", puzzle.id);
}

/// Tells a profile the news, and gives whether each attempt in it was a success.
fn record(sitting: &mut Sitting, learning: &mut Learning) -> Vec<bool> {
    let mut results = Vec::new();
    for news in sitting.take_news(TODAY) {
        match news {
            ProfileCommand::AttemptPuzzle(attempt) => {
                learning.record_attempt(&attempt);
                results.push(attempt.is_solved);
            }
            ProfileCommand::SolveDaily(day) => assert!(learning.daily_solved.insert(day)),
            _ => panic!("a puzzle is no lesson"),
        }
    }
    results
}

fn attempt(learning: &mut Learning, pick: &Pick, is_solved: bool, day: i32) {
    let difficulty = if let Pick::BuiltIn(puzzle, _) = pick { Some(puzzle.rating) } else { None };
    learning.record_attempt(&PuzzleAttempt { id: pick.id(), difficulty, is_solved, day: Day(day) });
}

#[test]
fn every_built_in_puzzle_can_be_solved_and_counts_once() {
    for puzzle in built_in() {
        let (mut sitting, mut learning) = (sit(puzzle), Learning::default());
        assert!(record(&mut sitting, &mut learning).is_empty());
        solve(&mut sitting, puzzle);
        // What is left on the board is a win that can be counted, unless that is very far off.
        let shown = sitting.exercise.shown();
        let is_long = shown.turns().len() == puzzle.solution.len() + LONGEST_RACE;
        assert!(leader(shown.position()) == puzzle.start.turn() || is_long, "{}", puzzle.id);
        assert_eq!(record(&mut sitting, &mut learning), [true]);
        assert!(record(&mut sitting, &mut learning).is_empty());
    }
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_counts_at_once() {
    let mut losses = 0;
    for puzzle in quick_puzzles().take(20) {
        let (mut sitting, mut learning) = (sit(puzzle), Learning::default());
        let stage = play(&mut sitting.exercise, wrong_move(puzzle));
        let Stage::Refuted(miss, reasons) = stage else { panic!("{stage:?} in {}", puzzle.id) };
        assert!(!reasons.is_empty() && sitting.exercise.shown().turns().len() >= 2);
        if let Miss::Loses { rival, .. } = miss {
            let end = sitting.exercise.shown().position();
            let has_a_win = winning_moves(end, &NEVER).is_some_and(|wins| !wins.is_empty());
            assert!(end.winner() == Some(rival) || has_a_win == (end.turn() == rival));
            losses += usize::from(end.winner().unwrap_or(leader(end)) == rival);
        }
        assert_eq!(record(&mut sitting, &mut learning), [false]);
        assert!(learning.puzzle_rating.rounded() <= Learning::default().puzzle_rating.rounded());
        sitting.exercise.retry();
        solve(&mut sitting, puzzle);
        assert!(record(&mut sitting, &mut learning).is_empty());
    }
    assert!(losses >= 5, "only {losses} refutations end in a plain loss");
}

#[test]
fn a_search_that_is_stopped_accepts_nothing() {
    let puzzle = quick_puzzles().next().unwrap();
    let mut exercise = sit(puzzle).exercise;
    exercise.play(wrong_move(puzzle));
    let question = exercise.question().unwrap();
    assert_eq!(question.rule(&Limits::default(), &AtomicBool::new(true)), None);
}

#[test]
fn the_solution_is_shown_from_where_the_player_is_and_counts_as_a_miss() {
    let puzzle = quick_puzzles().next().unwrap();
    let mut sitting = sit(puzzle);
    sitting.exercise.play(puzzle.solution[0]);
    sitting.exercise.reveal();
    settle(&mut sitting.exercise);
    let shown: Vec<Move> = sitting.exercise.shown().turns().iter().map(|turn| turn.mv).collect();
    assert_eq!(*sitting.exercise.stage(), Stage::Revealed);
    assert!(shown.starts_with(&puzzle.solution));
    assert_eq!(record(&mut sitting, &mut Learning::default()), [false]);
}

#[test]
fn puzzles_follow_the_rating_and_none_comes_twice() {
    let ratings_met = |is_solved| {
        let (mut learning, mut ids, mut ratings) = (Learning::default(), BTreeSet::new(), 0);
        for luck in 0..20 {
            let pick = trainer::next(&learning, Day(0), None, luck).unwrap();
            let Pick::BuiltIn(puzzle, Occasion::New) = pick else { panic!("{pick:?}") };
            assert!(ids.insert(puzzle.id));
            ratings += u32::from(puzzle.rating);
            attempt(&mut learning, &pick, is_solved, 0);
        }
        ratings / 20
    };
    assert!(ratings_met(true) > ratings_met(false) + 300);
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_known() {
    let (mut learning, mut days) = (Learning::default(), Vec::new());
    let missed = Pick::BuiltIn(&built_in()[0], Occasion::Again);
    attempt(&mut learning, &missed, false, 0);
    attempt(&mut learning, &Pick::BuiltIn(&built_in()[1], Occasion::New), true, 0);
    for day in 0..40 {
        let pick = trainer::next(&learning, Day(day), None, 0).unwrap();
        if !matches!(pick, Pick::BuiltIn(_, Occasion::New)) {
            assert_eq!(pick, missed);
            days.push(day);
            attempt(&mut learning, &pick, true, day);
        }
    }
    assert_eq!(days, [1, 4, 14]);
}

#[test]
fn practice_takes_turns_with_new_puzzles_and_the_puzzles_never_run_out() {
    let mut learning = Learning::default();
    for puzzle in &built_in()[..2] {
        attempt(&mut learning, &Pick::BuiltIn(puzzle, Occasion::New), false, 0);
    }
    let first = trainer::next(&learning, TODAY, None, 0).unwrap();
    assert!(matches!(first, Pick::BuiltIn(_, Occasion::Again)));
    let second = trainer::next(&learning, TODAY, Some(&first), 0).unwrap();
    assert!(matches!(second, Pick::BuiltIn(_, Occasion::New)));
    for puzzle in built_in() {
        attempt(&mut learning, &Pick::BuiltIn(puzzle, Occasion::New), true, 0);
    }
    assert!(trainer::next(&learning, Day(0), None, 0).is_some());
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone_and_is_remembered() {
    let of = |day| trainer::daily(Day(day)).unwrap().id();
    assert_eq!(BTreeSet::from_iter((20_000..20_030).map(of)).len(), 30);
    assert_ne!(of(i32::MIN), of(i32::MIN + 1));
    let (mut sitting, mut learning) =
        (Sitting::at_daily_puzzle(TODAY).unwrap(), Learning::default());
    let &Subject::Puzzle(Pick::BuiltIn(puzzle, _)) = sitting.subject() else { unreachable!() };
    assert_eq!(puzzle.id.to_string(), of(TODAY.0));
    solve(&mut sitting, puzzle);
    record(&mut sitting, &mut learning);
    assert_eq!(learning.daily_solved, BTreeSet::from([TODAY]));
}

#[test]
fn a_reviewed_mistake_becomes_a_puzzle_that_any_good_move_solves() {
    // Blue throws a won race away. Both b6 and a7 keep it.
    let mut game =
        Game::from_text(Settings::new(RuleSet::Classic), "a8 / / a6 i6 / 0 0 / 1").unwrap();
    game.play(mv("a5")).unwrap();
    let mut reviewer = Reviewer::new(Some(Limits::nodes(20_000)), Some(1));
    let judgements = reviewer.review(&game, &NEVER, &mut |_, _| {}).unwrap();
    let mut learning = Learning::default();
    assert_eq!(new_puzzles_from(&game, &judgements, Seat::Red, &learning), []);
    learning.own_puzzles = new_puzzles_from(&game, &judgements, Seat::Blue, &learning);
    assert_eq!(learning.own_puzzles.len(), 1);
    assert_eq!(new_puzzles_from(&game, &judgements, Seat::Blue, &learning), []);
    // One that cannot be read is passed over.
    learning.own_puzzles.push(OwnPuzzle { id: "own-damaged".into(), text: "{".into() });

    for better in ["b6", "a7"] {
        let mut sitting = Sitting::at_trainer(&learning, TODAY, 0).unwrap();
        assert_eq!(sitting.exercise.shown().position(), game.start());
        let stage = play(&mut sitting.exercise, mv("a5"));
        assert!(matches!(stage, Stage::Refuted(Miss::Repeated(_), _)), "{stage:?}");
        sitting.exercise.retry();
        assert_eq!(play(&mut sitting.exercise, mv(better)), Stage::Solved);
        let mut later = learning.clone();
        assert_eq!(record(&mut sitting, &mut later), [false]);
        assert_eq!(later.puzzle_rating, learning.puzzle_rating);
    }
}
