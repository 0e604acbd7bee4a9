//! `analyse`, `solve`, `puzzles`, `mine` and `train`.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

/// The exit status, then standard output and standard error together.
fn cli(folder: &Path, line: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quoridor-cli"));
    let output = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn analysis_finds_the_move_that_threw_a_race_away() {
    let folder = tempfile::tempdir().unwrap();
    let record = "[Position \" / / a6 i4 / 0 0 / 1\"]\n1. a7 i3 2. b7 i2 3. b8 i1\n";
    fs::write(folder.path().join("race.txt"), record).unwrap();
    let (status, json) = cli(folder.path(), "analyse race.txt --json --movetime 5");
    assert_eq!(status, Some(0), "{json}");
    let review: Value = serde_json::from_str(&json).unwrap();
    let moves = review["moves"].as_array().unwrap();
    assert_eq!((moves.len(), &review["result"]), (6, &"red".into()));
    assert_eq!((&moves[0]["verdict"], &moves[0]["chances"]["blue"]), (&"best".into(), &1.0.into()));
    assert_eq!((&moves[2]["verdict"], &moves[2]["best"]), (&"blunder".into(), &"a8".into()));
    assert_eq!(moves[2]["line"], json!(["a8", "i2", "a9"]));
    assert_eq!(moves[2]["refutation"], json!(["i2", "b8", "i1"]));
    assert_eq!(review["turning_point"], json!({"blue": 3, "red": null}));
    assert!(
        review["accuracy"]["blue"].as_f64().unwrap() < 30.0 && review["accuracy"]["red"] == 100.0
    );
    let (_, text) = cli(folder.path(), "analyse race.txt --movetime 5");
    assert!(text.contains("b7 gains no step. The better a8 gains 1 step."), "{text}");
    assert!(text.contains("Blue: inaccuracies 0, mistakes 0, blunders 1"), "{text}");
}

#[test]
fn analysis_names_the_opening_and_passes_on_warnings() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("side.txt"), "1. e2 e8 3. d7v").unwrap();
    let (status, text) = cli(folder.path(), "analyse side.txt --movetime 1");
    assert_eq!(status, Some(0), "{text}");
    assert!(text.contains("Opening: Sidewall"), "{text}");
    assert!(text.contains("warning: side.txt: line 1: the move number is 3"), "{text}");
}

#[test]
fn analysis_of_four_players_shares_out_every_chance() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("four.txt"), "[Players \"4\"]\ne2 resign e8 e3h e2v").unwrap();
    let (_, json) = cli(folder.path(), "analyse four.txt --json --movetime 5");
    let review: Value = serde_json::from_str(&json).expect(&json);
    let last = review["moves"][4]["chances"].as_object().unwrap();
    assert!((last.values().flat_map(Value::as_f64).sum::<f64>() - 1.0).abs() < 0.01);
    assert_eq!(last["red"], 0.0);
}

fn move_loss(output: &str) -> f64 {
    let (_, rest) = output.split_once("move loss ").expect(output);
    rest.lines().next().unwrap().parse().unwrap()
}

#[test]
fn training_learns_and_goes_on_from_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let train = |flags: &str| cli(folder.path(), &format!("train run --net duel {flags}"));
    let untaught = move_loss(&train("--games 120 --examples 0").1);
    let taught = move_loss(&train("--games 0 --examples 40000 --rate 0.02").1);
    assert!(taught < 0.7 * untaught, "{untaught} became {taught}");
    assert!(train("--games 3 --nodes 50 --examples 1").1.starts_with("generation 2:"));

    for (length, kept_as) in [(954_624, "run/duel.earlier.bin"), (1_193_920, "run/duel.narrow.bin")]
    {
        let earlier_shape = vec![7; length];
        fs::write(folder.path().join("run/duel.bin"), &earlier_shape).unwrap();
        assert!(train("--games 0 --examples 1").1.starts_with("generation 2:"));
        assert_eq!(fs::read(folder.path().join(kept_as)).unwrap(), earlier_shape);
    }

    fs::write(folder.path().join("run/duel-003.txt"), "edge 10 2 10 blue e5\n").unwrap();
    let (status, message) = train("--games 0");
    assert!(status == Some(1) && message.contains("line 1 of"), "{message}");
    fs::write(folder.path().join("run/duel.bin"), "cut").unwrap();
    assert!(train("--games 0").1.contains("is not a network"));
}

