//! Which games of the list are ticked. Only those that are listed count, so nothing that a filter
//! hides is ever deleted.

use std::{collections::HashSet, sync::Arc};

use crate::app::facts::{Entry, EntryId};

#[derive(Default)]
pub(super) struct Ticks {
    ids: HashSet<EntryId>,
    /// Where a range that is ticked with Shift begins.
    anchor: Option<EntryId>,
}

impl Ticks {
    pub(super) fn count(&self) -> usize {
        self.ids.len()
    }

    pub(super) fn ids(&self) -> HashSet<EntryId> {
        self.ids.clone()
    }

    pub(super) fn has(&self, entry: &Entry) -> bool {
        self.ids.contains(&entry.id)
    }

    pub(super) fn among(&self, listed: &[Arc<Entry>]) -> Vec<Arc<Entry>> {
        listed.iter().filter(|entry| self.has(entry)).cloned().collect()
    }

    pub(super) fn keep_only(&mut self, listed: &[Arc<Entry>]) {
        if !self.ids.is_empty() {
            self.ids = self.among(listed).iter().map(|entry| entry.id.clone()).collect();
        }
    }

    pub(super) fn set(&mut self, entries: &[Arc<Entry>], is_ticked: bool) {
        for entry in entries {
            if is_ticked {
                self.ids.insert(entry.id.clone());
            } else {
                self.ids.remove(&entry.id);
            }
        }
    }

    pub(super) fn toggle(&mut self, listed: &[Arc<Entry>], row: usize, is_range: bool) {
        let is_anchor = |entry: &Arc<Entry>| Some(&entry.id) == self.anchor.as_ref();
        let from = listed.iter().position(is_anchor).filter(|_| is_range).unwrap_or(row);
        self.set(&listed[from.min(row)..=from.max(row)], !self.has(&listed[row]));
        self.anchor = Some(listed[row].id.clone());
    }
}
