//! Changing a record's moves and annotations. Whatever is allowed here can be written and read.

use std::time::Duration;

use super::tree::MAX_NESTING;
use super::{Annotation, EditError, GameResult, MoveTree, NodeId, Record, comment};
use crate::rules::{Game, IllegalMove, Move};

impl Record {
    /// The game up to a node, along the line that leads there.
    pub fn game_at(&self, node: NodeId) -> Result<Game, EditError> {
        self.replay(&self.tree, node)
    }

    fn replay(&self, tree: &MoveTree, node: NodeId) -> Result<Game, EditError> {
        if !tree.contains(node) {
            return Err(EditError::NoSuchMove);
        }
        let mut game = self.game.rewound(0);
        for (_, mv) in tree.path(node).into_iter().filter_map(|step| tree.played(step)) {
            game.play(mv)?;
        }
        Ok(game)
    }

    /// Plays a move after a node, and returns the move's own node. It goes on with the line if
    /// that ends there, and otherwise begins a variation. A move that is there already is found.
    ///
    /// ```
    /// use quoridor::rules::{NodeId, Notation, Record};
    ///
    /// let mut record = Record::read("e2 e8", Notation::Standard)?;
    /// let wall = record.add_move(NodeId::START, "e3h".parse()?)?;
    /// assert!(record.to_string().ends_with("1. e2 (1. e3h) 1... e8\n"));
    /// record.promote(wall)?;
    /// assert!(record.to_string().ends_with("1. e3h (1. e2 e8)\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_move(&mut self, after: NodeId, mv: Move) -> Result<NodeId, EditError> {
        let game = self.game_at(after)?;
        game.check(mv)?;
        let seat = game.position().turn();
        let is_known = |child: &NodeId| self.tree.played(*child) == Some((seat, mv));
        if let Some(known) = self.tree.children(after).find(is_known) {
            return Ok(known);
        }
        if self.tree.is_full() {
            return Err(EditError::TooManyMoves);
        }
        let mut tree = self.tree.clone();
        let node = tree.push(after, seat, mv);
        self.replace_tree(tree)?;
        Ok(node)
    }

    /// Lifts the variation that holds a node by one level: it takes the place of the line that it
    /// branches from. A node of the main line stays where it is.
    pub fn promote(&mut self, node: NodeId) -> Result<(), EditError> {
        self.check_is_move(node)?;
        let mut tree = self.tree.clone();
        let branch = tree.path(node).into_iter().rfind(|&step| tree.begins_variation(step));
        if let Some(branch) = branch {
            tree.make_first(branch);
        }
        self.replace_tree(tree)
    }

    /// Deletes a move and all that follows it. Its first variation takes its place.
    pub fn delete(&mut self, node: NodeId) -> Result<(), EditError> {
        self.check_is_move(node)?;
        let mut tree = self.tree.clone();
        tree.remove(node);
        self.replace_tree(tree)
    }

    /// Takes a game whose moves are the main line's, for what a text cannot say: its time-outs, and
    /// how it has ended since the record was made.
    pub(crate) fn adopt_game(&mut self, game: &Game) {
        let moves = game.turns().iter().map(|turn| Some((turn.seat, turn.mv)));
        let main_line = self.tree.main_line().skip(1).map(|node| self.tree.played(node));
        if game.start() == self.game.start() && moves.eq(main_line) {
            self.game = game.clone();
        }
    }

    fn check_is_move(&self, node: NodeId) -> Result<(), EditError> {
        match self.tree.played(node) {
            Some(_) => Ok(()),
            None => Err(EditError::NoSuchMove),
        }
    }

    fn replace_tree(&mut self, tree: MoveTree) -> Result<(), EditError> {
        if tree.nesting() > MAX_NESTING {
            return Err(EditError::TooDeep);
        }
        if !tree.main_line().eq(self.tree.main_line()) {
            let game = self.replay(&tree, tree.end_of_main_line())?;
            self.keep_result_of_resignation()?;
            self.game = game;
        }
        self.tree = tree;
        Ok(())
    }

    /// A resignation out of turn is no move, so it cannot follow the main line to its new end.
    fn keep_result_of_resignation(&mut self) -> Result<(), EditError> {
        let Some(outcome) = self.game.outcome() else { return Ok(()) };
        if self.game.unwritten_resignations().next().is_none() || self.tag("Result").is_some() {
            return Ok(());
        }
        self.set_tag("Result", &GameResult::from(outcome).score(self.game.settings().players()))
    }

    /// Replaces what is said about a node. Comments lose control characters and the blanks around
    /// their lines. The start is no move, so it takes no marks and no introduction.
    pub fn annotate(&mut self, node: NodeId, annotation: Annotation) -> Result<(), EditError> {
        let needs_move = !annotation.marks.is_empty() || !annotation.introduction.is_empty();
        if node != NodeId::START || needs_move {
            self.check_is_move(node)?;
        }
        let ends = annotation.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]);
        for space in ends.chain(annotation.highlights.iter().map(|highlight| highlight.space)) {
            if !space.is_within(self.game.settings().size()) {
                return Err(IllegalMove::OffTheBoard(space).into());
            }
        }
        let to_millis =
            |time: Duration| Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000);
        *self.tree.annotation_mut(node) = Annotation {
            introduction: comment::clean(&annotation.introduction),
            comment: comment::clean(&annotation.comment),
            clock: annotation.clock.map(to_millis),
            ..annotation
        };
        Ok(())
    }

    /// The comment that follows the first `turns` turns of the game. With 0, the one above them.
    pub fn comment(&self, turns: usize) -> Option<&str> {
        let annotation = self.tree.annotation(self.tree.main_line().nth(turns)?)?;
        Some(annotation.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// Replaces that comment. An empty text removes it.
    pub fn set_comment(&mut self, turns: usize, text: &str) -> Result<(), EditError> {
        let node = self.tree.main_line().nth(turns).ok_or(EditError::NoSuchMove)?;
        self.tree.annotation_mut(node).comment = comment::clean(text);
        Ok(())
    }
}
