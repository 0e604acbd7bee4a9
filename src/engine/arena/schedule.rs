//! Who meets whom, and in which seats. Players are known here by their numbers.
//!
//! A table is some players in a ring, with an opening. It plays one game for each seat, and
//! everyone moves on by a seat between them.

use std::str::FromStr;

use rand::{SeedableRng, seq::SliceRandom};

use crate::ai::Random;

/// Games in the largest schedule of mixed tables, which is drawn up ahead.
const MAX_MIXED_GAMES: usize = 1_000_000;

/// One game of a schedule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fixture {
    /// Counted from 1.
    pub(super) number: usize,
    /// Counted from 1. The games of a round share an opening.
    pub(super) round: usize,
    /// The player in each seat, from Blue.
    pub(super) seating: Vec<usize>,
}

pub(crate) struct Schedule {
    seats: usize,
    tables: Tables,
}

enum Tables {
    /// In every round each pair has a table, where the first faces copies of the second.
    Pairs { pairs: Vec<[usize; 2]>, rounds: usize },
    /// Each table is a round of its own.
    Mixed(Vec<Vec<usize>>),
}

#[derive(Debug, thiserror::Error)]
#[error("that is more than a million games: lower --games")]
pub(crate) struct TooManyGames;

impl Schedule {
    /// A schedule in which every two players share at least `games` games, and every player has
    /// each seat equally often. Mixed tables depend on the names, and not on their order.
    pub(crate) fn new(
        names: &[String],
        seats: usize,
        games: usize,
        seed: u64,
    ) -> Result<Self, TooManyGames> {
        let (players, rounds) = (names.len(), games.div_ceil(seats));
        if seats == 2 || players == 2 {
            let pairs = (0..players).flat_map(|a| (a + 1..players).map(move |b| [a, b])).collect();
            return Ok(Self { seats, tables: Tables::Pairs { pairs, rounds } });
        }
        let mut by_name: Vec<usize> = (0..players).collect();
        by_name.sort_by_key(|&player| &names[player]);
        let mut tables = mixed_tables(players, seats, rounds, seed)?;
        for player in tables.iter_mut().flatten() {
            *player = by_name[*player];
        }
        Ok(Self { seats, tables: Tables::Mixed(tables) })
    }

    /// How many games there are.
    pub(crate) fn len(&self) -> usize {
        match &self.tables {
            Tables::Pairs { pairs, rounds } => pairs.len() * rounds * self.seats,
            Tables::Mixed(tables) => tables.len() * self.seats,
        }
    }

    /// The game with a number from 1 to [`Self::len`].
    pub(super) fn fixture(&self, number: usize) -> Fixture {
        let (table, shift) = ((number - 1) / self.seats, (number - 1) % self.seats);
        let (round, mut seating) = match &self.tables {
            Tables::Pairs { pairs, .. } => {
                let [first, second] = pairs[table % pairs.len()];
                let mut seating = vec![second; self.seats];
                seating[0] = first;
                (table / pairs.len(), seating)
            }
            Tables::Mixed(tables) => (table, tables[table].clone()),
        };
        seating.rotate_right(shift);
        Fixture { number, round: round + 1, seating }
    }

    /// The numbers of a round's games.
    pub(super) fn numbers_in(&self, round: usize) -> impl Iterator<Item = usize> {
        let per_round = match &self.tables {
            Tables::Pairs { pairs, .. } => pairs.len() * self.seats,
            Tables::Mixed(_) => self.seats,
        };
        let last = round.saturating_mul(per_round);
        let is_scheduled = round > 0 && last <= self.len();
        (last.saturating_sub(per_round) + 1..=last).filter(move |_| is_scheduled)
    }
}

