//! A record's tree in the order in which it is read: each turn of the game, then its comment, then
//! the variations that stand in its place.

use crate::rules::{Game, Mark, Move, MoveTree, NodeId, Record, Seat};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Paragraph {
    /// The turn of the main line with this index.
    Turn { index: usize, node: NodeId },
    /// Running text. A comment on the main line has depth 0, and a variation 1 or more.
    Aside { depth: usize, pieces: Vec<Piece> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    /// `label` is as a record has it: `3. e4`, `3... e6?` or `e6`.
    Move {
        node: NodeId,
        label: String,
    },
    Comment {
        node: NodeId,
        text: String,
    },
}

/// The round of a turn, and who played it. A round begins with the first player.
#[derive(Clone, Copy)]
struct Count {
    first: Seat,
    round: usize,
    last_mover: Option<Seat>,
}

impl Count {
    fn start(game: &Game) -> Self {
        Self { first: game.settings().first(), round: 0, last_mover: None }
    }

    fn after(self, seat: Seat) -> Self {
        let place = |seat: Seat| (seat.index() + 4 - self.first.index()) % 4;
        let begins_round = self.last_mover.is_none_or(|last| place(seat) <= place(last));
        Self { round: self.round + usize::from(begins_round), last_mover: Some(seat), ..self }
    }
}

/// The number of each turn's round, as a record has it.
pub(crate) fn round_numbers(game: &Game) -> Vec<usize> {
    let (mut count, mut numbers) = (Count::start(game), Vec::new());
    for turn in game.turns() {
        count = count.after(turn.seat);
        numbers.push(count.round);
    }
    numbers
}

pub(crate) fn outline(record: &Record) -> Vec<Paragraph> {
    let (tree, mut count) = (record.tree(), Count::start(record.game()));
    let mut outline = Outline { tree, paragraphs: Vec::new() };
    outline.add_aside(0, comment(tree, NodeId::START));
    for (index, node) in tree.main_line().skip(1).enumerate() {
        outline.add_aside(0, introduction(tree, node));
        outline.paragraphs.push(Paragraph::Turn { index, node });
        outline.add_aside(0, comment(tree, node));
        for other in alternatives(tree, node) {
            outline.add_variation(other, count, 1);
        }
        count = count.after(record.game().turns()[index].seat);
    }
    outline.paragraphs
}

struct Outline<'a> {
    tree: &'a MoveTree,
    paragraphs: Vec<Paragraph>,
}

impl Outline<'_> {
    fn add_aside(&mut self, depth: usize, pieces: impl IntoIterator<Item = Piece>) {
        let pieces = Vec::from_iter(pieces);
        if !pieces.is_empty() {
            self.paragraphs.push(Paragraph::Aside { depth, pieces });
        }
    }

    fn add_variation(&mut self, first: NodeId, mut before: Count, depth: usize) {
        let (tree, mut next, mut pieces) = (self.tree, Some(first), Vec::new());
        while let Some(node) = next
            && let Some((seat, mv)) = tree.played(node)
        {
            let count = before.after(seat);
            let number = match count.round {
                round if round > before.round => format!("{round}. "),
                round if pieces.is_empty() => format!("{round}... "),
                _ => String::new(),
            };
            pieces.extend(introduction(tree, node));
            pieces.push(Piece::Move { node, label: number + &marked(tree, node, mv) });
            pieces.extend(comment(tree, node));
            for other in alternatives(tree, node) {
                self.add_aside(depth, std::mem::take(&mut pieces));
                self.add_variation(other, before, depth + 1);
            }
            before = count;
            next = tree.children(node).next();
        }
        self.add_aside(depth, pieces);
    }
}

/// The moves that stand in place of one that goes on with its line.
fn alternatives(tree: &MoveTree, node: NodeId) -> Vec<NodeId> {
    let mut choices = tree.children(tree.parent(node).unwrap_or(NodeId::START));
    if choices.next() == Some(node) { choices.collect() } else { Vec::new() }
}

fn marked(tree: &MoveTree, node: NodeId, mv: Move) -> String {
    let marks = tree.annotation(node).map_or(&[][..], |annotation| &annotation.marks);
    format!("{mv}{}", marks.iter().copied().find_map(Mark::symbol).unwrap_or_default())
}

fn comment(tree: &MoveTree, node: NodeId) -> Option<Piece> {
    let text = tree.annotation(node)?.comment.clone();
    (!text.is_empty()).then_some(Piece::Comment { node, text })
}

fn introduction(tree: &MoveTree, node: NodeId) -> Option<Piece> {
    let text = tree.annotation(node)?.introduction.clone();
    (!text.is_empty()).then_some(Piece::Comment { node, text })
}
