//! What a bot's author is told: forfeits, overruns, logs and `check`.

use crate::classroom::{ROOT, Room, arena, faulty, lacks_python};

const ONE_GAME: &str = "--rules classic --games 2 --shard 1/2 --opening-turns 0";

#[test]
fn a_forfeit_names_its_game_turn_position_last_lines_and_traceback() {
    if lacks_python() {
        return;
    }
    let flags = "--openings openings.txt --games 2 --shard 2/2 --save all.txt";
    let run = arena(&["runner", &faulty("raise")], flags);
    let told = [
        "faulty forfeits: the engine crashed",
        "in game 2 (faulty vs runner), at turn 5, as Blue",
        "position \"a1 / ",
        "> go movetime 100",
        "about to divide",
        "Traceback (most recent call last):",
        "in misbehave",
        "ZeroDivisionError",
    ];
    for text in told {
        run.assert_tells(text);
    }
    let saved = [
        "[Result \"0-1\"]",
        "[Termination \"forfeit\"]",
        "[OpeningTurns \"3\"]",
        "[BlueForfeit \"turn 5: the engine crashed",
        "a1h {end of the opening}",
        "resign {forfeit}",
    ];
    for text in saved {
        assert!(run.file("all.txt").contains(text), "{text}: {}", run.file("all.txt"));
    }
}

#[test]
fn a_log_keeps_every_line_and_all_of_standard_error() {
    if lacks_python() {
        return;
    }
    let run = arena(&[&faulty("chatty"), "runner"], &format!("{ONE_GAME} --logs logs"));
    let log = run.file("logs/game-0001-faulty-runner.log");
    for line in ["> hello", "< hellook", "> legalmoves a1h ", " h8v\n", "< I give up", "0-1"] {
        assert!(log.contains(line), "{line}: {log}");
    }
    assert_eq!(log.matches(" blue   ! note ").count(), 300);
}

#[test]
fn overruns_are_counted_and_named() {
    if lacks_python() {
        return;
    }
    let flags = format!("{ONE_GAME} --movetime 20 --results r.json");
    for (grace, forfeits) in [(60_000, 0), (10, 1)] {
        let run = arena(&[&faulty("slow"), "runner"], &format!("{flags} --grace {grace}"));
        run.assert_has("faulty overran its 20 ms on 1 of 1 moves");
        let row = &run.room.json("r.json")["standings"][1];
        assert!(row["overruns"] == 1 && row["forfeits"] == forfeits, "{row}");
        assert_eq!(run.errors.contains("the engine overran its time"), forfeits == 1);
        let pace = run.out.lines().find(|line| line.starts_with("faulty  ")).unwrap();
        assert!(pace.split_whitespace().nth(2).unwrap().parse::<f64>().unwrap() >= 150.0, "{pace}");
    }
}

#[test]
fn a_message_quotes_what_came_and_says_what_to_change() {
    if lacks_python() {
        return;
    }
    let cases = [
        ("error", "\"error rate 0.3\"", "standard error"),
        ("unended", "\"bestmove a1h\"", "no line break"),
        ("buried", "\"thinking...bestmove a1h\"", "must begin a line"),
    ];
    for (fault, quoted, advice) in cases {
        let run = arena(&[&faulty(fault), "runner"], &format!("{ONE_GAME} --grace 100"));
        let message = run.errors.lines().next().unwrap();
        assert!(message.contains(quoted) && message.contains(advice), "{message}");
    }
}

#[test]
fn check_passes_a_sound_bot_and_names_what_is_wrong_with_others() {
    if lacks_python() {
        return;
    }
    let room = Room::new();
    room.write("typo.py", "print('hellook'\n");
    room.write("bot.c", "int main() {}\n");
    room.write("short.py", "def choose(game): pass\n");
    room.write("lacking.py", "import no_such_package\n");
    let cases = [
        (format!("{ROOT}/docs/examples/bot.py"), 60_000, 0, "ready for the arena"),
        (faulty("chatty"), 60_000, 0, "\"I give up\" to standard output"),
        ("typo.py".to_owned(), 60_000, 1, "SyntaxError"),
        ("short.py".to_owned(), 60_000, 1, "It came to its end"),
        ("lacking.py".to_owned(), 60_000, 1, "Install that with pip"),
        ("bot.c".to_owned(), 60_000, 1, "compile it first"),
        (faulty("raise"), 60_000, 1, "ZeroDivisionError"),
        (faulty("e5"), 60_000, 1, "one word of the latest \"legalmoves\""),
        (faulty("twice"), 60_000, 1, "answer each \"go\" once"),
        (faulty("slow"), 20, 1, "Stop thinking sooner"),
    ];
    for (bot, movetime, status, text) in cases {
        let run = room.run("check", &[&bot], &format!("--movetime {movetime}"));
        run.assert_has(text);
        assert_eq!(run.status, Some(status), "{}", run.out);
    }
}

/// The script's own child would write a file after the arena has ended.
#[cfg(windows)]
#[test]
fn a_script_is_found_without_its_ending_and_its_children_end_with_it() {
    let room = Room::new();
    room.write("bot.cmd", "@cmd /c late.cmd\r\n");
    let waits = "@echo begun> begun.txt\r\n:again\r\n@if not exist go.txt goto again\r\n";
    room.write("late.cmd", format!("{waits}@echo alive> alive.txt\r\n"));
    room.run("arena", &["bot", "runner"], &format!("{ONE_GAME} --grace 100"));
    assert!(room.path("begun.txt").exists());
    room.write("go.txt", "");
    std::thread::sleep(std::time::Duration::from_secs(3));
    assert!(!room.path("alive.txt").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_hung_bot_behind_a_script_ends_however_the_arena_does() {
    use std::fs;

    use crate::{classroom::send_signal, support::eventually};

    if lacks_python() {
        return;
    }
    for signal in [None, Some("TERM"), Some("KILL")] {
        let room = Room::new();
        room.write("run.sh", format!("python3 '{ROOT}/tests/engine/faulty.py' hang\nexit 0\n"));
        let grace = if signal.is_some() { 600_000 } else { 100 };
        let flags = format!("{ONE_GAME} --grace {grace}");
        let mut running = room.start_arena(&["sh run.sh", "runner"], &flags);
        let read_id = || fs::read_to_string(room.path("hung.pid")).ok()?.trim().parse::<u32>().ok();
        let id = eventually(read_id, || running.transcript());
        if let Some(signal) = signal {
            send_signal(&running, signal);
        }
        running.finish();
        // A process that has ended may be listed until its new parent collects it.
        let is_alive =
            || fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z "));
        eventually(|| (!is_alive()).then_some(()), || format!("the bot to end after {signal:?}"));
        assert_eq!(running.errors().contains("forfeits"), signal.is_none());
    }
}
