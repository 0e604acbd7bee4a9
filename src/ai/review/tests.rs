use std::sync::atomic::AtomicBool;

use super::{
    look::{Look, Outlook},
    weigh::weigh,
    *,
};
use crate::{
    ai::{Ai, Kind, Level, Limits},
    rules::{Game, Move, Notation, Record, RuleSet, Seat, Settings},
};

fn game(text: &str) -> Game {
    Record::read(text, Notation::Standard).unwrap().game().clone()
}

fn mv(word: &str) -> Move {
    word.parse().unwrap()
}

fn review_by(reviewer: &mut Reviewer, game: &Game) -> Vec<Judgement> {
    reviewer.review(game, &AtomicBool::new(false), &mut |_, _| {}).unwrap()
}

fn reviewer(nodes: u64, threads: usize) -> Reviewer {
    Reviewer::new(Some(Limits::nodes(nodes)), Some(threads))
}

fn review(text: &str, nodes: u64) -> Vec<Judgement> {
    review_by(&mut reviewer(nodes, 2), &game(text))
}

const MIDDLE_GAME: &str = "e2 e8 e3 e7 e4 e6 d3h c6h a1v e6v f4 d6 h7h";

/// Verdicts from made-up looks: Blue's chance after the played move, and after the other one.
fn verdicts(moves: &str, chances: &[(f32, f32)]) -> Vec<Verdict> {
    let game = game(moves);
    let outlook = |blue: f32, mv| Outlook {
        chances: [blue, 1.0 - blue, 0.0, 0.0],
        line: vec![mv],
        is_proven: false,
        score: 0,
        unrest: 0.0,
    };
    let look = |(turn, &(played, other)): (&crate::rules::Turn, _)| Look {
        played: Some(outlook(played, turn.mv)),
        other: Some(outlook(other, mv("a1h"))),
    };
    let looks: Vec<Look> = game.turns().iter().zip(chances).map(look).collect();
    let weighed = weigh(game.turns(), &Vec::from_iter(&looks));
    weighed.into_iter().map(|it| it.judgement.verdict).collect()
}

#[test]
fn a_later_finding_is_carried_back_to_the_move_that_had_a_way_out() {
    // Only the last search sees that Blue is lost, and by then Blue has no choice.
    let found = verdicts("e2 e8 e3 e7", &[(0.6, 0.6), (0.6, 0.95), (0.6, 0.05), (0.1, 0.6)]);
    assert_eq!(found, [Verdict::Blunder, Verdict::Best, Verdict::Best, Verdict::Best]);
}

#[test]
fn searches_that_differ_by_noise_alone_mark_nothing() {
    let found = verdicts("e2 e8 e3 e7", &[(0.55, 0.56), (0.5, 0.49), (0.55, 0.56), (0.5, 0.49)]);
    assert_eq!(found, [Verdict::Good; 4]);
}

#[test]
fn the_usual_first_moves_get_no_mark() {
    for opening in ["e2 e8 e3 e7 e4 e6", "[Rules edge] e1"] {
        for judgement in review(opening, 30_000) {
            assert!(!judgement.verdict.is_fault(), "{judgement:?}");
        }
    }
}

#[test]
fn the_chances_swing_only_where_a_move_is_blamed() {
    let moves = "e1 c10 e2 c9 e3 c8 e4 c7 c5h b7 e5 b6 e6 b5 e7 b4 e8 b3 e9 b2 e10 b1 out";
    let judgements = review(&format!("[Rules edge] {moves}"), 10_000);
    for pair in judgements.windows(2) {
        let own = pair[1].seat.index();
        let fall = pair[0].chances[own] - pair[1].chances[own];
        assert!((fall - pair[1].loss).abs() < 0.002, "{pair:#?}");
        // What answers one move best is what the next turn calls best.
        assert_eq!(pair[0].refutation.first(), Some(&pair[1].best), "{pair:#?}");
    }
    assert!(judgements.iter().any(|it| it.seat == Seat::Red && it.verdict >= Verdict::Mistake));
}

