//! A game clock's setting: a bank of time, and what each move adds to it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::excerpt;

/// One player's time for a whole game. Every value that exists is in range.
///
/// ```
/// use quoridor::rules::TimeControl;
///
/// let time: TimeControl = "5+3".parse()?;
/// assert_eq!((time.bank_seconds(), time.increment_seconds()), (300, 3));
/// # Ok::<(), quoridor::rules::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct TimeControl {
    bank: u16,
    increment: u8,
}

/// Why a game clock was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum TimeControlError {
    #[error("a game clock's bank must be 15 seconds to 3 hours (0.25 to 180 minutes), not {0} s")]
    Bank(u32),
    #[error("a game clock adds 0 to 180 seconds a move, not {0}")]
    Increment(u32),
    #[error("\"{0}\" is not a game clock: write MINUTES+SECONDS, as in 5+3 or 0.25+1")]
    Unreadable(String),
}

impl TimeControl {
    /// Seconds in the bank when the game starts.
    pub const BANK_SECONDS: RangeInclusive<u16> = 15..=10_800;
    /// Seconds that a move adds.
    pub const INCREMENT_SECONDS: RangeInclusive<u8> = 0..=180;

    /// A bank and an increment, both in seconds.
    pub fn new(bank_seconds: u32, increment_seconds: u32) -> Result<Self, TimeControlError> {
        let bank = u16::try_from(bank_seconds).unwrap_or(u16::MAX);
        if !Self::BANK_SECONDS.contains(&bank) {
            return Err(TimeControlError::Bank(bank_seconds));
        }
        let increment = u8::try_from(increment_seconds).unwrap_or(u8::MAX);
        if !Self::INCREMENT_SECONDS.contains(&increment) {
            return Err(TimeControlError::Increment(increment_seconds));
        }
        Ok(Self { bank, increment })
    }

    /// The time that the player starts with.
    pub fn bank_seconds(self) -> u16 {
        self.bank
    }

    /// What each of the player's moves adds.
    pub fn increment_seconds(self) -> u8 {
        self.increment
    }

    /// As a record's `TimeControl` tag has it, with the bank in seconds: `300+3`.
    pub(crate) fn in_seconds(self) -> String {
        format!("{}+{}", self.bank, self.increment)
    }
}

/// Minutes, then seconds: `5+3`, `0.25+1`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A hundredth of a minute is under a second, so the text reads back as the same bank.
        let minutes = (f64::from(self.bank) / 60.0 * 100.0).round() / 100.0;
        write!(f, "{minutes}+{}", self.increment)
    }
}

/// Reads what `Display` writes. The bank is rounded to a whole second.
impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let unreadable = || TimeControlError::Unreadable(excerpt(text));
        let (minutes, increment) = text.split_once('+').ok_or_else(unreadable)?;
        let (minutes, increment) = (minutes.trim(), increment.trim());
        let is_plain = minutes.chars().all(|c| c.is_ascii_digit() || c == '.')
            && increment.chars().all(|c| c.is_ascii_digit());
        match (minutes.parse::<f64>(), increment.parse()) {
            (Ok(minutes), Ok(increment)) if is_plain => {
                Self::new((minutes * 60.0).round() as u32, increment)
            }
            _ => Err(unreadable()),
        }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    bank: u32,
    increment: u32,
}

impl TryFrom<Unchecked> for TimeControl {
    type Error = TimeControlError;

    fn try_from(raw: Unchecked) -> Result<Self, TimeControlError> {
        Self::new(raw.bank, raw.increment)
    }
}

#[test]
fn every_bank_is_read_back_as_it_is_written() {
    for bank in TimeControl::BANK_SECONDS {
        let time = TimeControl::new(bank.into(), 180).unwrap();
        assert_eq!(time.to_string().parse(), Ok(time));
    }
    assert_eq!(TimeControl::new(15, 1).unwrap().to_string(), "0.25+1");
}
