//! Live analysis, tries and the saving of studies.

use std::{fs, path::PathBuf};

use super::{network::pair, *};
use crate::{
    app::study::{StudyCommand, StudyEvent, StudyFile, Try},
    rules::{Game, Notation, Record, Seat},
};

fn record(text: &str) -> Record {
    Record::read(text, Notation::Standard).unwrap()
}

fn game(text: &str) -> Game {
    record(text).game().clone()
}

fn analyse(machine: &mut Machine, text: &str, lines: u8, engine: Option<String>) {
    machine.send(Command::AnalyseLive(Some(LiveRequest { game: game(text), lines, engine })));
}

fn live(machine: &mut Machine, is_ready: impl Fn(&LiveView) -> bool) -> LiveView {
    machine.until(|it| it.app.view().analysis.live.clone().filter(&is_ready))
}

const RACE: &str = "[Position \"/ / a6 i4 / 0 0 / 1\"]";

#[test]
fn live_analysis_deepens_with_as_many_lines_as_are_asked_for() {
    let mut machine = Machine::new();
    for (asked, given) in [(0, 1), (5, 5), (200, 5)] {
        analyse(&mut machine, "e2", asked, None);
        let early = live(&mut machine, |it| it.depth.is_some());
        let later = live(&mut machine, |it| it.depth > early.depth.max(Some(2)));
        assert_eq!(later.lines.len(), given);
        assert!(later.lines[0].moves.len() > 1 && later.lines[0].chance.is_some());
    }
    machine.send(Command::AnalyseLive(None));
    assert_eq!(machine.app.view().analysis.live, None);
}

#[test]
fn a_proof_counts_the_winners_own_moves() {
    let mut machine = Machine::new();
    analyse(&mut machine, RACE, 2, None);
    let endings =
        Vec::from_iter(live(&mut machine, |it| it.is_complete).lines.iter().map(|it| it.ending));
    let wins = |winner| Some(Ending::Win { winner, moves: Some(3) });
    assert_eq!(endings, [wins(Seat::Blue), wins(Seat::Red)]);
}

/// An engine that runs these shell commands for `go`, with its limits in `$rest`.
#[cfg(unix)]
fn engine(machine: &Machine, name: &str, on_go: &str) -> Option<String> {
    let script = format!(
        "while read word rest; do case $word in hello) echo id name {name}; echo hellook;; \
         isready) echo readyok;; go) {on_go};; quit) exit;; esac; done"
    );
    let path = machine.folder.path().join(name);
    fs::write(&path, script).unwrap();
    Some(format!("sh {}", path.display()))
}

