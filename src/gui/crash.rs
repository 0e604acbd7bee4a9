//! A message and a log when the window cannot open or fails, since there may be no console.

use std::{
    backtrace::Backtrace,
    io::Write,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::app::{Home, window::write_log};

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub(super) fn window_has_opened() {
    HAS_OPENED.store(true, Ordering::Relaxed);
}

/// Makes a panic on any thread end the program with a message, rather than leave half of it running.
pub(super) fn report_panics(home: Home) {
    std::panic::set_hook(Box::new(move |panic| {
        let summary = if HAS_OPENED.load(Ordering::Relaxed) {
            "Quoridor has run into a fault and must close. A game in progress was saved after \
             its last move, and will be offered at the next start."
        } else {
            "Quoridor cannot open its window. It needs a desktop with OpenGL 2 or later: \
             installing or updating the graphics driver usually provides that."
        };
        fail(&home, summary, &format!("{panic}\n\n{}", Backtrace::force_capture()));
    }));
}

pub(super) fn fail(home: &Home, summary: &str, details: &str) -> ! {
    let message = match write_log(home, &format!("{summary}\n\n{details}")) {
        Ok(path) => format!("{summary}\n\nThe details are in {}", path.display()),
        Err(error) => format!("{summary}\n\n{details:.400}\n\nNo log could be written: {error}"),
    };
    writeln!(std::io::stderr(), "{message}").ok();
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    let dialog = dialog.set_title("Quoridor").set_description(message);
    // On Windows a message box on the window's thread would pass input to the failed window.
    // Elsewhere it has to stay on this thread, or may as well.
    if cfg!(windows) {
        std::thread::spawn(move || dialog.show()).join().ok();
    } else {
        dialog.show();
    }
    std::process::exit(1)
}
