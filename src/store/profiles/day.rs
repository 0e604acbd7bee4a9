//! Dates without a time.

use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};

/// Days since 1 January 1970, by the local calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub(crate) i32);

impl Day {
    /// In a build with debug assertions, a test can give the day's number in `QUORIDOR_TODAY`.
    pub(crate) fn today() -> Self {
        if cfg!(debug_assertions)
            && let Ok(text) = std::env::var("QUORIDOR_TODAY")
            && let Ok(day) = text.parse()
        {
            return Self(day);
        }
        Self(Local::now().date_naive().to_epoch_days())
    }

    /// A number that no calendar has gives 1970.
    pub(crate) fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }

    /// Whole weeks since an earlier day. A clock that was set back gives none.
    pub(super) fn weeks_since(self, earlier: Self) -> u32 {
        u32::try_from(self.0.saturating_sub(earlier.0) / 7).unwrap_or(0)
    }
}