#[cfg(unix)]
#[test]
fn an_outside_engine_takes_the_strategists_place() {
    let mut machine = Machine::new();
    let info = "echo info multipv 1 depth 4 score 9995 pv e2 e8; \
                echo info multipv 2 depth 4 score 0 pv d1 z9; echo info multipv 9 pv f1; echo bestmove e2";
    let full = engine(&machine, "Full", info);
    analyse(&mut machine, "[Size 9]", 3, full);
    let found = live(&mut machine, |it| it.is_complete);
    assert_eq!((found.name.as_deref(), found.depth, found.lines.len()), (Some("Full"), Some(4), 2));
    assert_eq!(found.lines[0].ending, Some(Ending::Win { winner: Seat::Blue, moves: Some(3) }));
    assert_eq!((found.lines[1].moves.len(), found.lines[1].chance), (1, Some(0.5)));

    let refusal = "case $rest in *multipv*) echo error no;; *) echo bestmove f1;; esac";
    let plain = engine(&machine, "Plain", refusal);
    analyse(&mut machine, "[Size 9]", 3, plain);
    let found = live(&mut machine, |it| it.is_complete);
    assert_eq!((found.lines[0].moves[0].to_string(), found.lines[0].chance), ("f1".into(), None));
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_says_why_and_one_that_ignores_stop_is_started_again() {
    let mut machine = Machine::new();
    for (on_go, why) in [("exit 3", "crashed"), ("echo bestmove e5", "illegal")] {
        let broken = engine(&machine, why, on_go);
        analyse(&mut machine, "[Size 9]", 1, broken);
        let failure = live(&mut machine, |it| it.failure.is_some()).failure.unwrap();
        assert!(failure.to_string().contains(why), "{}", *failure);
    }
    let deaf = engine(&machine, "Deaf", "echo info pv a1h; sleep 300");
    for position in ["e2", "e2 e8"] {
        analyse(&mut machine, position, 1, deaf.clone());
        assert!(live(&mut machine, |it| !it.lines.is_empty()).failure.is_none());
    }
}

#[test]
fn nothing_is_analysed_live_or_judged_while_a_game_forbids_hints() {
    let (mut host, mut guest) = pair();
    host.game(GameView::is_own_turn);
    analyse(&mut host, RACE, 1, None);
    let attempt = Try { game: game(&format!("{RACE} a7")), best_chance: 1.0 };
    host.send(Command::JudgeTry(Some(attempt)));
    host.play("d2");
    guest.play("c5");
    host.has_moves("d2 c5");
    let analysis = host.app.view().analysis.clone();
    assert!(analysis.live.unwrap().lines.is_empty() && analysis.tried.unwrap().found.is_empty());
    host.send(Command::Resign(Seat::Blue));
    live(&mut host, |it| !it.lines.is_empty());
    let tried = host.until(|it| it.app.view().analysis.tried.clone().filter(|it| it.is_complete));
    assert_eq!(*tried.found, [Verdict::Best]);
}

fn keep(machine: &mut Machine, file: &StudyFile, text: &str) -> Result<PathBuf, FileError> {
    machine.events.clear();
    let (file, record) = (file.clone(), record(text).into());
    machine.send(Command::Study(StudyCommand::Keep { file, record, is_asked: false }));
    machine.until(|it| {
        it.events.iter().find_map(|event| match event {
            Event::Study(StudyEvent::Kept { path, result, .. }) => {
                Some(result.clone().map(|()| path.clone()))
            }
            _ => None,
        })
    })
}

fn holds(path: &PathBuf, text: &str) -> bool {
    fs::read_to_string(path).unwrap() == record(text).to_string()
}

#[test]
fn a_study_keeps_to_one_file_and_never_overwrites_anothers_work() {
    let mut machine = Machine::new();
    let first = StudyFile::unsaved();
    let path = keep(&mut machine, &first, "e2").unwrap();
    assert_eq!(keep(&mut machine, &first, "e2 {a}"), Ok(path.clone()));
    let second = StudyFile::saved(path.clone(), &record("e2 {a}"));
    assert_eq!(keep(&mut machine, &second, "e2 {b}"), Ok(path.clone()));
    let elsewhere = keep(&mut machine, &first, "e2 {c}").unwrap();
    assert!(holds(&path, "e2 {b}") && holds(&elsewhere, "e2 {c}"));
}

#[test]
fn the_last_edit_is_written_before_the_app_ends() {
    let (mut machine, file) = (Machine::new(), StudyFile::unsaved());
    let path = keep(&mut machine, &file, "e2").unwrap();
    for number in 0..50 {
        let (file, record) = (file.clone(), record(&format!("e2 {{{number}}}")).into());
        machine.app.send(Command::Study(StudyCommand::Keep { file, record, is_asked: false }));
    }
    machine.app = Machine::start(&machine.folder);
    assert!(holds(&path, "e2 {49}"));
}

#[test]
fn a_played_games_study_is_found_again() {
    let mut machine = Machine::hosting(game("e2").settings(), &[human("Ann"), human("Bo")]);
    machine.send(Command::Start);
    let id = machine.game(|_| true).history.id;
    let path = keep(&mut machine, &StudyFile::of_game(id), "e2 {mine}").unwrap();
    machine.restart();
    let again = StudyFile::of_game(id);
    machine.send(Command::Study(StudyCommand::Recall(again.clone())));
    machine.hears("mine");
    assert_eq!(keep(&mut machine, &again, "e2 {more}"), Ok(path));
}

#[test]
fn a_study_that_cannot_be_written_says_why() {
    let mut machine = Machine::new();
    let folder = machine.folder.path().join("studies");
    fs::write(&folder, "in the way").unwrap();
    assert_eq!(keep(&mut machine, &StudyFile::unsaved(), "e2"), Err(FileError::NotAFolder(folder)));
}
