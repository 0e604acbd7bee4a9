//! Glicko-2 ratings, where each game or puzzle is a rating period of its own.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};

/// Within these, the search for the new volatility always ends.
const VALUES: RangeInclusive<f64> = 0.0..=4_000.0;
const DEVIATIONS: RangeInclusive<f64> = 1.0..=350.0;
const VOLATILITIES: RangeInclusive<f64> = 0.001..=1.0;
const FIRST_VOLATILITY: f64 = 0.06;
/// Above this deviation a rating is called provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// After twenty years away a rating is as good as unknown.
const MOST_IDLE_WEEKS: u32 = 1_100;

/// Every one that exists is in range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Rating {
    pub(crate) value: f64,
    /// How far `value` may be from the truth, as a standard deviation.
    pub(crate) deviation: f64,
    volatility: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    value: f64,
    deviation: f64,
    volatility: f64,
}

impl TryFrom<Unchecked> for Rating {
    type Error = &'static str;

    fn try_from(read: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { value, deviation, volatility } = read;
        let is_in_range = VALUES.contains(&value)
            && DEVIATIONS.contains(&deviation)
            && VOLATILITIES.contains(&volatility);
        if !is_in_range {
            return Err("a rating is out of range");
        }
        Ok(Self { value, deviation, volatility })
    }
}

fn within(range: RangeInclusive<f64>, number: f64) -> f64 {
    number.clamp(*range.start(), *range.end())
}

impl Rating {
    /// A guess at a player of whom nothing is known.
    pub(super) fn unknown(value: u16) -> Self {
        Self::known(value, *DEVIATIONS.end())
    }

    pub(super) fn known(value: u16, deviation: f64) -> Self {
        Self { value: within(VALUES, value.into()), deviation, volatility: FIRST_VOLATILITY }
    }

    pub(crate) fn rounded(self) -> i32 {
        self.value.round() as i32
    }

    /// The true strength is within this of the rating, 19 times in 20.
    pub(crate) fn margin(self) -> i32 {
        (2.0 * self.deviation).round() as i32
    }

    /// Whether it rests on too few results, or too old ones, to be trusted.
    pub(crate) fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// The rating after one period with these opponents and results.
    pub(super) fn after(self, results: &[(Self, Outcomes)]) -> Self {
        let results: Vec<_> =
            results.iter().map(|&(opponent, result)| (opponent.to_glicko(), result)).collect();
        Self::from_glicko(glicko2_rating_period(&self.to_glicko(), &results, &Glicko2Config::new()))
    }

    /// Each week without a result is an empty period, which makes the rating less certain.
    pub(super) fn after_idle_weeks(self, weeks: u32) -> Self {
        let mut rating = self.to_glicko();
        for _ in 0..weeks.min(MOST_IDLE_WEEKS) {
            rating = decay_deviation(&rating);
        }
        Self::from_glicko(rating)
    }

    fn to_glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }

    /// Rounded to a few digits, which a file gives back exactly.
    fn from_glicko(rating: Glicko2Rating) -> Self {
        let rounded = |number: f64| (number * 1e6).round() / 1e6;
        Self {
            value: within(VALUES, rounded(rating.rating)),
            deviation: within(DEVIATIONS, rounded(rating.deviation)),
            volatility: within(VOLATILITIES, rounded(rating.volatility)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds at each step.
    #[test]
    fn glickmans_worked_example() {
        let after = Rating::known(1500, 200.0).after(&[
            (Rating::known(1400, 30.0), Outcomes::WIN),
            (Rating::known(1550, 100.0), Outcomes::LOSS),
            (Rating::known(1700, 300.0), Outcomes::LOSS),
        ]);
        assert!((after.value - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((0.05999..0.06).contains(&after.volatility), "{after:?}");
    }

    #[test]
    fn a_rating_grows_uncertain_while_it_rests() {
        let settled = Rating::known(1200, 60.0);
        assert_eq!(settled.after_idle_weeks(0), settled);
        assert!(!settled.after_idle_weeks(52).is_provisional());
        assert!(settled.after_idle_weeks(104).is_provisional());
        assert_eq!(settled.after_idle_weeks(u32::MAX), Rating::unknown(1200));
    }

    #[test]
    fn the_wildest_results_leave_a_rating_that_can_be_read_again() {
        let mut rating = Rating::unknown(0);
        for round in 0..400 {
            let upset = match round / 50 % 2 {
                0 => (Rating::known(u16::MAX, 60.0), Outcomes::WIN),
                _ => (Rating::known(0, 60.0), Outcomes::LOSS),
            };
            rating = rating.after(&[upset]);
            let written = serde_json::to_string(&rating).unwrap();
            assert_eq!(serde_json::from_str::<Rating>(&written).unwrap(), rating);
        }
    }
}