#[test]
fn a_review_is_the_same_on_any_threads_and_after_any_other() {
    let whole = game(MIDDLE_GAME);
    let fresh = review_by(&mut reviewer(3_000, 1), &whole);
    let mut used = reviewer(3_000, 3);
    review_by(&mut used, &game("e2 e8 e3 e7 e4 e6 d3h a1h"));
    assert_eq!(review_by(&mut used, &whole), fresh);
    let mut searches = 0;
    used.review(&whole, &AtomicBool::new(false), &mut |_, _| searches += 1);
    assert!(searches <= 3, "only the last position is looked at again, not {searches}");
}

#[test]
fn a_review_fills_in_as_it_goes_and_can_be_stopped() {
    let (whole, mut seen) = (game(MIDDLE_GAME), Vec::new());
    let report = &mut |judgements: Vec<Judgement>, share| seen.push((judgements.len(), share));
    reviewer(2_000, 1).review(&whole, &AtomicBool::new(false), report);
    assert_eq!(Vec::from_iter(seen[..3].iter().map(|&(turns, _)| turns)), [1, 2, 3]);
    assert!(seen.len() > whole.turns().len() + 1, "some turns get a longer look");
    assert!(seen.is_sorted_by(|a, b| a.1 < b.1) && seen[seen.len() - 1].1 <= 1.0);
    assert_eq!(reviewer(u64::MAX, 2).review(&whole, &AtomicBool::new(true), &mut |_, _| {}), None);
}

#[test]
fn every_line_can_be_played_and_has_its_reasons() {
    for text in [MIDDLE_GAME, "[Players 4] e2 a8h resign h5 a1h d1h", "[Rules edge] pass pass e1"] {
        let whole = game(text);
        for judgement in review(text, 1_000) {
            let (before, after) =
                (whole.rewound(judgement.turn), whole.rewound(judgement.turn + 1));
            assert_eq!(judgement.line[0], judgement.best);
            assert_eq!(before.playable(&judgement.line), judgement.line);
            assert_eq!(after.playable(&judgement.refutation), judgement.refutation);
            assert_eq!(
                judgement.reasons(before.position()).is_empty(),
                !judgement.verdict.is_fault()
            );
        }
    }
}

#[test]
fn a_resignation_is_no_mistake_and_makes_none_of_the_move_before() {
    let (resigned, unfinished) = (review("e2 e8 resign", 2_000), review("e2 e8", 2_000));
    assert_eq!((resigned[2].verdict, resigned[2].is_judged), (Verdict::Good, false));
    assert!((resigned[1].chances[0] - unfinished[1].chances[0]).abs() < 0.1);
}

#[test]
fn a_resignation_out_of_turn_leaves_every_line_playable() {
    let mut whole = game("[Players 3] e2");
    whole.resign(Seat::Green).unwrap();
    for word in ["a8h", "e3"] {
        whole.play(mv(word)).unwrap();
    }
    let judgements = review_by(&mut reviewer(500, 1), &whole);
    let before = game("[Players 3] e2 a8h");
    assert_eq!(judgements[2].played, Move::Resign);
    assert_eq!(before.playable(&judgements[1].refutation), judgements[1].refutation);
}

#[test]
fn a_lost_race_is_explained_by_its_steps() {
    let text = "[Position \"/ / a6 i4 / 0 0 / 1\"] b6 i3";
    let blunder = &review(text, 1_000)[0];
    let effect = |word, own_steps| Effect {
        mv: mv(word),
        seat: Seat::Blue,
        own_steps,
        rival: Seat::Red,
        rival_steps: 0,
    };
    let reasons = [
        Reason::MissesWin { best: mv("a7") },
        Reason::AllowsWin { winner: Seat::Red },
        Reason::Played(effect("b6", 0)),
        Reason::Better(effect("a7", -1)),
    ];
    assert_eq!(blunder.reasons(game(text).start()), reasons);
    assert_eq!(blunder.refutation, [mv("i3"), mv("b7"), mv("i2"), mv("b8"), mv("i1")]);
}

