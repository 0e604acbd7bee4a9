//! Plays every lesson, and has the solver confirm what each claims.

use super::{NEVER, mv, play, settle};
use crate::{
    ai::{after, puzzle::winning_moves},
    app::{
        ProfileCommand,
        learn::{Choice, Goal, LESSONS, Miss, Sitting, Stage, crowd::Crowd, next_lesson, race::*},
    },
    rules::{Move, Position, Seat},
    store::profiles::{Day, Learning},
};

/// A step by the id of its message, such as `walls-2`.
pub(super) fn step(name: &str) -> Sitting {
    let (id, number) = name.split_once('-').unwrap();
    let lesson = LESSONS.iter().position(|lesson| lesson.id == id).unwrap();
    Sitting::at_lesson(lesson, number.parse::<usize>().unwrap() - 1).expect(name)
}

pub(super) fn start(name: &str) -> Position {
    *step(name).exercise.shown().position()
}

fn wins(position: &Position) -> Vec<Move> {
    winning_moves(position, &NEVER).unwrap()
}

/// Asks to be shown each move, and plays it.
fn follow_advice(sitting: &mut Sitting) {
    let exercise = &mut sitting.exercise;
    for choice in exercise.choices() {
        exercise.choose(choice);
    }
    for _ in 0..20 {
        exercise.reveal();
        settle(exercise);
        if let Stage::Advised(Some(advice)) = *exercise.stage() {
            play(exercise, advice);
        }
    }
}

#[test]
fn the_whole_course_can_be_played_and_each_lesson_ends_in_a_win() {
    let (mut learning, mut sitting, mut steps) = (Learning::default(), Sitting::at_lesson(0, 0), 0);
    while let Some(mut current) = sitting {
        follow_advice(&mut current);
        assert_eq!(*current.exercise.stage(), Stage::Solved, "{:?}", current.subject());
        for news in current.take_news(Day(0)) {
            let ProfileCommand::FinishLesson(id) = news else { panic!("a lesson is no puzzle") };
            assert_eq!(current.exercise.shown().position().winner(), Some(Seat::Blue), "{id}");
            assert_eq!(LESSONS[next_lesson(&learning).unwrap()].id, id);
            learning.lessons.insert(id);
        }
        assert!(current.take_news(Day(0)).is_empty());
        sitting = current.next(&learning, Day(0), 0);
        steps += 1;
    }
    assert_eq!(steps, LESSONS.iter().map(|lesson| lesson.steps.len()).sum::<usize>());
    assert_eq!(next_lesson(&learning), None);
}

#[test]
fn every_step_can_be_got_wrong_and_a_win_takes_just_the_moves_that_win() {
    for lesson in &LESSONS {
        for (index, part) in lesson.steps.iter().enumerate() {
            let name = format!("{}-{}", lesson.id, index + 1);
            let (position, mut exercise) = (start(&name), step(&name).exercise);
            let is_solvable = matches!(part.goal, Goal::Win | Goal::KeepWin);
            let winning = winning_moves(&position, &NEVER).filter(|_| is_solvable);
            let mut misses = 0;
            for choice in exercise.choices() {
                exercise.choose(choice);
                misses += usize::from(matches!(exercise.stage(), Stage::Missed(_)));
                exercise.restart();
            }
            // Every fifth wall is enough to meet each kind of answer.
            for (number, mv) in position.legal_moves().into_iter().enumerate() {
                if matches!(mv, Move::Wall(_)) && number % 5 != 0 {
                    continue;
                }
                let is_miss =
                    matches!(play(&mut exercise, mv), Stage::Missed(_) | Stage::Refuted(..));
                if let Some(winning) = &winning {
                    assert_eq!(is_miss, !winning.contains(&mv), "{mv} in {name}");
                }
                misses += usize::from(is_miss);
                exercise.restart();
            }
            assert!(misses > 0, "nothing is wrong in {name}");
        }
    }
}

#[test]
fn a_wrong_try_is_answered_with_its_reason() {
    let red = Seat::Red;
    let Move::Wall(threat) = mv("f6h") else { unreachable!() };
    for (name, tried, reason, answer) in [
        ("moving-2", "e3", Miss::NoNearer, None),
        ("saving-1", "a1h", Miss::NeedsToken, None),
        ("jumping-2", "e4", Miss::SmallGain, None),
        ("walls-1", "b3", Miss::NeedsWall, None),
        ("walls-2", "b1h", Miss::SmallDelay { rival: red, steps: 1 }, None),
        ("walls-3", "e5h", Miss::NotSealed, None),
        ("strong-2", "f3h", Miss::OwnCost(5), None),
        ("behind-2", "a1h", Miss::ThreatStands(threat), Some("f6h")),
        ("behind-2", "e6h", Miss::OtherWay, None),
        ("token-1", "d4", Miss::GivesJump, Some("d3")),
        ("four-2", "a5h", Miss::TooFewSlowed, None),
        ("behind-3", "d6", Miss::Loses { mv: mv("d6"), rival: red }, Some("d6h")),
        ("four-3", "d6", Miss::Loses { mv: mv("d6"), rival: Seat::Yellow }, Some("b7")),
    ] {
        let mut exercise = step(name).exercise;
        let (Stage::Missed(miss) | Stage::Refuted(miss, _)) = play(&mut exercise, mv(tried)) else {
            panic!("{tried} is accepted in {name}");
        };
        assert_eq!(miss, reason, "{name}");
        assert_eq!(exercise.shown().turns().get(1).map(|turn| turn.mv), answer.map(mv), "{name}");
        exercise.retry();
        assert_eq!(*exercise.shown().position(), start(name));
    }
    let mut exercise = step("race-3").exercise;
    exercise.choose(Choice::Seat(red));
    assert_eq!(*exercise.stage(), Stage::Missed(Miss::NotTheLeader { seat: red, steps: 5 }));
}

