//! The progress bar of the long commands.

use std::fmt::Write;

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

/// A bar on standard error that counts `things`. It is hidden unless that is a terminal.
pub(super) fn progress_bar(count: usize, things: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {things}{{time_left}} {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(count as u64).with_style(style.with_key("time_left", write_time_left))
}

/// Until the first thing is done, there is nothing to estimate from.
fn write_time_left(state: &ProgressState, text: &mut dyn Write) {
    if state.pos() > 0 {
        let _ = write!(text, ", {:#} left", HumanDuration(state.eta()));
    }
}
