//! Rosters, standings, and tournaments that are cut short or shared out.

use std::fs;

use serde_json::{Value, json};

use crate::{
    classroom::{ROOT, Room, arena, faulty, lacks_python},
    support::eventually,
};

const FIELD: [&str; 3] = ["runner:1", "runner:4", "runner"];

fn column(results: &Value, key: &str) -> Value {
    results["standings"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

fn saved_games(room: &Room) -> usize {
    fs::read_to_string(room.path("all.txt")).map_or(0, |text| text.matches("[Rules ").count())
}

#[test]
fn a_roster_is_played_without_its_broken_submissions() {
    if lacks_python() {
        return;
    }
    let (room, bot) =
        (Room::new(), fs::read_to_string(format!("{ROOT}/docs/examples/bot.py")).unwrap());
    let needs_its_book = format!("open('book.txt')\n{bot}");
    room.write("class/plain one.py", &bot);
    room.write("class/folder/bot.py", &needs_its_book);
    room.write("class/folder/book.txt", "");
    room.write("class/command/command.txt", "\u{feff}# how to run it\r\nmain.py --fast\r\n");
    room.write("class/command/main.py", &bot);
    // Its name is that of a module which the bot beside it imports.
    room.write("class/random.py", "def broken(:\n");
    room.write("class/source.c", "int main() {}\n");
    room.write("class/empty/notes.txt", "");
    room.write("class/misnamed/MyBot.py", &bot);
    room.write("class/zipped/work/bot.py", &bot);
    room.write("class/.DS_Store", "");
    let flags = "--roster class --games 2 --results all.json --logs logs";
    let run = room.run("arena", &["Teacher=strategist"], &format!("{flags} --nodes 100"));
    assert_eq!(run.status, Some(0), "{}", run.errors);
    run.assert_has("Left out: empty, misnamed, random, source, zipped");
    for cause in ["SyntaxError", "line 1", "compile it first", "holds no bot.py"] {
        run.assert_tells(cause);
    }
    run.assert_tells("If MyBot.py is the bot, rename it");
    run.assert_tells("Move the files of work up");
    let results = room.json("all.json");
    assert_eq!(results["standings"][0]["name"], "Teacher");
    assert_eq!(column(&results, "games"), json!([6, 6, 6, 6]));
    assert_eq!(column(&results, "forfeits"), json!([0, 0, 0, 0]));
    assert_eq!(results["left_out"].as_array().unwrap().len(), 5);
    assert!(room.file("logs/left-out-7-random.log").contains("! SyntaxError"));
    assert_eq!(fs::read_dir(room.path("logs")).unwrap().count(), 12 + 5);
}

#[test]
fn four_seats_give_the_same_ranking_in_any_order() {
    let ranked = |players: &[&str]| {
        let run = arena(players, "--players 4 --games 36 --nodes 200 --results all.json");
        run.room.json("all.json")
    };
    let results = ranked(&["strategist:6", "runner", "runner:1"]);
    assert_eq!(results["standings"][0]["name"], "strategist:6");
    assert_eq!(column(&results, "games"), json!([48, 48, 48]));
    assert_eq!(results, ranked(&["runner:1", "strategist:6", "runner"]));
    // Two players meet as one against three copies, and each copy's game counts as a game.
    let duel = ranked(&["runner:1", "strategist:6"]);
    assert_eq!(column(&duel, "name"), json!(["strategist:6", "runner:1"]));
    assert_eq!(column(&duel, "games"), json!([108, 36]));
}

#[test]
fn repeated_games_are_no_evidence() {
    if lacks_python() {
        return;
    }
    let (same, quitter) = (faulty("predictable"), faulty("resign"));
    let players = [format!("A={same}"), format!("B={quitter}")];
    let play = |games| {
        let flags = format!("--openings openings.txt --sprt 0,50 --games {games} --results r.json");
        arena(&[&players[0], &players[1]], &flags)
    };
    let (many, two) = (play(100), play(2));
    many.assert_has("A vs B: +100 =0 -0 in 100 games");
    many.assert_has("100 games, 2 distinct");
    many.assert_has("SPRT 0,50 undecided");
    assert_eq!(many.out.lines().last(), two.out.lines().last());
    for key in ["elo", "elo_low"] {
        assert_eq!(column(&many.room.json("r.json"), key), column(&two.room.json("r.json"), key));
    }
}

#[test]
fn shards_add_up_to_the_whole_tournament() {
    for seats in [2, 3] {
        let (room, flags) = (Room::new(), format!("--games 6 --nodes 1 --players {seats}"));
        let whole = room.run("arena", &FIELD, &format!("{flags} --results whole.json"));
        for shard in 1..=4 {
            room.run("arena", &FIELD, &format!("{flags} --shard {shard}/4 --save {shard}.txt"));
        }
        room.run("standings", &[], "1.txt 2.txt 3.txt").assert_has("The schedule has ");
        let joined = room.run("standings", &[], "4.txt 1.txt 3.txt 2.txt 1.txt --results all.json");
        joined.assert_tells("counted once");
        assert_eq!(room.json("all.json"), room.json("whole.json"));
        for line in joined.out.lines() {
            whole.assert_has(line);
        }
    }
}

#[test]
fn a_killed_tournament_resumes_with_no_game_lost_or_doubled() {
    let (room, flags) = (Room::new(), "--games 100 --nodes 1 --jobs 2");
    room.run("arena", &FIELD, &format!("{flags} --results whole.json"));
    let flags = format!("{flags} --save all.txt --resume --results all.json");
    for games in [10, 60] {
        let mut running = room.start_arena(&FIELD, &flags);
        eventually(|| (saved_games(&room) >= games).then_some(()), || running.transcript());
        running.kill();
    }
    let text = room.file("all.txt");
    room.write("all.txt", &text[..text.len() - 30]);
    room.run("arena", &FIELD, &flags).assert_tells("cut short");
    assert_eq!((saved_games(&room), room.json("all.json")), (300, room.json("whole.json")));

    room.run("arena", &FIELD, &flags).assert_tells("300 games saved, and 0 to play");
    room.run("arena", &FIELD, &format!("{flags} --seed 2")).assert_tells("cannot resume");
    room.run("arena", &[&FIELD[..], &["late=runner"]].concat(), &flags);
    assert_eq!(column(&room.json("all.json"), "games"), json!([300, 300, 300, 300]));
    room.run("arena", &FIELD, "--games 2 --nodes 1 --save all.txt").assert_tells("--resume plays");
}

#[test]
fn a_run_that_was_cut_short_is_not_begun_again_in_its_file() {
    let (room, flags) = (Room::new(), "--games 2 --nodes 1 --save all.txt");
    room.run("arena", &FIELD, &format!("{flags} --shard 1/2"));
    let again = room.run("arena", &FIELD, flags);
    again.assert_tells("holds 3 of these 6 games");
    assert_eq!((again.status, saved_games(&room)), (Some(1), 3));
    room.run("arena", &FIELD, &format!("{flags} --resume"));
    assert_eq!(saved_games(&room), 6);
}

#[test]
fn nothing_is_missing_after_a_player_is_taken_out() {
    let (room, flags) = (Room::new(), "--games 2 --nodes 1 --save all.txt --resume");
    room.run("arena", &FIELD, flags);
    room.run("arena", &FIELD[..2], &format!("{flags} --results r.json"));
    let results = room.json("r.json");
    assert_eq!((&results["games"], &results["missing"]), (&json!(2), &json!(0)));
}

#[cfg(unix)]
#[test]
fn an_interruption_prints_the_standings_so_far() {
    for signal in ["INT", "TERM"] {
        let room = Room::new();
        let mut running =
            room.start_arena(&FIELD, "--games 1000000 --save all.txt --results r.json");
        eventually(|| (saved_games(&room) >= 6).then_some(()), || running.transcript());
        crate::classroom::send_signal(&running, signal);
        assert_eq!(running.finish(), 1);
        running.line_with("rank player");
        running.says("--resume");
        assert_eq!(room.json("r.json")["games"], saved_games(&room));
    }
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_a_record_that_opens() {
    let room = Room::new();
    let script =
        "trap '' XFSZ; ulimit -f 8; exec \"$0\" arena runner runner:1 --games 60 --save all.txt";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, crate::support::CLI]).current_dir(room.path(""));
    let output = command.env("QUORIDOR_HOME", room.path("home")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write all.txt"));
    let games = saved_games(&room);
    assert!((1..60).contains(&games) && room.file("all.txt").ends_with("\n\n"));
    assert_eq!(room.run("show", &["all.txt"], "").out.matches("[Rules ").count(), games);
}

#[test]
fn a_name_stays_text_in_every_format() {
    let names = ["</script><!--<b>", "=1+1", "a,\"b\" /* data */", "Zoë {]"];
    let players = names.map(|name| format!("{name}=runner"));
    let flags = "--games 2 --save all.txt --results a.json --results a.csv --results a.html";
    let run = arena(&players.each_ref().map(String::as_str), flags);
    run.room.run("standings", &["all.txt"], "--results b.json");
    assert_eq!(run.room.json("a.json"), run.room.json("b.json"));
    let ranked = column(&run.room.json("a.json"), "name");
    assert!(names.iter().all(|name| ranked.as_array().unwrap().contains(&json!(name))));

    let table = run.file("a.csv");
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    let mut cells: Vec<_> = rows.map(|row| row.unwrap()[1].to_owned()).collect();
    cells.sort();
    assert_eq!(cells, ["'=1+1", names[0], names[3], names[2]]);

    let page = run.file("a.html");
    let data = page.split_once("application/json\">").unwrap().1.split_once('<').unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!((column(&data, "name"), data["records"].as_array().unwrap().len()), (ranked, 12));
}

#[test]
fn the_sample_tournament_keeps_its_standings() {
    let room = Room::new();
    room.run("standings", &[&format!("{ROOT}/saves/tournament-1.txt")], "--results r.json");
    let results = room.json("r.json");
    assert_eq!(column(&results, "name"), json!(["runner", "runner:1", "Crasher"]));
    assert_eq!(column(&results, "forfeits"), json!([0, 0, 4]));
    assert_eq!((&results["games"], &results["missing"]), (&json!(6), &json!(0)));

    // Its digest, too, must mean the same to every release.
    room.write("all.txt", fs::read(format!("{ROOT}/saves/tournament-1.txt")).unwrap());
    let flags = "--rules classic --games 2 --save all.txt --resume";
    room.run("arena", &["runner", "runner:1"], flags).assert_tells("2 games saved, and 0 to play");
}

#[test]
fn what_could_not_work_is_refused_before_the_first_game() {
    let cases = [
        ("--results r.txt", 2, ".json, .csv or .html"),
        ("--results nowhere/r.csv", 1, "cannot write nowhere"),
        ("--results r.csv --save r.csv", 2, "would replace the games"),
        ("--resume", 2, "--save"),
        ("--shard 3/2", 2, "2/8"),
        ("--roster nowhere", 1, "cannot read the roster"),
        ("--logs openings.txt", 1, "cannot write openings.txt"),
        ("--players 4 --games 4000000000", 2, "a million games"),
    ];
    for (flags, status, cause) in cases {
        let run = arena(&FIELD, flags);
        assert_eq!((run.status, run.out.as_str()), (Some(status), ""), "{flags}");
        run.assert_tells(cause);
    }
    assert_eq!(arena(&["runner"], "").status, Some(2));
    Room::new().run("standings", &["openings.txt"], "").assert_tells("no finished game");
}

#[test]
fn games_that_people_ended_off_the_board_are_ranked() {
    let room = Room::new();
    let game = |result| format!("[Blue \"A\"]\n[Red \"B\"]\n[Result \"{result}\"]\n\n1. e2 e8\n\n");
    room.write("club.txt", ["0-1", "1/2-1/2", "*"].map(game).concat());
    let run = room.run("standings", &["club.txt"], "");
    run.assert_has("A vs B: +0 =1 -1 in 2 games");
    run.assert_tells("Unfinished, and left out: 1 game.");
}
