//! The window: screens, board, drag, animation and theme.
//!
//! macroquad opens the window, takes its input and draws every triangle; egui lays out text and
//! widgets. In each frame a screen reads a `WindowView` and returns `Action`s, which the `Window`
//! carries out. It never waits for the app.

mod action;
mod art;
mod background;
mod bench;
mod board;
mod crash;
mod dialogs;
mod events;
mod faces;
mod file_chooser;
mod language;
mod navigation;
mod new_game;
mod parts;
mod platform;
mod screen;
mod screens;
mod scripts;
mod sound;
mod text_size;
mod theme;
mod toasts;
mod view;
mod widgets;
mod window;
mod words;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

use crate::app::{NetOptions, facts::Home};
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
    bench: Option<bench::WindowBench>,
}

/// The whole of `quoridor`.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let console = platform::windows::ParentConsole::attach();
    let args = Args::parse();
    if let Some(bench) = args.bench {
        return bench.run();
    }
    #[cfg(windows)]
    if !args.describe {
        console.leave();
    }
    // SAFETY: no thread has been started yet.
    unsafe { platform::prepare() };
    words::Language::of_system().put_in_use();
    let home = Home::find();
    crash::report_panics(home.clone());
    let mut window = Window::start(home.clone(), args.net);
    let size = window.model.preferences.window.map(|side| side.clamp(400, 8_000));
    window.begin_with(args.file, args.join);
    macroquad::Window::from_config(platform::configuration(size), async move {
        crash::window_has_opened();
        if let Err(error) = platform::run(&mut window, size, args.describe).await {
            crash::fail(&home, &words::text!("crash-cannot-draw"), &error.to_string());
        }
    });
    ExitCode::SUCCESS
}
