//! What the strategist says of a position: its best moves, its chances and its proofs.

use std::sync::atomic::AtomicBool;

use quoridor::{
    ai::{Analysis, Kind, Limits, Proof},
    rules::{Game, Move, RuleSet, Seat, Settings, Space, Wall},
};

use super::{ai, choose, classic, play_out, played};

/// About what a search covers in 100 ms.
const NODES_IN_100_MS: u64 = 100_000;

fn analyse(game: &Game, count: usize, nodes: u64) -> Analysis {
    let mut ai = ai(Kind::Strategist, 10, 0);
    ai.analyse(game, count, &Limits::nodes(nodes), &AtomicBool::new(false), |_| {}).unwrap()
}

fn self_play(settings: Settings, seed: u64) -> Game {
    let mut ais = [0, 1, 2, 3].map(|seat| ai(Kind::Strategist, 5, seed * 4 + seat));
    play_out(Game::new(settings.with_repetition(true)), &mut ais, 100)
}

fn mirrored(mv: Move, size: u8) -> Move {
    match mv {
        Move::Token(to) => Move::Token(Space::new(size - 1 - to.column(), to.row()).unwrap()),
        Move::Wall(wall) => {
            let (column, row) = (size - 2 - wall.space().column(), wall.space().row());
            Move::Wall(Wall::new(column, row, wall.orientation()).unwrap())
        }
        other => other,
    }
}

#[test]
fn a_position_and_its_mirror_image_get_the_same_evaluation() {
    for settings in [classic(), Settings::new(RuleSet::Edge)] {
        let (whole, size) = (self_play(settings, 1), settings.size());
        let (mut game, mut image) = (Game::new(settings), Game::new(settings));
        for turn in whole.turns() {
            let (own, other) = (analyse(&game, 2, 500), analyse(&image, 2, 500));
            for (own, other) in own.candidates.iter().zip(&other.candidates) {
                assert_eq!((own.score, own.chances), (other.score, other.chances));
                if game.position() != image.position() {
                    let line: Vec<_> = own.line.iter().map(|&mv| mirrored(mv, size)).collect();
                    assert_eq!(line, other.line);
                }
            }
            game.play(turn.mv).unwrap();
            image.play(mirrored(turn.mv, size)).unwrap();
        }
    }
}

#[test]
fn solved_endgames_get_their_result_and_exactly_their_winning_moves() {
    let rows = include_str!("endgames.tsv").lines().filter(|row| !row.starts_with('#'));
    for row in rows {
        let mut fields = row.split('\t');
        let game = Game::from_text(classic(), fields.next().unwrap()).unwrap();
        let is_won = fields.next() == Some("win");
        let winning: Vec<&str> = fields.next().unwrap_or("").split_whitespace().collect();
        let chance = analyse(&game, 1, NODES_IN_100_MS).best().chance(game.position().turn());
        assert!(if is_won { chance > 0.99 } else { chance < 0.01 }, "{chance} in {row}");
        if !is_won {
            continue;
        }
        let chosen = choose(&mut ai(Kind::Strategist, 10, 0), &game, NODES_IN_100_MS);
        assert!(winning.contains(&chosen.to_string().as_str()), "{chosen} in {row}");
        let mut all = analyse(&game, 200, NODES_IN_100_MS).candidates;
        all.retain(|candidate| matches!(candidate.proof, Some(Proof::Win { .. })));
        let mut found: Vec<String> = all.iter().map(|win| win.mv.to_string()).collect();
        found.sort();
        assert_eq!(found, winning);
    }
}

#[test]
fn a_player_who_only_passes_is_beaten() {
    let openings = ["g1 e10 g2 f6h g3 e9", "e1 e10 e2 e8h e3 d10", "c1 h10 c2 g5h c3 h9", "f1 f10"];
    for opening in openings {
        for is_repetition_on in [false, true] {
            let settings = Settings::new(RuleSet::Edge).with_repetition(is_repetition_on);
            let mut game = played(Game::new(settings), opening);
            let mut red = ai(Kind::Strategist, 10, 1);
            while game.outcome().is_none() && game.turns().len() < 100 {
                let is_blue = game.position().turn() == Seat::Blue;
                game.play(if is_blue { Move::Pass } else { choose(&mut red, &game, 5_000) })
                    .unwrap();
            }
            assert_eq!(game.position().winner(), Some(Seat::Red), "{:?}", game.turns());
        }
    }
}

