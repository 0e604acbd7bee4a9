//! What a person's finished games add up to, for one rule set.

use std::collections::BTreeMap;

use crate::{
    ai::{Kind, Level},
    rules::RuleSet,
    store::profiles::{Day, FinishedGame, Opponent, OwnResult, Profile},
};

/// The recent accuracy is the mean of this many reviews.
const RECENT_REVIEWS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: usize,
    pub(crate) drawn: usize,
    pub(crate) lost: usize,
}

impl Tally {
    fn add(&mut self, result: OwnResult) {
        match result {
            OwnResult::Won => self.won += 1,
            OwnResult::Drawn => self.drawn += 1,
            OwnResult::Lost => self.lost += 1,
        }
    }

    pub(crate) fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Statistics {
    /// The rating after each rated game, oldest first.
    pub(crate) ratings: Vec<(Day, i32)>,
    /// Games for two against the strategist, rated or not.
    pub(crate) by_level: BTreeMap<Level, Tally>,
    /// All games, the opponent who was met most often first. Each AI is one, whatever its level.
    pub(crate) by_opponent: Vec<(Opponent, Tally)>,
    /// In percent, for each reviewed game, oldest first.
    pub(crate) accuracies: Vec<u8>,
}

impl Statistics {
    pub(crate) fn of(profile: &Profile, rules: RuleSet) -> Self {
        let mut statistics = Self::default();
        for game in profile.games.finished.iter().filter(|game| game.rules == rules) {
            statistics.add(game);
        }
        statistics.by_opponent.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.games()));
        statistics
    }

    fn add(&mut self, game: &FinishedGame) {
        self.ratings.extend(game.rating().map(|rating| (game.day, rating.rounded())));
        self.accuracies.extend(game.accuracy);
        if let [Opponent::Builtin { ai, level }] = &game.opponents[..]
            && ai.as_str().parse() == Ok(Kind::Strategist)
            && let Some(level) = Level::new(*level)
        {
            self.by_level.entry(level).or_default().add(game.result);
        }
        for (place, opponent) in game.opponents.iter().enumerate() {
            if !game.opponents[..place].iter().any(|earlier| is_same(earlier, opponent)) {
                self.tally_of(opponent).add(game.result);
            }
        }
    }

    fn tally_of(&mut self, opponent: &Opponent) -> &mut Tally {
        let place = match self.by_opponent.iter().position(|(known, _)| is_same(known, opponent)) {
            Some(place) => place,
            None => {
                self.by_opponent.push((opponent.clone(), Tally::default()));
                self.by_opponent.len() - 1
            }
        };
        &mut self.by_opponent[place].1
    }

    /// From 0 to 1, over all reviewed games.
    pub(crate) fn accuracy(&self) -> Option<f32> {
        mean_share(&self.accuracies)
    }

    /// The same for the last few, with their number, once there are more than those.
    pub(crate) fn recent_accuracy(&self) -> Option<(f32, usize)> {
        if self.accuracies.len() <= RECENT_REVIEWS {
            return None;
        }
        let earlier = self.accuracies.len() - RECENT_REVIEWS;
        Some((mean_share(&self.accuracies[earlier..])?, RECENT_REVIEWS))
    }
}

fn is_same(one: &Opponent, other: &Opponent) -> bool {
    match (one, other) {
        (Opponent::Builtin { ai, .. }, Opponent::Builtin { ai: other, .. }) => ai == other,
        (Opponent::Named(name), Opponent::Named(other)) => name == other,
        _ => false,
    }
}

fn mean_share(percents: &[u8]) -> Option<f32> {
    let sum: f32 = percents.iter().map(|&percent| f32::from(percent)).sum();
    (!percents.is_empty()).then(|| sum / percents.len() as f32 / 100.0)
}