#[test]
fn the_wall_that_a_move_allows_is_named_with_its_cost() {
    // Blue is in a corridor that a7h would shut, unless Blue is out of it first.
    let text = "[Position \"/ a4a6 / a7 i6 / 1 1 / 1\"] a6";
    let before = *game(text).start();
    let made_up = Judgement {
        verdict: Verdict::Blunder,
        best: mv("a8"),
        refutation: vec![mv("a7h")],
        is_proven: false,
        is_best_proven: false,
        ..review(text, 100).remove(0)
    };
    let Move::Wall(wall) = mv("a7h") else { unreachable!() };
    let allowed = Reason::AllowsWall { by: Seat::Red, wall, steps: 8, steps_after_best: Some(0) };
    let reasons = made_up.reasons(&before);
    assert_eq!(reasons[0], allowed);
    assert_eq!(reasons[3], Reason::WallsLeft { own: 1, rival: Seat::Red, rivals: 1 });
    let blocked = Judgement { best: mv("b7h"), ..made_up }.reasons(&before);
    assert!(matches!(blocked[0], Reason::AllowsWall { steps_after_best: None, .. }));
}

#[test]
fn a_wall_is_not_blamed_on_a_move_for_harm_that_later_walls_bring_about() {
    let text = "e2 e8 e3 e7 e4 e6 a1h";
    let made_up = Judgement {
        verdict: Verdict::Mistake,
        best: mv("f3h"),
        refutation: ["f6h", "e5v", "d6h"].map(mv).to_vec(),
        ..review(text, 100).remove(6)
    };
    let reasons = made_up.reasons(game(text).rewound(6).position());
    assert!(!reasons.iter().any(|it| matches!(it, Reason::AllowsWall { .. })), "{reasons:?}");
}

#[test]
fn a_quiet_mistake_is_explained_by_where_the_two_lines_lead() {
    let made_up = Judgement {
        verdict: Verdict::Mistake,
        best: mv("e2"),
        line: ["e2", "e8", "e3", "e7"].map(mv).to_vec(),
        refutation: ["e8", "h1h", "e7"].map(mv).to_vec(),
        ..review("a1h", 100).remove(0)
    };
    let played = reasons::Standing { steps: [8, 7], walls: [8, 10] };
    let better = reasons::Standing { steps: [6, 7], walls: [10, 10] };
    let leads_to = Reason::LeadsTo { turns: 2, rival: Seat::Red, played, better };
    assert_eq!(made_up.reasons(game("a1h").start())[0], leads_to);
}

#[test]
fn a_summary_has_each_players_own_faults() {
    let judgements = review("[Position \"/ / a6 i4 / 0 0 / 1\"] a7 i3 b7 i2 b8 i1", 1_000);
    let [blue, red] = [Seat::Blue, Seat::Red].map(|seat| SeatSummary::of(seat, &judgements));
    assert_eq!((blue.blunders, blue.turning_point), (1, Some(2)));
    assert_eq!((red.accuracy, red.blunders, red.turning_point), (Some(1.0), 0, None));
    assert!(blue.accuracy.unwrap() < 0.3);
    assert_eq!(SeatSummary::of(Seat::Red, &judgements[..1]).accuracy, None);
}

#[test]
fn a_try_is_held_to_what_the_review_found() {
    let judge = |text: &str, best_chance| {
        judge_last_move(&game(text), best_chance, &Limits::nodes(2_000), &AtomicBool::new(false))
    };
    let race = "[Position \"/ / a6 i4 / 0 0 / 1\"]";
    assert_eq!(judge(&format!("{race} a7"), 1.0), Some(Verdict::Best));
    assert_eq!(judge(&format!("{race} a5"), 1.0), Some(Verdict::Blunder));
    assert_eq!(judge(&format!("{race} resign"), 1.0), Some(Verdict::Blunder));
    assert_eq!(judge("e2", 1.0), Some(Verdict::Blunder), "the review saw a win");
}

#[test]
fn the_end_of_a_game_for_four_is_judged_without_regard_to_manners() {
    let settings = Settings::new(RuleSet::Edge).with_players(4).unwrap();
    let (mut played, mut runner) = (Game::new(settings), Ai::new(Kind::Runner, Level::MAX, 1));
    let (limits, never) = (Limits::nodes(200), AtomicBool::new(false));
    while played.turns().len() < 28 {
        played.play(runner.choose(&played, &limits, &never).unwrap()).unwrap();
    }
    let set_up = Game::from_text(settings, &played.position().to_string()).unwrap();
    assert_eq!(Look::at(&played, None, &limits, &never), Look::at(&set_up, None, &limits, &never));
    let hint = |game| advise(game, &limits, &never).unwrap().chances;
    assert_ne!(hint(&played), hint(&set_up));
}