#[test]
fn a_repetition_is_a_draw_only_where_the_rules_say_so() {
    // Red is far ahead, and Blue's a2 would bring up the first position for the third time.
    for walls in ["0 0", "1 1", "0 6"] {
        for (is_repetition_on, moves, chance) in [
            (true, "e2 a3 e3 a2 e2 a3 e3", 0.5),
            (true, "e2 a3 e3", 0.0),
            (false, "e2 a3 e3 a2 e2 a3 e3", 0.0),
        ] {
            let settings = classic().with_repetition(is_repetition_on);
            let text = format!("/ / a2 e3 / {walls} / 2");
            let game = played(Game::from_text(settings, &text).unwrap(), moves);
            let stated = analyse(&game, 1, 5_000).best().chance(Seat::Blue);
            assert!((stated - chance).abs() < 0.2, "{stated} after {moves} with {walls}");
        }
    }
}

#[test]
fn having_the_turn_does_not_raise_a_players_chances_among_four() {
    let settings = Settings::new(RuleSet::Edge).with_players(4).unwrap().with_size(12).unwrap();
    let (mut gain, mut turns) = (0.0, 0.0);
    for seed in 0..3 {
        let game = self_play(settings, seed);
        let chances: Vec<_> =
            (0..40).map(|turn| analyse(&game.rewound(turn), 1, 300).best().chances).collect();
        for turn in 1..39 {
            let mover = game.turns()[turn].seat.index();
            gain +=
                chances[turn][mover] - (chances[turn - 1][mover] + chances[turn + 1][mover]) / 2.0;
            turns += 1.0;
        }
    }
    assert!(f32::abs(gain / turns) < 0.01, "{}", gain / turns);
}

#[test]
fn the_best_moves_come_with_legal_lines_as_the_search_deepens() {
    for (players, threads) in [(2, 1), (2, 3), (4, 1), (4, 3)] {
        let game = self_play(classic().with_players(players).unwrap(), 2).rewound(14);
        let (mut ai, mut reports) = (ai(Kind::Runner, 1, 0), Vec::new());
        ai.set_threads(threads);
        let keep = |analysis: &Analysis| reports.push(analysis.clone());
        let last = ai.analyse(&game, 4, &Limits::nodes(8_000), &AtomicBool::new(false), keep);
        assert_eq!(last.as_ref(), reports.last());
        assert!(reports.len() >= 2 && reports.is_sorted_by_key(|analysis| analysis.nodes));
        for analysis in &reports {
            let moves: Vec<Move> =
                analysis.candidates.iter().map(|candidate| candidate.mv).collect();
            assert_eq!(moves.len(), 4);
            for (place, candidate) in analysis.candidates.iter().enumerate() {
                assert!(
                    !moves[..place].contains(&candidate.mv) && candidate.line[0] == candidate.mv
                );
                assert!((candidate.chances.iter().sum::<f32>() - 1.0).abs() < 1e-3);
                let mut position = *game.position();
                for &mv in &candidate.line {
                    position.play(mv).unwrap();
                }
            }
        }
        assert!(last.unwrap().best().line.len() > 1);
    }
}

#[test]
fn a_race_on_the_largest_board_is_solved_to_the_turn_within_a_few_nodes() {
    let settings = Settings::new(RuleSet::Edge).with_size(12).unwrap().with_walls(0).unwrap();
    let analysis = analyse(&Game::new(settings), 1, 100);
    let best = analysis.best();
    let turns = Some(best.line.len() as u16);
    assert!([Proof::Win { turns }, Proof::Loss { turns }].contains(&best.proof.unwrap()));
    assert_eq!(best.line.last(), Some(&Move::Out));
}

#[test]
fn analysis_ignores_the_turn_clock() {
    let game = Game::new(classic().with_clock(Some(5)).unwrap());
    let limits = Limits::movetime(std::time::Duration::from_millis(2_800));
    let analysis =
        ai(Kind::Strategist, 10, 0).analyse(&game, 1, &limits, &AtomicBool::new(false), |_| {});
    assert!(analysis.unwrap().elapsed.as_millis() > 2_600);
}
