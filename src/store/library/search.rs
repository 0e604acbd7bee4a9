//! Finding games by their players, and filtering them.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use super::{
    entry::{Entry, Origin},
    facts::Facts,
};
use crate::rules::{GameResult, RuleSet, Seat};

/// The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Query {
    /// Parts of names, of a title or of an event, in any letter case. Several are parted by a
    /// comma or by "v", and all must be found.
    pub(crate) text: String,
    pub(crate) origin: Option<Origin>,
    pub(crate) result: Option<ResultFilter>,
    pub(crate) board: Option<BoardFilter>,
    pub(crate) age: Option<Age>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultFilter {
    /// The first player that the text names has won.
    PlayerWon,
    PlayerLost,
    WonBy(Seat),
    Drawn,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardFilter {
    Rules(RuleSet),
    Players(u8),
}

/// The most time that may have passed since a game was last played or was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Age {
    Day,
    Week,
    Month,
    Year,
}

impl Age {
    fn duration(self) -> Duration {
        let days = match self {
            Self::Day => 1,
            Self::Week => 7,
            Self::Month => 31,
            Self::Year => 366,
        };
        Duration::from_hours(24 * days)
    }
}

impl Query {
    /// A query that is ready to be put to many games.
    pub(crate) fn matcher(&self) -> Matcher<'_> {
        let words: Vec<String> = self.text.split_whitespace().map(str::to_lowercase).collect();
        let mut text = words.join(" ");
        for versus in [" v ", " vs ", " vs. "] {
            text = text.replace(versus, ",");
        }
        // What is still being typed should not empty the list.
        let text = text.strip_suffix(" v").or(text.strip_suffix(" vs")).unwrap_or(&text);
        let terms = text.split(',').map(str::trim).filter(|term| !term.is_empty());
        Matcher { query: self, terms: terms.map(str::to_owned).collect() }
    }
}

pub(crate) struct Matcher<'a> {
    query: &'a Query,
    /// In lower case. None is empty.
    terms: Vec<String>,
}

fn holds(text: &str, term: &str) -> bool {
    // Most names are ASCII, and need no copy in lower case.
    if text.is_ascii() {
        let mut parts = text.as_bytes().windows(term.len());
        return parts.any(|part| part.eq_ignore_ascii_case(term.as_bytes()));
    }
    text.to_lowercase().contains(term)
}

impl Matcher<'_> {
    /// Whether a game passes all that can be told from its facts and its title.
    pub(crate) fn passes(&self, facts: &Facts, title: Option<&str>) -> bool {
        let has_board = match self.query.board {
            None => true,
            Some(BoardFilter::Rules(rules)) => facts.settings.rules() == rules,
            Some(BoardFilter::Players(count)) => facts.settings.players() == count,
        };
        let is_found = |term: &String| {
            let texts = facts.names.iter().chain(&facts.occasion).map(String::as_str);
            texts.chain(title).any(|text| holds(text, term))
        };
        has_board && self.has_result(facts) && self.terms.iter().all(is_found)
    }

    fn has_result(&self, facts: &Facts) -> bool {
        match self.query.result {
            None => true,
            Some(ResultFilter::Unfinished) => facts.result.is_none(),
            Some(ResultFilter::Drawn) => facts.result == Some(GameResult::Drawn),
            Some(ResultFilter::WonBy(seat)) => facts.result == Some(GameResult::Won(seat)),
            Some(wanted @ (ResultFilter::PlayerWon | ResultFilter::PlayerLost)) => {
                let Some(GameResult::Won(winner)) = facts.result else { return false };
                let Some(term) = self.terms.first() else { return true };
                let is_wanted =
                    |seat: &Seat| (*seat == winner) == (wanted == ResultFilter::PlayerWon);
                seats_called(facts, term).iter().any(is_wanted)
            }
        }
    }

    fn passes_entry(&self, entry: &Entry, now: SystemTime) -> bool {
        let query = self.query;
        let elapsed = now.duration_since(entry.modified).unwrap_or_default();
        if query.origin.is_some_and(|origin| origin != entry.origin)
            || query.age.is_some_and(|age| elapsed > age.duration())
        {
            return false;
        }
        let Some(facts) = entry.facts() else {
            let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
            let name = entry.title.as_deref().unwrap_or(&name);
            let has_name = self.terms.iter().all(|term| holds(name, term));
            return has_name && query.result.is_none() && query.board.is_none();
        };
        self.passes(facts, entry.title.as_deref())
    }
}

/// The seats with just this name, or else those whose name holds it: Ann is not Anna, if both play.
fn seats_called(facts: &Facts, term: &str) -> Vec<Seat> {
    let seats_where = |is_called: &dyn Fn(&str) -> bool| -> Vec<Seat> {
        facts.settings.seats().filter(|seat| is_called(&facts.names[seat.index()])).collect()
    };
    let exact = seats_where(&|name| name.to_lowercase() == term);
    if exact.is_empty() { seats_where(&|name| holds(name, term)) } else { exact }
}

pub(super) fn search(entries: &[Arc<Entry>], query: &Query) -> Vec<Arc<Entry>> {
    let (matcher, now) = (query.matcher(), SystemTime::now());
    entries.iter().filter(|entry| matcher.passes_entry(entry, now)).cloned().collect()
}
