//! The statistics of a match: score, Elo, their intervals, and the sequential test.

use std::fmt;

/// Standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;
/// The log-likelihood ratio that decides a test with 5% errors of each kind: ln(0.95 / 0.05).
pub(crate) const SPRT_BOUND: f64 = 2.944;

/// One player's results against another. Games from one opening are not independent, so the
/// unit of the statistics is the round: one opening, played from every seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// The mean score of each round.
    rounds: Vec<f64>,
}

impl Tally {
    /// Adds a round: for each game, whether it was won, or `None` for a draw. A draw scores one
    /// seat's share.
    pub(crate) fn add(&mut self, games: &[Option<bool>]) {
        let count = |result| games.iter().filter(|&&game| game == result).count() as u32;
        let (wins, draws, seats) = (count(Some(true)), count(None), games.len() as f64);
        (self.wins, self.draws) = (self.wins + wins, self.draws + draws);
        self.losses += count(Some(false));
        self.rounds.push((f64::from(wins) + f64::from(draws) / seats) / seats);
    }

    pub(crate) fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub(crate) fn score(&self) -> f64 {
        self.rounds.iter().sum::<f64>() / self.rounds.len().max(1) as f64
    }

    /// The variance of a round, with an imagined won round and lost round so that it is never 0.
    fn variance(&self) -> f64 {
        let score = self.score();
        let squares = self.rounds.iter().chain(&[0.0, 1.0]).map(|round| (round - score).powi(2));
        squares.sum::<f64>() / (self.rounds.len() + 2) as f64
    }

    /// Wilson's 95% interval, for as many independent games as would vary as much as the rounds.
    pub(crate) fn interval(&self) -> (f64, f64) {
        let (score, rounds) = (self.score(), self.rounds.len().max(1) as f64);
        let games = (rounds * score * (1.0 - score) / self.variance()).max(rounds);
        let (pull, spread) = (Z * Z / games, score * (1.0 - score) / games);
        let (middle, half) = (score + pull / 2.0, Z * (spread + pull / 4.0 / games).sqrt());
        (((middle - half) / (1.0 + pull)).max(0.0), ((middle + half) / (1.0 + pull)).min(1.0))
    }

    /// The log-likelihood ratio of "stronger by `high` Elo" to "stronger by `low`".
    pub(crate) fn evidence(&self, low: f64, high: f64) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let lean = (high - low) * (2.0 * self.score() - low - high);
        self.rounds.len() as f64 * lean / (2.0 * self.variance())
    }
}

/// The rating difference that predicts a score.
pub(crate) struct Elo(pub(crate) f64);

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1e-9 => f.write_str("-inf"),
            0.999_999_999.. => f.write_str("+inf"),
            score => write!(f, "{:+}", (400.0 * (score / (1.0 - score)).log10()).round() as i32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(won: usize, split: usize, lost: usize) -> Tally {
        let mut tally = Tally::default();
        for (rounds, results) in [(won, [true; 2]), (split, [true, false]), (lost, [false; 2])] {
            (0..rounds).for_each(|_| tally.add(&results.map(Some)));
        }
        tally
    }

    #[test]
    fn independent_games_get_the_textbook_interval() {
        let (low, high) = tally(25, 50, 25).interval();
        assert!((low - 0.431).abs() < 0.002 && (high - 0.569).abs() < 0.002, "{low} {high}");
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let (low, high) = tally(20, 0, 0).interval();
        assert!((0.8..0.9).contains(&low) && high > 0.999, "{low} {high}");
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        assert_eq!(
            [0.0, 0.5, 0.75, 1.0].map(|s| Elo(s).to_string()),
            ["-inf", "+0", "+191", "+inf"]
        );
    }

    #[test]
    fn the_sequential_test_decides_only_on_enough_evidence() {
        assert!(tally(60, 50, 10).evidence(0.0, 20.0) > SPRT_BOUND);
        assert!(tally(10, 50, 60).evidence(0.0, 20.0) < -SPRT_BOUND);
        assert!(tally(3, 0, 0).evidence(0.0, 20.0).abs() < SPRT_BOUND);
    }
}
