//! A record that is being studied, and the place in it that is shown.

use std::collections::VecDeque;

use super::undo::UndoStack;
use crate::rules::{
    Annotation, Arrow, EditError, Game, Highlight, Ink, Mark, Move, NodeId, Position, Record, Space,
};

/// An arrow, or a highlight if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub(crate) ink: Ink,
    pub(crate) from: Space,
    pub(crate) to: Space,
}

impl Drawing {
    /// Reads `e2e4` or `e5`, with or without a space or a dash between the two.
    pub(crate) fn read(ink: Ink, text: &str) -> Option<Self> {
        let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        let second = text.char_indices().skip(1).find(|(_, c)| c.is_alphabetic());
        let (from, to) = second.map_or((&*text, &*text), |(at, _)| text.split_at(at));
        match (from.parse(), to.parse()) {
            (Ok(Move::Token(from)), Ok(Move::Token(to))) => Some(Self { ink, from, to }),
            _ => None,
        }
    }
}

pub(crate) struct Study {
    record: Record,
    node: NodeId,
    /// The game up to `node`.
    shown: Game,
    undo: UndoStack<(Record, NodeId)>,
    /// The node whose comment the last edit changed. Typing on there is one step to undo.
    commented: Option<NodeId>,
    /// The nodes that autoplay has yet to show.
    playback: VecDeque<NodeId>,
    revision: u64,
}

impl Study {
    /// Starts at the end of the game.
    pub(crate) fn new(record: Record) -> Self {
        Self {
            node: record.tree().main_line().last().unwrap_or(NodeId::START),
            shown: record.game().clone(),
            record,
            undo: UndoStack::default(),
            commented: None,
            playback: VecDeque::new(),
            revision: 0,
        }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn node(&self) -> NodeId {
        self.node
    }

    pub(crate) fn shown(&self) -> &Game {
        &self.shown
    }

    /// Counts the changes to the record, undoings included.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// The position to draw. A resignation that ends the game leaves the token where it stood.
    pub(crate) fn board(&self) -> Position {
        if self.shown.outcome().is_none() {
            return *self.shown.position();
        }
        let last_move = self.shown.turns().iter().rposition(|turn| turn.mv != Move::Resign);
        let turns = last_move.map_or(0, |index| index + 1);
        self.shown.positions().nth(turns).unwrap_or(*self.shown.position())
    }

    /// How many of the turns that are shown are the main line's.
    pub(crate) fn main_turns(&self) -> usize {
        let tree = self.record.tree();
        let steps = tree.path(self.node).into_iter().zip(tree.main_line().skip(1));
        steps.take_while(|(step, main)| step == main).count()
    }

    pub(crate) fn is_in_variation(&self) -> bool {
        self.main_turns() < self.shown.turns().len()
    }

    /// What is said about the move that is shown.
    pub(crate) fn annotation(&self) -> Annotation {
        self.record.tree().annotation(self.node).cloned().unwrap_or_default()
    }

    pub(crate) fn drawings(&self) -> Vec<Drawing> {
        let Annotation { arrows, highlights, .. } = self.annotation();
        let spots =
            highlights.iter().map(|it| Drawing { ink: it.ink, from: it.space, to: it.space });
        spots
            .chain(arrows.iter().map(|&Arrow { ink, from, to }| Drawing { ink, from, to }))
            .collect()
    }
}

/// Going through the tree. None of this changes the record, and all of it ends autoplay.
impl Study {
    pub(crate) fn go_to(&mut self, node: NodeId) {
        self.playback.clear();
        self.show(node);
    }

    fn show(&mut self, node: NodeId) {
        let Ok(replayed) = self.record.game_at(node) else { return };
        self.node = node;
        self.shown = replayed;
        // Only the game itself knows of an ending that is no move, such as an agreed draw.
        if self.record.tree().main_line().last() == Some(node) {
            self.shown = self.record.game().clone();
        }
    }

    /// Shows the main line after this many turns, or its end if it has fewer.
    pub(crate) fn go_to_turn(&mut self, turns: usize) {
        let node = self.record.tree().main_line().take(turns.saturating_add(1)).last();
        self.go_to(node.unwrap_or(NodeId::START));
    }

