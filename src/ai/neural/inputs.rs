//! The facts about one player that a network is told, each the number of a row of weights.

use super::{
    threats::Survey,
    view::{PLACES, View},
};
use crate::{
    ai::node::Node,
    rules::{RuleSet, Seat, Spaces, Token},
};

/// Six sets of walls take two planes each: those placed, the gaps, three sizes of threat, and those
/// that would seal the player off.
const WALL_PLANES: usize = 12;
/// The spaces on its shortest routes follow, and the other tokens.
const PLANES: usize = WALL_PLANES + 2;
/// A plane takes three words.
const WORDS: usize = 3 * PLANES;
/// How many values each of [`facts`] can have.
const FACTS: [usize; 12] = [14, 3, 121, 21, 82, PLACES + 2, 48, 62, 39, 16, 24, 93];

/// The first row of each fact, and last the number of rows.
const FIRST_ROWS: [u16; FACTS.len() + 1] = {
    let (mut rows, mut fact) = ([(PLANES * PLACES) as u16; FACTS.len() + 1], 0);
    while fact < FACTS.len() {
        rows[fact + 1] = rows[fact] + FACTS[fact] as u16;
        fact += 1;
    }
    rows
};
/// A row that no position uses, so that it stays zero.
const BLANK: u16 = FIRST_ROWS[FACTS.len()];
/// The row that every position uses.
pub(in crate::ai) const BIAS: usize = BLANK as usize + 1;
/// The rows of players who play like a runner, or like an explorer.
pub(super) const LIKE_A_RUNNER: usize = BIAS + 1;
pub(super) const LIKE_AN_EXPLORER: usize = BIAS + 2;
pub(in crate::ai) const ROWS: usize = LIKE_AN_EXPLORER + 1;

/// A position as one player sees it.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Inputs {
    words: [u64; WORDS],
    facts: [u16; FACTS.len()],
}

/// A row that comes (1) or goes (-1).
#[derive(Clone, Copy)]
pub(in crate::ai) struct Change {
    pub(in crate::ai) row: u16,
    pub(in crate::ai) sign: i16,
}

impl Inputs {
    pub(in crate::ai) const NONE: Self = Self { words: [0; WORDS], facts: [BLANK; FACTS.len()] };

    #[inline(always)]
    pub(in crate::ai) fn new(node: &Node, survey: &Survey, seat: Seat, view: &View) -> Self {
        let (position, threats) = (&node.position, &survey.threats[seat.index()]);
        let [small, medium, large] = threats.by_size;
        let walls = [position.board().placed(), survey.gaps, small, medium, large, threats.sealing];
        let mut others = Spaces::EMPTY;
        for other in position.seats() {
            if let Token::On(space) = position.token(other)
                && other != seat
            {
                others = others | Spaces::of(space);
            }
        }
        let mut inputs = Self::NONE;
        let (planes, _) = inputs.words.as_chunks_mut::<3>();
        for (set, walls) in walls.iter().enumerate() {
            planes[2 * set] = walls.horizontal.words();
            planes[2 * set + 1] = walls.vertical.words();
        }
        planes[WALL_PLANES] = node.corridors[seat.index()].spaces.words();
        planes[WALL_PLANES + 1] = others.words();
        for (fact, value) in facts(node, survey, seat, view).into_iter().enumerate() {
            debug_assert!(value < FACTS[fact]);
            inputs.facts[fact] = FIRST_ROWS[fact] + value as u16;
        }
        inputs
    }

