//! The progress bar of the long commands.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error that counts `things`. It is hidden unless that is a terminal.
pub(super) fn progress_bar(count: usize, things: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {things}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(count as u64).with_style(style)
}
