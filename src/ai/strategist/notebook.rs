//! What the network has said of recent positions. A search that deepens comes to the same ones
//! again and again, and looking an answer up takes a small part of the time of asking.

use crate::{
    ai::{
        neural::{Evaluator, Ranked},
        node::Node,
    },
    rules::{Move, Vectors, with_wide_vectors},
};

/// A page is one line of the processor's cache, so the largest notebook takes 2 MB.
const MAX_PAGES: u64 = 1 << 15;
const MOVES_A_PAGE: usize = 8;
/// A page lists moves up to this much more policy cost than was asked for, for the next depth.
const SPARE_COST: i32 = 140;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Page {
    key: u64,
    score: i16,
    /// Every move up to this policy cost is listed. It is negative before any is.
    covered_cost: i16,
    count: u8,
    moves: [(Move, i16); MOVES_A_PAGE],
}

pub(super) struct Notebook<'a> {
    evaluator: Evaluator<'a>,
    /// The key of the node that the evaluator has last looked at.
    in_sight: Option<u64>,
    pages: Vec<Page>,
}

impl Page {
    const BLANK: Self = Self {
        key: 0,
        score: 0,
        covered_cost: -1,
        count: 0,
        moves: [(Move::Pass, 0); MOVES_A_PAGE],
    };

    /// Takes down the likeliest of all the moves up to some policy cost.
    #[inline(always)]
    fn note(&mut self, moves: &[Ranked], max_cost: i32) {
        for (place, ranked) in self.moves.iter_mut().zip(moves) {
            *place = (ranked.mv, ranked.policy_cost as i16);
        }
        self.count = moves.len().min(MOVES_A_PAGE) as u8;
        let first_left_out = moves.get(MOVES_A_PAGE);
        self.covered_cost = first_left_out.map_or(max_cost, |it| it.policy_cost - 1) as i16;
    }
}

impl<'a> Notebook<'a> {
    /// A notebook for a search of about so many nodes.
    pub(super) fn new(evaluator: Evaluator<'a>, nodes: u64) -> Self {
        let pages = (nodes / 8).clamp(16, MAX_PAGES).next_power_of_two() as usize;
        Self { evaluator, in_sight: None, pages: vec![Page::BLANK; pages] }
    }

    #[inline(always)]
    fn place(&self, node: &Node) -> usize {
        node.key as usize & (self.pages.len() - 1)
    }

    /// As [`Evaluator::score`].
    #[inline(always)]
    pub(super) fn score(&mut self, v: Vectors, node: &Node) -> i32 {
        let place = self.place(node);
        if self.pages[place].key != node.key {
            self.look_at(node);
            let score = self.evaluator.score(v, node) as i16;
            self.pages[place] = Page { key: node.key, score, ..Page::BLANK };
        }
        self.pages[place].score.into()
    }

    /// As [`Evaluator::rank`].
    #[inline(always)]
    pub(super) fn rank(&mut self, v: Vectors, node: &Node, max_cost: i32, list: &mut Vec<Ranked>) {
        let (place, first) = (self.place(node), list.len());
        let page = &self.pages[place];
        if page.key == node.key && i32::from(page.covered_cost) >= max_cost {
            let known = page.moves[..page.count.into()].iter();
            list.extend(known.map(|&(mv, cost)| Ranked { mv, policy_cost: cost.into() }));
        } else {
            self.look_at(node);
            self.evaluator.rank(v, node, max_cost + SPARE_COST, list);
            if self.pages[place].key == node.key {
                self.pages[place].note(&list[first..], max_cost + SPARE_COST);
            }
        }
        list.truncate(first + list[first..].partition_point(|it| it.policy_cost <= max_cost));
    }

    fn look_at(&mut self, node: &Node) {
        if self.in_sight.replace(node.key) != Some(node.key) {
            with_wide_vectors(
                #[inline(always)]
                |v| self.evaluator.look_at(v, node),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Family, neural::samples::for_each_node};

    #[test]
    fn its_answers_are_the_networks() {
        for_each_node(|settings, node| {
            if settings.players() > 2 {
                return;
            }
            let evaluator = || Evaluator::new(Family::of(settings).net(), &node.position);
            let (mut notebook, mut plain) = (Notebook::new(evaluator(), 100), evaluator());
            let all = plain.all_ranked(node);
            assert_eq!(notebook.score(Vectors::PLAIN, node), plain.score(Vectors::PLAIN, node));
            for max_cost in [100, 200, 0, 300, 700, 400] {
                let mut moves = Vec::new();
                notebook.rank(Vectors::PLAIN, node, max_cost, &mut moves);
                assert_eq!(moves, all[..all.partition_point(|it| it.policy_cost <= max_cost)]);
            }
        });
    }
}