    pub(crate) fn step_back(&mut self) {
        self.go_to(self.record.tree().parent(self.node).unwrap_or(NodeId::START));
    }

    pub(crate) fn step_on(&mut self) {
        self.go_to(self.rest_of_line().front().copied().unwrap_or(self.node));
    }

    /// Goes to the end of the line that is shown, or from there to the end of the game.
    pub(crate) fn go_to_end(&mut self) {
        match self.rest_of_line().back() {
            Some(&end) => self.go_to(end),
            None => self.go_to_turn(usize::MAX),
        }
    }

    /// Goes to the next, or the previous, of the other moves at the nearest fork on the way here.
    pub(crate) fn switch_variation(&mut self, is_onward: bool) {
        let tree = self.record.tree();
        for step in tree.path(self.node).into_iter().rev() {
            let parent = tree.parent(step).unwrap_or(NodeId::START);
            let choices: Vec<NodeId> = tree.children(parent).collect();
            if let Some(place) = choices.iter().position(|&choice| choice == step)
                && choices.len() > 1
            {
                let ahead = if is_onward { 1 } else { choices.len() - 1 };
                return self.go_to(choices[(place + ahead) % choices.len()]);
            }
        }
    }

    fn rest_of_line(&self) -> VecDeque<NodeId> {
        let next = |&node: &NodeId| self.record.tree().children(node).next();
        std::iter::successors(next(&self.node), next).collect()
    }

    pub(crate) fn is_autoplaying(&self) -> bool {
        !self.playback.is_empty()
    }

    /// Starts or stops autoplay. At the end of a line, it begins the game again.
    pub(crate) fn toggle_autoplay(&mut self) {
        if self.is_autoplaying() {
            return self.playback.clear();
        }
        if self.rest_of_line().is_empty() {
            self.show(NodeId::START);
        }
        self.playback = self.rest_of_line();
    }

    /// Shows autoplay's next move.
    pub(crate) fn autoplay(&mut self) {
        if let Some(node) = self.playback.pop_front() {
            self.show(node);
        }
    }
}

/// Edits. Each is one step to undo, and one that is refused changes nothing.
impl Study {
    /// Makes a change, which gives the node to show afterwards.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Record) -> Result<NodeId, EditError>,
    ) -> Result<(), EditError> {
        let mut record = self.record.clone();
        let node = change(&mut record)?;
        if record != self.record {
            let before = std::mem::replace(&mut self.record, record);
            if self.commented.take().is_none() {
                self.undo.remember((before, self.node));
            }
            self.revision += 1;
        }
        self.go_to(node);
        Ok(())
    }

    /// The same, as a step of its own even straight after a comment.
    fn edit_anew(
        &mut self,
        change: impl FnOnce(&mut Record) -> Result<NodeId, EditError>,
    ) -> Result<(), EditError> {
        self.commented = None;
        self.edit(change)
    }

    /// Plays some moves, and shows the last. Those that are not in the tree yet are added.
    pub(crate) fn play_line(&mut self, line: &[Move]) -> Result<(), EditError> {
        let from = self.node;
        self.edit_anew(|record| add_line(record, from, line))
    }

    /// Plays some moves in place of the one that is shown.
    pub(crate) fn play_instead(&mut self, line: &[Move]) -> Result<(), EditError> {
        let from = self.record.tree().parent(self.node).ok_or(EditError::NoSuchMove)?;
        self.edit_anew(|record| add_line(record, from, line))
    }

    /// Goes back by some turns, and has autoplay come here again.
    pub(crate) fn replay(&mut self, turns: usize) {
        let path = self.record.tree().path(self.node);
        let (before, again) = path.split_at(path.len().saturating_sub(turns));
        self.go_to(before.last().copied().unwrap_or(NodeId::START));
        self.playback = again.iter().copied().collect();
    }

    /// Lifts the variation that is shown by one level.
    pub(crate) fn promote(&mut self) -> Result<(), EditError> {
        let node = self.node;
        self.edit_anew(|record| record.promote(node).map(|()| node))
    }

