//! The window: screens, board, drag, animation and theme.
//!
//! macroquad opens the window, takes its input and draws every triangle; egui lays out text and
//! widgets. A frame reads the app's latest view and sends it commands, and never waits for it.

mod art;
mod bench;
mod board;
mod crash;
mod dialogs;
mod files;
mod platform;
mod screens;
mod shell;
mod sound;
mod theme;
mod widgets;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

use crate::app::{Home, NetOptions};
use shell::Shell;
use window::Window;

/// Quoridor for two to four players: at one machine, over a network, or against AIs.
#[derive(Parser)]
#[command(name = "quoridor", version)]
struct Args {
    /// A save or a text record to open
    #[arg(conflicts_with = "join")]
    file: Option<PathBuf>,
    /// Join the game at this address
    #[arg(long, value_name = "ADDRESS")]
    join: Option<String>,
    #[command(flatten)]
    net: NetOptions,
    /// Print what the window shows and where, as a line of JSON for each change
    #[arg(long)]
    describe: bool,
    /// Measure the window instead of playing
    #[arg(long, value_name = "WHAT", exclusive = true)]
    bench: Option<bench::Bench>,
}

/// The whole of `quoridor`.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    platform::windows::attach_console();
    let args = Args::parse();
    if let Some(bench) = args.bench {
        return bench.run();
    }
    let home = Home::find();
    crash::report_panics(home.clone());
    let shell = Shell::start(home.clone(), args.net);
    let size = shell.preferences.window.map(|side| side.clamp(400, 8_000));
    let mut window = Window::new(shell, args.file, args.join);
    macroquad::Window::from_config(platform::configuration(size), async move {
        crash::window_has_opened();
        if let Err(error) = platform::run(&mut window, size, args.describe).await {
            crash::fail(&home, "Quoridor cannot draw its window.", &error.to_string());
        }
    });
    ExitCode::SUCCESS
}
