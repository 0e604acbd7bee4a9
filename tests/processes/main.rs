//! The executables without a window, as separate processes.

mod club;
mod commands;
mod compat;
mod compat_networks;
mod faults;
mod games;
mod homes;
mod logs;
mod namespaces;
mod render;
mod saves;
#[cfg(unix)]
mod signals;
#[path = "../support/mod.rs"]
mod support;
mod takeover;

use std::{path::PathBuf, process::Command};

use support::{AI, CLI, Namespace, Process};

const LOOPBACK: &str = "--listen 127.0.0.1:0 --no-discovery";
/// Blue wins this race on Classic 6x6 with its fifth move.
const RACE: &str = "--rules classic --size 6 --first blue";
const BLUE: [&str; 5] = ["d2", "d3", "d4", "d5", "d6"];
const RED: [&str; 4] = ["c5", "c4", "c3", "c2"];

/// A folder that is one user's home, and the working folder of what they run.
struct User<'n> {
    home: tempfile::TempDir,
    machine: Option<&'n Namespace>,
}

impl<'n> User<'n> {
    fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap(), machine: None }
    }

    fn on(machine: &'n Namespace) -> Self {
        Self { machine: Some(machine), ..Self::new() }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Starts a program. `~/` at the start of an argument stands for this user's folder.
    fn start(&self, program: &str, arguments: &str) -> Process {
        let mut command = self.machine.map_or(Command::new(program), |it| it.command(program));
        for word in shlex::split(arguments).unwrap() {
            match word.strip_prefix("~/") {
                Some(name) => command.arg(self.file(name)),
                None => command.arg(word),
            };
        }
        Process::start(&mut command, self.home.path())
    }

    fn cli(&self, arguments: &str) -> Process {
        self.start(CLI, arguments)
    }

    fn ai(&self, arguments: &str) -> Process {
        self.start(AI, arguments)
    }

    /// Runs `quoridor-cli` to its end, and gives its status, output and errors.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut process = self.cli(arguments);
        process.close_input();
        (process.finish(), process.output().join("\n"), process.errors())
    }

    /// The clean record of a file.
    fn show(&self, file: &str) -> String {
        let (status, record, errors) = self.run(&format!("show '{file}'"));
        assert_eq!(status, 0, "{errors}");
        record
    }
}

fn type_all(process: &mut Process, lines: &[&str]) {
    lines.iter().for_each(|line| process.type_line(line));
}

fn moves(process: &Process) -> Vec<String> {
    process.output().into_iter().filter(|line| line.starts_with("move ")).collect()
}

#[track_caller]
fn assert_result(process: &mut Process, result: &str) {
    let status = process.finish();
    let expected = (i32::from(result == "interrupted"), Some(format!("result {result}")));
    assert_eq!((status, process.output().pop()), expected, "{}", process.transcript());
}
