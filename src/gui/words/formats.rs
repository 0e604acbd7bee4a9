//! Dates, times, shares, lists and file names.

use std::{path::Path, time::SystemTime};

use chrono::{DateTime, Datelike, Local, Timelike};

use super::message::{Text, text};
use crate::app::facts::Day;

pub(in crate::gui) fn date(day: Day) -> Text {
    let date = day.date();
    text!("short-date", day = date.day(), month = date.month(), year = date.year())
}

pub(in crate::gui) fn date_and_time(moment: SystemTime) -> Text {
    let local = DateTime::<Local>::from(moment);
    let (day, month, year) = (local.day(), local.month(), local.year());
    text!("date-and-time", day = day, month = month, year = year, time = time_of_day(local))
}

pub(in crate::gui) fn time_of_day(moment: DateTime<Local>) -> Text {
    let (hour, minute) = (format!("{:02}", moment.hour()), format!("{:02}", moment.minute()));
    text!("time-of-day", hour = hour, minute = minute)
}

/// As a clock shows it: `1:05`.
pub(in crate::gui) fn minutes(seconds: u64) -> Text {
    Text::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}

/// To a tenth of a second, or from a minute on as a clock shows it.
pub(in crate::gui) fn duration(milliseconds: u64) -> Text {
    if milliseconds >= 60_000 {
        return minutes(milliseconds / 1000);
    }
    let tenths = (milliseconds + 50) / 100;
    text!("seconds", whole = tenths / 10, tenths = tenths % 10)
}

/// A share from 0 to 1.
pub(in crate::gui) fn percent(share: f32) -> Text {
    text!("percent", number = (100.0 * share).round() as u32)
}

/// The players of a game: `Ann v Bo`.
pub(in crate::gui) fn versus(names: impl IntoIterator<Item = Text>) -> Text {
    let joined = names.into_iter().reduce(|all, next| text!("versus", first = all, next = next));
    joined.unwrap_or(Text::verbatim(""))
}

pub(in crate::gui) fn list(names: impl IntoIterator<Item = Text>) -> Text {
    let joined = names.into_iter().reduce(|all, next| text!("list", first = all, next = next));
    joined.unwrap_or(Text::verbatim(""))
}

pub(in crate::gui) fn file_name(path: &Path) -> Text {
    Text::verbatim(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned())
}

pub(in crate::gui) fn whole_path(path: &Path) -> Text {
    Text::verbatim(path.display().to_string())
}

#[test]
fn a_date_names_its_month_and_a_duration_is_rounded() {
    use chrono::TimeZone;
    let moment = Local.with_ymd_and_hms(2026, 3, 7, 9, 5, 0).unwrap();
    assert_eq!(&*date_and_time(moment.into()), "7 Mar 2026, 09:05");
    assert_eq!([&*duration(1_960), &*duration(65_400)], ["2.0 s", "1:05"]);
}