fn review_of(record: &str, flags: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), record).unwrap();
    let (_, json) = cli(folder.path(), &format!("analyse game.txt --json {flags}"));
    let review: Value = serde_json::from_str(&json).expect(&json);
    review["moves"].as_array().unwrap().clone()
}

#[test]
fn marking_time_in_a_won_game_is_no_blunder_without_a_rule_on_repetition() {
    let record = "[Position \"/ / a2 e3 / 1 1 / 2\"]\ne2 a3 e3 a2 e2 a3 e3 a2 e2 a3 e1";
    for turn in review_of(record, "--nodes 20000") {
        assert!(turn["chances"]["red"].as_f64().unwrap() > 0.99, "{turn}");
        assert!(turn["verdict"] == "best" || turn["verdict"] == "good", "{turn}");
    }
}

#[test]
fn a_game_and_its_mirror_image_get_the_same_marks() {
    let marks = |record| {
        let turns = review_of(record, "--nodes 2000");
        Vec::from_iter(turns.iter().map(|turn| [turn["verdict"].clone(), turn["chances"].clone()]))
    };
    assert_eq!(
        marks("e2 e8 e3 e7 e4 e6 d3h c6h a1v e6v f4 d6 h7h"),
        marks("e2 e8 e3 e7 e4 e6 e3h f6h h1v d6v d4 f6 a7h")
    );
}

#[test]
fn the_benchmark_of_reviews_compares_a_files_games() {
    let folder = tempfile::tempdir().unwrap();
    let race = "[Position \"/ / a6 i4 / 0 0 / 1\"]\n1. a7 i3 2. b7 h3";
    fs::write(folder.path().join("games.txt"), race).unwrap();
    let (_, text) = cli(folder.path(), "bench review --games games.txt --nodes 500");
    assert!(
        text.contains("mirror image: 2 of 2, 100%") && text.contains("shares: 2 of 2"),
        "{text}"
    );
    assert_eq!(cli(folder.path(), "bench review").0, Some(2));
}

#[test]
fn an_arenas_opening_a_forfeit_and_a_resignation_are_nobodys_mistakes() {
    let tags = "[Position \"/ / a6 i4 / 0 0 / 1\"]\n[OpeningTurns \"1\"]\n";
    let record = format!("{tags}[RedForfeit \"turn 2: it crashed\"]\nb6 resign");
    let turns = review_of(&record, "--nodes 100");
    assert_eq!((&turns[0]["verdict"], &turns[0]["opening"]), (&"good".into(), &true.into()));
    assert_eq!((&turns[1]["verdict"], &turns[1]["loss"]), (&"good".into(), &0.0.into()));
    assert_eq!(turns[1]["forfeit"], "turn 2: it crashed");
    assert_eq!(review_of("e2 resign", "--nodes 100")[1]["verdict"], "good");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), record).unwrap();
    let (_, text) = cli(folder.path(), "analyse game.txt --nodes 100");
    for part in
        [" opening ", " forfeit ", "it crashed", "Blue: inaccuracies 0, mistakes 0, blunders 0"]
    {
        assert!(text.contains(part), "{text}");
    }
}

fn solve(line: &str) -> (Option<i32>, String) {
    cli(Path::new("."), &format!("solve {line}"))
}

