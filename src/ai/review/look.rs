//! One look at one turn: the move that was played against the best of the others.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;

use super::effect::Effect;
use crate::{
    ai::{
        Analysis, Candidate, Family, Limits, Random,
        analysis::{Chances, shared_out},
        budget::Budget,
        strategist::{Search, TranspositionTable, WIN},
        tactics::{after, winning_move},
    },
    rules::{Game, Move, Position, Seat},
};

/// Two searches from neighbouring positions differ by about this much with no cause on the board.
pub(super) const NOISE: f32 = 0.08;

/// What a line of play is worth.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Outlook {
    pub(super) chances: Chances,
    pub(super) line: Vec<Move>,
    pub(super) is_proven: bool,
    /// The search's own score, which tells moves apart when the chances no longer do.
    pub(super) score: i32,
    /// How far the last depths lay from `chances`, on average.
    pub(super) unrest: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Look {
    /// `None` for a resignation, and at the end of the game.
    pub(super) played: Option<Outlook>,
    /// `None` if there was no other move.
    pub(super) other: Option<Outlook>,
}

impl Outlook {
    fn of(candidate: &Candidate) -> Self {
        let Candidate { chances, ref line, score, proof, .. } = *candidate;
        Self { chances, line: line.clone(), is_proven: proof.is_some(), score, unrest: 0.0 }
    }

    fn of_win(seat: Seat, mv: Move) -> Self {
        let chances = Seat::ALL.map(|other| f32::from(other == seat));
        Self { chances, line: vec![mv], is_proven: true, score: WIN, unrest: 0.0 }
    }

    /// A game that is over. A draw is shared out evenly.
    fn of_ending(game: &Game) -> Option<Self> {
        let winner = game.outcome()?.winner();
        let shares =
            Seat::ALL.map(|seat| f32::from(winner.map_or(game.is_playing(seat), |it| it == seat)));
        let chances = shared_out(shares);
        Some(Self { chances, line: Vec::new(), is_proven: true, score: 0, unrest: 0.0 })
    }

    /// Takes in what the next depth has found. Scores swing from one depth to the next, so short
    /// of a proof the chances are the mean of all depths, each weighted by its depth.
    fn deepen(&mut self, deeper: &Candidate, depth: u8) {
        let earlier = std::mem::replace(self, Self::of(deeper));
        if self.is_proven {
            return;
        }
        let weight = 2.0 / (f32::from(depth) + 1.0);
        self.chances = between(earlier.chances, deeper.chances, weight);
        self.unrest = (earlier.unrest + distance(self.chances, deeper.chances)) / 2.0;
    }
}

/// The chances that lie some share of the way from one set to another.
fn between(from: Chances, to: Chances, share: f32) -> Chances {
    [0, 1, 2, 3].map(|seat| from[seat] + share * (to[seat] - from[seat]))
}

/// The most that any seat's chance differs by.
pub(super) fn distance(one: Chances, other: Chances) -> f32 {
    (0..4).map(|seat| (one[seat] - other[seat]).abs()).fold(0.0, f32::max)
}

impl Look {
    /// Looks at the end of a game, and at the legal move that was played there, if one was.
    pub(super) fn at(
        game: &Game,
        played: Option<Move>,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Self {
        if let Some(ending) = Outlook::of_ending(game) {
            return Self { played: None, other: Some(ending) };
        }
        let (position, played) = (game.position(), played.filter(|&mv| mv != Move::Resign));
        if let Some(mv) = played.filter(|&mv| after(position, mv).winner().is_some()) {
            return Self { played: Some(Outlook::of_win(position.turn(), mv)), other: None };
        }
        let budget = Budget::new(limits, stop);
        let net = Family::of(game.settings()).net();
        // A change in what is assumed of the players would be blamed on a move.
        let search = Search { reads_manners: false, ..Search::new(net, &budget) };
        let mut outlooks = Vec::new();
        let report = &mut |analysis: &Analysis| take_in(&mut outlooks, analysis);
        let result = match played {
            Some(mv) => search.compare(game, mv, report),
            None => {
                let random = &mut Random::seed_from_u64(0);
                search.run(game, &mut TranspositionTable::default(), random, report)
            }
        };
        if outlooks.is_empty() {
            take_in(&mut outlooks, &result);
        }
        for outlook in &mut outlooks {
            outlook.line = game.playable(&outlook.line);
        }
        let mut outlooks = outlooks.into_iter();
        let played = played.and_then(|_| outlooks.next());
        // A short search among many players may not have come to a move that wins on the spot.
        let other = winning_move(position).map(|win| Outlook::of_win(position.turn(), win));
        let mut look = Self { played, other: other.or(outlooks.next()) };
        look.allow_for_taste(position);
        look
    }

    /// Until the first wall, a search sees no consequences, and what it holds against a step
    /// forward is its network's taste. So that much of it is let off.
    fn allow_for_taste(&mut self, position: &Position) {
        let (Some(played), Some(other)) = (&self.played, &mut self.other) else { return };
        let own = position.turn().index();
        let margin = other.chances[own] - played.chances[own];
        let is_forward = Effect::of(position, played.line[0]).own_steps < 0;
        if is_forward && margin > 0.0 && !other.is_proven && position.walls().next().is_none() {
            other.chances = between(other.chances, played.chances, (NOISE / margin).min(1.0));
        }
    }
}

fn take_in(outlooks: &mut Vec<Outlook>, analysis: &Analysis) {
    if outlooks.is_empty() {
        outlooks.extend(analysis.candidates.iter().map(Outlook::of));
        return;
    }
    for (outlook, candidate) in outlooks.iter_mut().zip(&analysis.candidates) {
        outlook.deepen(candidate, analysis.depth);
    }
}
