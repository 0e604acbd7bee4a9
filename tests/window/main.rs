//! The real window on a virtual display, driven by real pointer and key events.
#![cfg(all(target_os = "linux", feature = "gui"))]

/// Ends a test early on a machine that cannot show a window.
macro_rules! need_display {
    () => {
        let runs = |tool| std::process::Command::new(tool).arg("-help").output().is_ok();
        if !(runs("Xvfb") && runs("xdotool")) {
            return crate::support::leave_out("Xvfb and xdotool");
        }
    };
}

mod club;
mod contrast;
mod desktop;
mod display;
mod driver;
mod figures;
mod files;
mod journeys;
mod keyboard;
mod languages;
mod launch;
mod layout;
mod learning;
mod library;
mod manual;
mod network;
mod new_game;
mod play;
mod progress;
mod scenarios;
mod seeing;
mod study;
#[path = "../support/mod.rs"]
mod support;
mod wine;