/// Tables until every two players have shared `meetings` of them, and all have sat equally often.
/// Each seat goes to whoever has sat least, and of those, to whoever has met the table least.
fn mixed_tables(
    players: usize,
    seats: usize,
    meetings: usize,
    seed: u64,
) -> Result<Vec<Vec<usize>>, TooManyGames> {
    let mut meetings_owed = players * (players - 1) / 2 * meetings;
    if meetings_owed / (seats * (seats - 1) / 2) * seats > MAX_MIXED_GAMES {
        return Err(TooManyGames);
    }
    let mut random = Random::seed_from_u64(seed);
    let mut candidates: Vec<usize> = (0..players).collect();
    let (mut sat, mut met) = (vec![0_usize; players], vec![vec![0_usize; players]; players]);
    let mut tables = Vec::new();
    while meetings_owed > 0 || sat.iter().any(|&times| times != sat[0]) {
        if tables.len() * seats > MAX_MIXED_GAMES {
            return Err(TooManyGames);
        }
        candidates.shuffle(&mut random);
        let mut table: Vec<usize> = Vec::new();
        for _ in 0..seats {
            let cost = |&player: &usize| {
                let familiarity: usize = table.iter().map(|&other| met[player][other]).sum();
                (table.contains(&player), sat[player], familiarity)
            };
            let player = candidates.iter().copied().min_by_key(cost).expect("there are players");
            // With fewer players than seats, one sits twice, and meets nobody new by it.
            if !table.contains(&player) {
                for &other in &table {
                    meetings_owed -= usize::from(met[player][other] < meetings);
                    met[player][other] += 1;
                    met[other][player] += 1;
                }
            }
            sat[player] += 1;
            table.push(player);
        }
        table.shuffle(&mut random);
        tables.push(table);
    }
    Ok(tables)
}

/// One of several equal shares of a schedule, such as `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// From 1 to `count`.
    place: usize,
    count: usize,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { place: 1, count: 1 };

    /// The numbers of its games, in a schedule of `games`.
    pub(super) fn numbers(self, games: usize) -> impl ExactSizeIterator<Item = usize> {
        (self.place..games + 1).step_by(self.count)
    }

    pub(super) fn holds(self, number: usize) -> bool {
        (number - 1) % self.count == self.place - 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "write which share, from 1, and how many there are: 2/8";
        let (place, count) = text.split_once('/').ok_or(ADVICE)?;
        match (place.trim().parse(), count.trim().parse()) {
            (Ok(place), Ok(count)) if (1..=count).contains(&place) => Ok(Self { place, count }),
            _ => Err(ADVICE),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(count: usize) -> Vec<String> {
        (0..count).map(|number| format!("bot {number}")).collect()
    }

    fn seatings(schedule: &Schedule) -> Vec<Vec<usize>> {
        (1..=schedule.len()).map(|number| schedule.fixture(number).seating).collect()
    }

    #[test]
    fn all_meet_and_have_every_seat_equally_often() {
        for players in (3..=13).chain([30]) {
            for (seats, games) in [(2, 2), (2, 5), (3, 1), (3, 7), (4, 4), (4, 20)] {
                let seatings = seatings(&Schedule::new(&names(players), seats, games, 1).unwrap());
                let count = |test: &dyn Fn(&Vec<usize>) -> bool| {
                    seatings.iter().filter(|seating| test(seating)).count()
                };
                for player in 0..players {
                    for seat in 0..seats {
                        assert_eq!(count(&|it| it[seat] == player) * players, seatings.len());
                    }
                    for other in 0..player {
                        assert!(count(&|it| it.contains(&player) && it.contains(&other)) >= games);
                    }
                }
                let different = |it: &Vec<usize>| (0..players).filter(|p| it.contains(p)).count();
                assert_eq!(count(&|it| different(it) != seats.min(players)), 0);
                // A perfect design, which seldom exists, would need a third as many at least.
                let perfect = players * (players - 1) * games.div_ceil(seats) / (seats - 1);
                assert!(seatings.len() <= 3 * perfect + players * seats, "{players} {seats}");
            }
        }
    }

    #[test]
    fn mixed_tables_are_the_same_in_any_order() {
        let named = |names: Vec<String>| -> Vec<String> {
            let seatings = seatings(&Schedule::new(&names, 4, 8, 1).unwrap());
            seatings.into_iter().flatten().map(|player| names[player].clone()).collect()
        };
        assert_eq!(named(names(6)), named(names(6).into_iter().rev().collect()));
    }

    #[test]
    fn shards_share_out_every_game_once() {
        let mut numbers = Vec::new();
        for shard in ["1/3", "2/3", "3/3"].map(|text| text.parse::<Shard>().unwrap()) {
            assert!(shard.numbers(10).all(|number| shard.holds(number)));
            numbers.extend(shard.numbers(10));
        }
        numbers.sort_unstable();
        assert_eq!(numbers, Vec::from_iter(1..=10));
        assert!(
            ["0/3", "4/3", "1/0", "2", "a/b"].iter().all(|text| text.parse::<Shard>().is_err())
        );
    }
}