#[test]
fn an_illegal_try_or_a_resignation_is_no_miss() {
    let mut exercise = step("moving-2").exercise;
    for tried in ["d4", "a1h", "resign"] {
        assert_eq!(play(&mut exercise, mv(tried)), Stage::Asking);
    }
    assert!(!exercise.has_missed() && exercise.shown().turns().is_empty());
}

#[test]
fn the_move_that_a_tip_describes_is_right() {
    for (name, moves) in [
        ("moving-2", "c3"),
        ("moving-3", "d2"),
        ("moving-4", "d4 e4 e5 e6 e7"),
        ("jumping-2", "c4"),
        ("jumping-3", "d3 d5 d6 d7"),
        ("walls-1", "e4h"),
        ("walls-2", "c3v"),
        ("walls-3", "a4h"),
        ("walls-4", "c2h"),
        ("edges-1", "e1"),
        ("edges-3", "out"),
        ("edges-4", "e1 e2 e3 e4"),
        ("race-4", "f1h"),
        ("strong-1", "c4v"),
        ("strong-2", "e4v"),
        ("strong-3", "b4v"),
        ("saving-2", "g2"),
        ("saving-3", "a1h"),
        ("saving-4", "d1 e1 e2 f1h"),
        ("behind-2", "f4h"),
        ("behind-3", "d4h"),
        ("route-1", "a2h"),
        ("route-2", "f3h"),
        ("route-3", "f3h"),
        ("groove-1", "f4v"),
        ("groove-2", "e6h"),
        ("groove-3", "a6v"),
        ("token-1", "c3"),
        ("token-2", "c4"),
        ("token-3", "c4 d5"),
        ("four-2", "d2v"),
        ("four-3", "a1v d6 d7 out"),
    ] {
        let mut exercise = step(name).exercise;
        for word in moves.split(' ') {
            let turns = exercise.shown().turns().len();
            let stage = play(&mut exercise, mv(word));
            let has_gone_on = stage == Stage::Asking && exercise.shown().turns().len() > turns;
            assert!(stage == Stage::Solved || has_gone_on, "{word} in {name}: {stage:?}");
        }
    }
}

#[test]
fn the_solver_confirms_what_the_lessons_say() {
    // Running is not enough.
    for name in ["walls-4", "race-1", "race-4", "strong-3", "saving-2", "saving-4"] {
        let mut position = start(name);
        while position.winner().is_none() {
            position.apply(advance(&position));
        }
        assert_eq!(position.winner(), Some(Seat::Red), "{name}");
    }
    assert_eq!(wins(&start("race-1")), []);
    // A tie goes to the mover, and whoever is ahead may just run.
    for name in ["race-3", "saving-1"] {
        assert!(wins(&start(name)).contains(&advance(&start(name))), "{name}");
    }
    // Only a jump makes up the missing step.
    for name in ["jumping-3", "token-2", "token-3"] {
        assert!(leader(&start(name)) == Seat::Red && !wins(&start(name)).is_empty(), "{name}");
    }
    assert_eq!(wins(&start("strong-3")), [mv("b4v")]);
    // It is too early for any wall, and later only the wall will do.
    for name in ["saving-2", "saving-4"] {
        assert!(wins(&start(name)).iter().all(|mv| matches!(mv, Move::Token(_))), "{name}");
    }
    assert_eq!(wins(&start("saving-3")), [mv("a1h")]);
    // The leader who just runs is caught by a wall.
    for name in ["behind-2", "behind-3", "route-1", "route-3", "groove-2", "groove-3"] {
        let winning = wins(&start(name));
        assert!(leader(&start(name)) == Seat::Blue && !winning.is_empty(), "{name}");
        assert!(winning.iter().all(|mv| matches!(mv, Move::Wall(_))), "{name}");
    }
    let among_four = start("four-3");
    let mut winning = among_four.legal_moves();
    winning.retain(|&mv| Crowd::against(Seat::Blue).is_won(&after(&among_four, mv)));
    assert_eq!(winning, [mv("a1v")]);
}
