//! Undo and redo, by whole copies of what is edited.

use std::collections::VecDeque;

const MAX_STEPS: usize = 300;

pub(crate) struct UndoStack<T> {
    earlier: VecDeque<T>,
    later: Vec<T>,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { earlier: VecDeque::new(), later: Vec::new() }
    }
}

impl<T> UndoStack<T> {
    /// Remembers what an edit has just replaced.
    pub(crate) fn remember(&mut self, before: T) {
        if self.earlier.len() == MAX_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.later.clear();
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Gives what is to take the place of `present`, if anything came before it.
    pub(crate) fn undo(&mut self, present: T) -> Option<T> {
        let before = self.earlier.pop_back()?;
        self.later.push(present);
        Some(before)
    }

    pub(crate) fn redo(&mut self, present: T) -> Option<T> {
        let after = self.later.pop()?;
        self.earlier.push_back(present);
        Some(after)
    }
}