#[test]
fn small_boards_have_their_published_winners() {
    for (size, walls, result) in
        [(6, 0, "win"), (6, 1, "win"), (6, 2, "win"), (7, 0, "loss"), (7, 1, "loss")]
    {
        let (status, output) = solve(&format!("--rules classic --size {size} --walls {walls}"));
        assert_eq!(status, Some(0));
        assert!(
            output.starts_with("bestmove ") && output.ends_with(&format!("result {result}\n")),
            "{output}"
        );
    }
}

/// What `solve` prints for a position.
fn solve_position(flags: &str, position: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quoridor-cli"));
    command.arg("solve").args(flags.split(' ')).args(["--position", position]);
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn a_near_win_is_proven_among_many_walls_and_a_far_one_is_unknown() {
    let near = solve_position("--rules classic", "/ d8e8 / e7 a9 / 10 0 / 1");
    assert!(near.starts_with("bestmove ") && near.ends_with("result win\n"), "{near}");
    let lost = solve_position("--rules classic", "/ d8e8 / e8 a9 / 10 10 / 2");
    assert!(lost.ends_with("result loss\n"), "{lost}");
    assert_eq!(solve("--rules classic --movetime 50"), (Some(0), "result unknown\n".to_owned()));
}

#[test]
fn endless_play_is_a_draw() {
    let position = "e2b3d3a4e5 / f1b2c2a3f3e4b5e6 / - - / 0 0 / 1";
    assert!(solve_position("--rules edge --size 7", position).ends_with("result draw\n"));
}

#[test]
fn solve_tells_of_a_finished_game_and_refuses_what_it_cannot_solve() {
    assert_eq!(solve("--rules classic e2 resign").1, "result win\n");
    let (status, message) = solve("--players 3");
    assert!(status == Some(2) && message.contains("for two"), "{message}");
    let (status, message) = solve("--rules classic e5");
    assert!(status == Some(1) && message.contains("illegal"), "{message}");
}

#[test]
fn puzzles_are_listed_drawn_and_answered() {
    let folder = tempfile::tempdir().unwrap();
    let (status, lines) = cli(folder.path(), "puzzles --json");
    assert_eq!(status, Some(0));
    let all: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(all.len() >= 1_000);
    assert_eq!(cli(folder.path(), "puzzles").1.lines().count(), all.len() + 1);

    let puzzle = all.iter().find(|it| it["solution"].as_array().unwrap().len() == 3).unwrap();
    let keys: Vec<_> = puzzle.as_object().unwrap().keys().map(String::as_str).collect();
    for key in ["id", "rules", "size", "position", "solution", "rating", "themes"] {
        assert!(keys.contains(&key), "{key}");
    }
    let id = puzzle["id"].as_str().unwrap();
    let [first, defence, last] = [0, 1, 2].map(|at| puzzle["solution"][at].as_str().unwrap());
    assert!(cli(folder.path(), &format!("puzzles {id}")).1.ends_with("to move and win.\n"));
    let (_, text) = cli(folder.path(), &format!("puzzles {id} {first} {last}"));
    assert!(text.contains(&format!("answers {defence}.")) && text.contains("solves it"), "{text}");
    assert_eq!(cli(folder.path(), "puzzles 00000000").0, Some(1));
    assert_eq!(cli(folder.path(), "puzzles --theme fork").0, Some(2));
}

#[test]
fn mining_is_decided_by_its_seed_and_says_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let line = "mine --rules classic --games 25 --in-hand 1 1";
    let (status, found) = cli(folder.path(), line);
    assert!(status == Some(0) && found.contains("\tclassic\t9\t"), "{found}");
    assert_eq!(cli(folder.path(), line).1, found);
    assert_eq!(cli(folder.path(), "mine --in-hand 2 1").0, Some(2));
    assert_eq!(cli(folder.path(), "mine --in-hand 2 4").0, Some(2));

    fs::write(folder.path().join("four.txt"), "[Players \"4\"]\n1. e2").unwrap();
    let (status, text) = cli(folder.path(), "mine four.txt");
    assert!(status == Some(0) && text.contains("left out"), "{text}");
}