    /// Deletes the move that is shown, and all that follows it.
    pub(crate) fn delete(&mut self) -> Result<(), EditError> {
        let node = self.node;
        let parent = self.record.tree().parent(node).ok_or(EditError::NoSuchMove)?;
        self.edit_anew(|record| record.delete(node).map(|()| parent))
    }

    fn annotate(&mut self, change: impl FnOnce(&mut Annotation)) -> Result<(), EditError> {
        let (node, mut annotation) = (self.node, self.annotation());
        change(&mut annotation);
        self.edit_anew(|record| record.annotate(node, annotation).map(|()| node))
    }

    pub(crate) fn set_comment(&mut self, text: &str) -> Result<(), EditError> {
        let (node, revision, mut annotation) = (self.node, self.revision, self.annotation());
        text.clone_into(&mut annotation.comment);
        self.commented = self.commented.filter(|&commented| commented == node);
        self.edit(|record| record.annotate(node, annotation).map(|()| node))?;
        if self.revision != revision {
            self.commented = Some(node);
        }
        Ok(())
    }

    /// Gives the move one of the six marks in place of any other, or takes that mark off.
    pub(crate) fn toggle_mark(&mut self, mark: Mark) -> Result<(), EditError> {
        self.annotate(|Annotation { marks, .. }| {
            let had_it = marks.contains(&mark);
            marks.retain(|other| other.symbol().is_none());
            if !had_it {
                marks.insert(0, mark);
            }
        })
    }

    /// Adds a drawing in place of any other in the same spot. The very same one is rubbed out.
    pub(crate) fn toggle_drawing(&mut self, drawing: Drawing) -> Result<(), EditError> {
        let (had_it, Drawing { ink, from, to }) = (self.drawings().contains(&drawing), drawing);
        self.annotate(|Annotation { arrows, highlights, .. }| {
            arrows.retain(|arrow| (arrow.from, arrow.to) != (from, to));
            highlights.retain(|highlight| (highlight.space, highlight.space) != (from, to));
            if !had_it && from == to {
                highlights.push(Highlight { ink, space: from });
            } else if !had_it {
                arrows.push(Arrow { ink, from, to });
            }
        })
    }

    pub(crate) fn clear_drawings(&mut self) -> Result<(), EditError> {
        self.annotate(|annotation| {
            annotation.arrows.clear();
            annotation.highlights.clear();
        })
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        let before = self.undo.undo((self.record.clone(), self.node));
        self.restore(before);
    }

    pub(crate) fn redo(&mut self) {
        let after = self.undo.redo((self.record.clone(), self.node));
        self.restore(after);
    }

    fn restore(&mut self, state: Option<(Record, NodeId)>) {
        let Some((record, node)) = state else { return };
        self.record = record;
        self.commented = None;
        self.revision += 1;
        self.go_to(node);
    }

    /// Takes up what was entered when this game was last studied. The game may have gone on since,
    /// and its moves become the main line again.
    pub(crate) fn take_up(&mut self, mut earlier: Record) -> Result<(), EditError> {
        let moves = |game: &Game| Vec::from_iter(game.turns().iter().map(|turn| turn.mv));
        let end = add_line(&mut earlier, NodeId::START, &moves(self.record.game()))?;
        while !earlier.tree().main_line().any(|node| node == end) {
            earlier.promote(end)?;
        }
        earlier.adopt_game(self.record.game());
        let node = add_line(&mut earlier, NodeId::START, &moves(&self.shown))?;
        self.record = earlier;
        self.undo = UndoStack::default();
        self.revision += 1;
        self.go_to(node);
        Ok(())
    }
}

fn add_line(record: &mut Record, mut node: NodeId, line: &[Move]) -> Result<NodeId, EditError> {
    for &mv in line {
        let tree = record.tree();
        let is_it = |&child: &NodeId| tree.played(child).is_some_and(|(_, known)| known == mv);
        let known = tree.children(node).find(is_it);
        node = match known {
            Some(known) => known,
            None => record.add_move(node, mv)?,
        };
    }
    Ok(node)
}
