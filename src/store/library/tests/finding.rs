//! Searching and exploring.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::rules::{Game, Move, Position, RuleSet, Seat};

#[test]
fn each_search_and_filter_finds_just_its_games() {
    let mut shelf = Shelf::holding(
        r#"[Title "1"] [Blue "Ann"] [Red "Bo Lee"] e2 resign
[Title "2"] [Blue "Bo Lee"] [Red "ANN"] [Event "Spring Cup"] e2 1-0
[Title "3"] [Blue "Anna"] [Red "Ann"] e2 1-0
[Title "4"] [Blue "Éva"] [Red "Ann"] [Rules edge] e1 1/2-1/2
[Title "5"] [Players 4] [Yellow "Éva"] e2"#,
    );
    shelf.write("studies/a.txt", "[Title \"6\"] e2");
    let old = std::time::SystemTime::now() - Duration::from_hours(48);
    let study = fs::File::options().write(true).open(shelf.home.path().join("studies/a.txt"));
    study.unwrap().set_modified(old).unwrap();
    let text = |text: &str| Query { text: text.to_owned(), ..Query::default() };
    let result = |words, result| Query { result: Some(result), ..text(words) };
    let cases = [
        (text(" "), "1 2 3 4 5 6"),
        (text("ann"), "1 2 3 4"),
        (text("éVA"), "4 5"),
        (text("ann V  bo lee"), "1 2"),
        (text("ann v"), "1 2 3 4"),
        (text("bo, cup"), "2"),
        (text("5"), "5"),
        (text("nobody"), ""),
        (result("ann", ResultFilter::PlayerWon), "1"),
        (result("ann", ResultFilter::PlayerLost), "2 3"),
        (result("bo v ann", ResultFilter::PlayerWon), "2"),
        (result("", ResultFilter::WonBy(Seat::Blue)), "1 2 3"),
        (result("", ResultFilter::Drawn), "4"),
        (result("", ResultFilter::Unfinished), "5 6"),
        (Query { board: Some(BoardFilter::Rules(RuleSet::Edge)), ..text("") }, "4"),
        (Query { board: Some(BoardFilter::Players(4)), ..text("") }, "5"),
        (Query { origin: Some(Origin::Study), ..text("") }, "6"),
        (Query { age: Some(Age::Day), ..text("") }, "1 2 3 4 5"),
        (Query { age: Some(Age::Week), ..text("") }, "1 2 3 4 5 6"),
    ];
    for (query, expected) in cases {
        assert_eq!(labels(&shelf.library().search(&query)), expected, "{query:?}");
    }
}

#[test]
fn the_explorer_joins_transpositions_and_leaves_out_studies() {
    let mut shelf = Shelf::holding(
        "1. e2 e8 2. a1h a3h 3. e3 1-0\n1. a1h a3h 2. e2 e8 3. e3 0-1\n1. e2 a3h 2. a1h e8 3. d2\n\
         1. e2 e8 2. a1h a3h 3. resign\n1. e2 e8 2. a1h a5h 3. e3",
    );
    shelf.write("studies/a.txt", "e2 e8 a1h a3h f2");
    let position = *records("e2 e8 a1h a3h")[0].game().position();
    let found = shelf.library().explore(&position);
    let tally = |games, blue, red| Tally { games, wins: [blue, red, 0, 0], draws: 0 };
    assert_eq!(found.total, tally(4, 1, 2));
    let (e3, d2) = ("e3".parse().unwrap(), "d2".parse().unwrap());
    assert_eq!(found.moves, [(e3, tally(2, 1, 1)), (d2, tally(1, 0, 0))]);
}

fn plain_exploration(games: &[Record], wanted: &Position) -> (Tally, HashMap<Move, Tally>) {
    let (mut total, mut moves) = (Tally::default(), HashMap::<Move, Tally>::new());
    for record in games.iter().filter(|it| it.game().positions().any(|at| at == *wanted)) {
        total.add(record.result());
        let turns = record.game().positions().zip(record.game().turns());
        let played: HashSet<Move> =
            turns.filter(|(at, _)| at == wanted).map(|(_, it)| it.mv).collect();
        for mv in played {
            moves.entry(mv).or_default().add(record.result());
        }
    }
    (total, moves)
}

#[test]
fn the_explorer_agrees_with_a_plain_count_in_random_games() {
    let mut random = StdRng::seed_from_u64(1);
    let mut games = Vec::new();
    for number in 0..90 {
        let header =
            ["[Size 6] [Walls 1]", "[Size 6] [Rules edge]", "[Size 6] [Players 3]"][number % 3];
        let mut game: Game = records(header)[0].game().clone();
        while game.outcome().is_none() && game.turns().len() < 14 {
            // Few walls, so that games meet.
            let mut moves = game.position().legal_moves();
            moves.retain(|mv| !matches!(mv, Move::Wall(_)) || mv.to_string().starts_with("a1"));
            game.play(*moves.choose(&mut random).unwrap()).unwrap();
        }
        games.push(Record::new(game));
        games[number].set_name(Seat::Blue, &number.to_string());
    }
    let mut shelf = Shelf::new();
    shelf.librarian.keep_records(&games).unwrap();
    let library = shelf.library();
    for position in games[..30].iter().flat_map(|record| record.game().positions()) {
        let found = library.explore(&position);
        let found = (found.total, found.moves.into_iter().collect());
        assert_eq!(found, plain_exploration(&games, &position), "{position}");
    }
}
