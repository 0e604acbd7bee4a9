//! A message and a log when the window cannot open or fails, since there may be no console.

use std::{
    io::Write,
    sync::atomic::{AtomicBool, Ordering},
};

use super::words::text;
use crate::{
    app::facts::Home,
    logs::{self, Crash},
    named_thread,
};

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub(super) fn window_has_opened() {
    HAS_OPENED.store(true, Ordering::Relaxed);
}

/// Starts the log, and has a panic told in a message box.
pub(super) fn report_panics(home: Home) {
    logs::start(&home, "quoridor");
    logs::exit_on_panic(&home, |crash| {
        let summary = if HAS_OPENED.load(Ordering::Relaxed) {
            text!("crash-fault")
        } else {
            text!("crash-no-window")
        };
        tell(&summary, crash);
    });
}

pub(super) fn fail(home: &Home, summary: &str, details: &str) -> ! {
    tell(summary, &Crash::record(home, details.to_owned()));
    std::process::exit(1)
}

fn tell(summary: &str, crash: &Crash) {
    let message = match &crash.report {
        Ok(path) => text!("crash-reported", summary = summary, path = path.display().to_string()),
        Err(error) => {
            let details = format!("{:.400}", crash.cause);
            text!(
                "crash-unreported",
                summary = summary,
                details = details,
                cause = error.to_string()
            )
        }
    };
    if let Err(error) = writeln!(std::io::stderr(), "{}", &*message) {
        tracing::debug!(%error, "there is no console to tell of the fault");
    }
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    let dialog = dialog.set_title(&text!("quoridor")).set_description(&message);
    // On Windows a message box on the window's thread would pass input to the failed window.
    // Elsewhere it has to stay on this thread, or may as well.
    if cfg!(windows) {
        let thread = named_thread::spawn("crash dialog", move || dialog.show());
        if !thread.is_ok_and(|shown| shown.join().is_ok()) {
            tracing::error!("cannot show the message box");
        }
    } else {
        dialog.show();
    }
}