    /// Lists the rows by which these inputs differ from earlier ones. Which rows those are cannot
    /// be foreseen, so it branches on them as little as it can.
    #[inline(always)]
    pub(in crate::ai) fn changes_since(&self, earlier: &Self, view: &View, list: &mut Vec<Change>) {
        let (mut changed, mut pending) = ([0; WORDS], 0_u64);
        for (word, bits) in changed.iter_mut().enumerate() {
            *bits = self.words[word] ^ earlier.words[word];
            pending |= u64::from(*bits != 0) << word;
        }
        list.clear();
        while pending != 0 {
            let word = pending.trailing_zeros() as usize;
            let bit = changed[word].trailing_zeros() as usize;
            changed[word] &= changed[word] - 1;
            pending ^= u64::from(changed[word] == 0) << word;
            let Home { first_row, kind, first_index } = HOMES[word];
            let place = view.spots[usize::from(kind)][(usize::from(first_index) + bit) % 256].place;
            let comes = (self.words[word] >> bit & 1) as i16;
            list.push(Change { row: first_row + place, sign: 2 * comes - 1 });
        }
        for (fact, (new, old)) in self.facts.iter().zip(&earlier.facts).enumerate() {
            pending |= u64::from(new != old) << fact;
        }
        while pending != 0 {
            let fact = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            list.push(Change { row: earlier.facts[fact], sign: -1 });
            list.push(Change { row: self.facts[fact], sign: 1 });
        }
    }
}

/// Where the bits of a word belong.
#[derive(Clone, Copy)]
struct Home {
    first_row: u16,
    /// Which of a view's tables places them.
    kind: u8,
    first_index: u8,
}

const HOMES: [Home; WORDS] = {
    let (mut homes, mut word) = ([Home { first_row: 0, kind: 0, first_index: 0 }; WORDS], 0);
    while word < WORDS {
        // Both planes of a set of walls count from the first: the view tells them apart.
        let (plane, kind) = match word / 3 {
            plane @ 0..WALL_PLANES => (plane - plane % 2, 1 + plane as u8 % 2),
            plane => (plane, 0),
        };
        let first_index = (word % 3 * 64) as u8;
        homes[word] = Home { first_row: (plane * PLACES) as u16, kind, first_index };
        word += 1;
    }
    homes
};

#[inline(always)]
fn bounded(value: i32, low: i32, high: i32) -> usize {
    (value.clamp(low, high) - low) as usize
}

/// The game, the walls in hand, where the player stands, how its race is going, and how exposed
/// its route is.
#[inline(always)]
fn facts(node: &Node, survey: &Survey, seat: Seat, view: &View) -> [usize; FACTS.len()] {
    let (position, rival) = (&node.position, node.leading_rival_of(seat));
    let threats = &survey.threats[seat.index()];
    let place = match position.token(seat) {
        Token::On(space) => usize::from(view.space(space).place),
        Token::Waiting => PLACES,
        _ => PLACES + 1,
    };
    let rivals_offset = match (position.token(seat), position.token(rival)) {
        (Token::On(own), Token::On(rival)) => {
            let (own, rival) = (view.space(own), view.space(rival));
            let apart = |from: u8, to: u8| bounded(i32::from(to) - i32::from(from), -4, 4);
            apart(own.row, rival.row) * 9 + apart(own.column, rival.column)
        }
        _ => 81,
    };
    let steps = if place > PLACES { 99 } else { node.steps(seat) };
    let lead = node.steps(rival) - steps;
    let moves_first = node.turns_until(seat) < node.turns_until(rival);
    let own_walls = i32::from(position.walls_left(seat));
    let hostile_walls = i32::from(node.walls_in_hand()) - own_walls;
    let detour = i32::from(threats.longest_detour);
    [
        usize::from(position.size() - 6) * 2 + usize::from(position.rules() == RuleSet::Edge),
        position.players() - 2,
        bounded(own_walls, 0, 10) * 11 + bounded(hostile_walls, 0, 10),
        bounded(own_walls - hostile_walls, -14, 6),
        rivals_offset,
        place,
        bounded(steps, 0, 47),
        bounded(lead, -15, 15) * 2 + usize::from(moves_first),
        bounded(lead, -6, 6) * 3 + bounded(hostile_walls, 0, 2),
        threats.all().len().min(15) as usize,
        bounded(detour, 0, 23),
        bounded(lead - detour, -20, 10) * 3 + bounded(hostile_walls, 1, 3),
    ]
}
