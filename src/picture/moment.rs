//! What one picture of a game shows.

use crate::rules::{Annotation, Ink, Move, NodeId, Position, Record};

pub(super) const INKS: [Ink; 4] = [Ink::Green, Ink::Red, Ink::Yellow, Ink::Blue];

pub(super) struct Moment<'a> {
    pub(super) node: NodeId,
    pub(super) position: Position,
    pub(super) last: Option<LastMove>,
    pub(super) annotation: Option<&'a Annotation>,
    /// Whether this is where the game itself stops, so that its result may be shown.
    pub(super) is_end: bool,
}

#[derive(Clone, Copy)]
pub(super) struct LastMove {
    pub(super) before: Position,
    pub(super) mv: Move,
    /// Its number in the record.
    pub(super) round: usize,
    pub(super) opens_round: bool,
}

impl Moment<'_> {
    pub(super) fn uses(&self, ink: Ink) -> bool {
        let Some(annotation) = self.annotation else { return false };
        annotation.arrows.iter().any(|arrow| arrow.ink == ink)
            || annotation.highlights.iter().any(|highlight| highlight.ink == ink)
    }
}

/// The start, and the moment after each move of the line that passes through a node.
pub(super) fn along_line(record: &Record, through: NodeId) -> Vec<Moment<'_>> {
    let tree = record.tree();
    let mut line = tree.path(through);
    while let Some(next) = tree.children(*line.last().unwrap_or(&NodeId::START)).next() {
        line.push(next);
    }
    let end = tree.main_line().last();
    let moment = |node, position, last| Moment {
        node,
        position,
        last,
        annotation: tree.annotation(node),
        is_end: Some(node) == end,
    };
    let mut position = *record.game().start();
    let mut moments = vec![moment(NodeId::START, position, None)];
    let (first, players) = (position.turn().index(), position.players());
    let (mut round, mut last_place) = (0, players);
    for node in line {
        let Some((seat, mv)) = tree.played(node) else { continue };
        let place = (seat.index() + players - first) % players;
        let opens_round = place <= last_place;
        round += usize::from(opens_round);
        last_place = place;

        let before = position;
        position.apply(mv);
        // A resignation that ends the game leaves the tokens where they stood.
        let is_given_up = mv == Move::Resign && position.winner().is_some();
        let shown = if is_given_up { before } else { position };
        moments.push(moment(node, shown, Some(LastMove { before, mv, round, opens_round })));
    }
    moments
}
