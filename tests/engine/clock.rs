//! The arena on a game clock.

use crate::{
    classroom::{Room, arena, faulty, lacks_python},
    support::AI,
};

#[test]
fn an_engine_is_told_the_clock_just_before_its_share_and_the_record_keeps_the_times() {
    let engine = format!("engine=\"{AI}\" --stdio --ai runner");
    let flags = "--games 2 --size 6 --walls 3,1 --time 0.5+2,0.25+1 --opening-turns 0 --logs logs --save all.txt";
    let run = arena(&[&engine, "runner"], flags);
    let logs = std::fs::read_dir(run.room.path("logs")).unwrap();
    let logs = logs.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    let as_blue = logs.into_iter().find(|log| log.contains("(engine vs runner)")).unwrap();
    let sent: Vec<&str> =
        as_blue.lines().filter_map(|line| Some(line.split_once("> ")?.1)).collect();
    let go = sent.iter().position(|line| line.starts_with("go ")).unwrap();
    assert_eq!(sent[go - 3], "position text / / - - / 3 1 / 1");
    assert_eq!(sent[go - 1..=go], ["clock 30000 15000 increment 2000", "go movetime 2921"]);
    let record = run.file("all.txt");
    assert!(
        record.contains("[TimeControl \"30+2\"]") && record.contains("{[%clk 0:00:3"),
        "{record}"
    );
}

#[test]
fn an_engine_that_runs_out_of_time_loses_and_a_tournament_resumes_only_on_the_same_clock() {
    if lacks_python() {
        return;
    }
    let (room, hanging) = (Room::new(), faulty("hang"));
    let flags = "--games 2 --jobs 2 --grace 100 --openings openings.txt --save all.txt --resume";
    let run = room.run("arena", &[&hanging, "runner"], &format!("{flags} --time 0.25+0"));
    run.assert_has("+0 =0 -2 in 2 games");
    run.assert_tells("the engine ran out of time: it had 15000 ms left");
    room.run("arena", &[&hanging, "runner"], &format!("{flags} --time 1+0"))
        .assert_tells("cannot resume");
}
