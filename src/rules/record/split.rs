//! Finds where one game ends and the next begins.

use super::{
    ending,
    tags::{self, MAX_TAGS, Tag},
    token::{Kind, Place, Token},
};

/// The tokens of each game, as far as tags, move numbers and results tell the games apart.
pub(super) fn games<'a, 't>(mut tokens: &'a [Token<'t>]) -> impl Iterator<Item = &'a [Token<'t>]> {
    std::iter::from_fn(move || {
        let (game, rest) = tokens.split_at(length_of_first_game(tokens));
        tokens = rest;
        (!game.is_empty()).then_some(game)
    })
}

/// Whether these tokens are a game, and not just prose or comments.
pub(super) fn holds_a_game(tokens: &[Token<'_>]) -> bool {
    let is_content =
        |kind| matches!(kind, Kind::Tag | Kind::LooseTag | Kind::Move | Kind::Freeboard);
    tokens.iter().any(|token| is_content(token.kind))
}

/// What has been seen of a game's main line.
#[derive(Default)]
struct Seen<'t> {
    tag_names: Vec<&'t str>,
    moves: usize,
    last_number: Option<u32>,
    moves_since_number: usize,
    has_ended: bool,
    /// A result that follows the tags while there is no move yet.
    early_ending: Option<&'t str>,
}

fn length_of_first_game(tokens: &[Token<'_>]) -> usize {
    let mut seen = Seen::default();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        match token.kind {
            Kind::Freeboard => return at + 1,
            Kind::Break if seen.moves > 0 || !seen.tag_names.is_empty() => return at,
            Kind::OpenVariation => at += length_of_variation(&tokens[at..]) - 1,
            Kind::Tag | Kind::LooseTag if seen.moves == 0 => {
                // A game may have no moves.
                let stands_apart =
                    token.place == Place::ParagraphStart || !token.text.starts_with('[');
                if stands_apart && seen.has_tag(token) || seen.is_closed_without_moves(token) {
                    return at;
                }
                if seen.tag_names.len() < MAX_TAGS {
                    seen.tag_names.extend(Tag::read(token.text).map(|tag| tag.name));
                }
            }
            _ if seen.moves > 0 && is_heading(token) => {
                let length = tokens[at..].iter().take_while(|token| is_heading(token)).count();
                let (heading, after) = tokens[at..].split_at(length);
                if seen.is_followed_by_a_game(heading, after) {
                    return at + heading.iter().take_while(|token| closes_a_game(token)).count();
                }
                at += length - 1;
            }
            _ if seen.starts_again(&tokens[at..]) => return at,
            Kind::Number(number) if !number.is_bare || token.place != Place::MidLine => {
                seen.last_number = Some(number.value);
                seen.moves_since_number = 0;
            }
            Kind::Move => {
                seen.moves += 1;
                seen.moves_since_number += 1;
            }
            Kind::Ending if seen.moves > 0 => seen.has_ended = true,
            Kind::Ending if !seen.tag_names.is_empty() => seen.early_ending = Some(token.text),
            _ => {}
        }
        at += 1;
    }
    tokens.len()
}

fn length_of_variation(tokens: &[Token<'_>]) -> usize {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::OpenVariation => depth += 1,
            Kind::CloseVariation if depth == 1 => return at + 1,
            Kind::CloseVariation => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

/// Whether a token may stand above a game's moves.
fn is_heading(token: &Token<'_>) -> bool {
    matches!(
        token.kind,
        Kind::Tag | Kind::LooseTag | Kind::Title | Kind::Label | Kind::Comment | Kind::Remark
    )
}

/// Whether a token between two games belongs to the first.
fn closes_a_game(token: &Token<'_>) -> bool {
    let is_attached = token.place != Place::ParagraphStart;
    match token.kind {
        Kind::Comment | Kind::Remark => is_attached,
        Kind::LooseTag => {
            let is_result_tag = token.text.to_ascii_lowercase().starts_with("[result");
            token.place == Place::MidLine || ending::is_ending(token.text) && !is_result_tag
        }
        Kind::Title => {
            // One small word under the moves is more likely a mistyped move than a title.
            let is_stray_word = token.text.chars().all(|c| c.is_ascii_lowercase());
            let says_result = ending::is_mentioned(token.text) && !token.text.contains(':');
            token.text.contains(" wins because") || is_attached && (says_result || is_stray_word)
        }
        _ => false,
    }
}

impl Seen<'_> {
    fn has_tag(&self, token: &Token<'_>) -> bool {
        let Some(tag) = Tag::read(token.text) else { return false };
        self.tag_names.iter().any(|name| name.eq_ignore_ascii_case(tag.name))
    }

    /// Whether a tag comes after a game of tags alone has had its result.
    fn is_closed_without_moves(&self, tag: &Token<'_>) -> bool {
        let Some(ending) = self.early_ending else { return false };
        // `Result: 1-0` may be one line among others such as `Blue: Ann`.
        let is_labelled = ending.to_ascii_lowercase().starts_with("result");
        !closes_a_game(tag) && (tag.text.starts_with('[') || !is_labelled)
    }

    /// Whether a heading after this game's moves is that of another game.
    fn is_followed_by_a_game(&self, heading: &[Token<'_>], after: &[Token<'_>]) -> bool {
        let mut certain_tags = heading.iter().filter(|token| token.kind == Kind::Tag);
        let Some(next) = after.first() else {
            // A `Result` below the last game is its own.
            let is_setting = |token: &Token<'_>| {
                Tag::read(token.text).is_some_and(|tag| tags::is_for_the_rules(tag.name))
            };
            return certain_tags.any(|token| is_setting(token) || self.has_tag(token));
        };
        let repeats_a_tag = |token: &Token<'_>| {
            token.kind == Kind::LooseTag && !closes_a_game(token) && self.has_tag(token)
        };
        let is_closed = self.has_ended
            || heading.iter().any(|token| token.kind == Kind::Title && closes_a_game(token));
        let is_unnumbered = matches!(next.kind, Kind::Move | Kind::Mover(_));
        let begins_line =
            next.place != Place::MidLine || heading.iter().any(|it| it.kind == Kind::Label);
        certain_tags.next().is_some()
            || next.kind == Kind::Break
            || self.starts_again(after)
            || is_unnumbered && (is_closed && begins_line || heading.iter().any(repeats_a_tag))
    }

    /// Whether the tokens go back to move 1, or begin a line of moves below the result.
    fn starts_again(&self, tokens: &[Token<'_>]) -> bool {
        let [first, rest @ ..] = tokens else { return false };
        let begins_line = first.place != Place::MidLine;
        let number = match first.kind {
            Kind::Move | Kind::Mover(_) => return self.has_ended && begins_line,
            Kind::Number(number) if number.value == 1 && (begins_line || !number.is_bare) => number,
            _ => return false,
        };
        let next = rest.iter().find(|token| token.kind != Kind::Comment);
        if self.moves == 0 || !next.is_some_and(|it| matches!(it.kind, Kind::Move | Kind::Mover(_)))
        {
            return false;
        }
        match self.last_number {
            _ if self.has_ended => true,
            Some(0) => false,
            // `1. e2 1... e8` and `1. e2 1. e8` are one round.
            None | Some(1) => !number.continues && self.moves_since_number > 1,
            Some(_) => true,
        }
    }
}

/// Where moves that nothing tells apart may yet be several games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seam {
    Headings,
    Paragraphs,
    Lines,
}

impl Seam {
    pub(super) const ALL: [Self; 3] = [Self::Headings, Self::Paragraphs, Self::Lines];

    /// A game's tokens, cut at each seam of this kind.
    pub(super) fn parts<'a, 't>(
        self,
        mut tokens: &'a [Token<'t>],
    ) -> impl Iterator<Item = &'a [Token<'t>]> {
        let last_move = tokens.iter().rposition(|token| token.kind == Kind::Move).unwrap_or(0);
        let after_last_move = tokens.len() - last_move;
        std::iter::from_fn(move || {
            let searched = tokens.len().saturating_sub(after_last_move) + 1;
            let seam = self.find(tokens.get(..searched)?);
            let (part, rest) = tokens.split_at(seam.unwrap_or(tokens.len()));
            tokens = rest;
            Some(part)
        })
    }

    fn find(self, tokens: &[Token<'_>]) -> Option<usize> {
        let mut at = tokens.iter().position(|token| token.kind == Kind::Move)? + 1;
        while let Some(token) = tokens.get(at) {
            if self.is_at(token) {
                return Some(at);
            }
            at += match token.kind {
                Kind::OpenVariation => length_of_variation(&tokens[at..]),
                _ => 1,
            };
        }
        None
    }

    fn is_at(self, token: &Token<'_>) -> bool {
        let is_heading = matches!(token.kind, Kind::Title | Kind::LooseTag | Kind::Label);
        let may_begin_game = match token.kind {
            Kind::Number(number) => number.value == 1 && !number.continues,
            kind => is_heading || kind == Kind::Move,
        };
        match self {
            Self::Headings => is_heading && token.place != Place::MidLine,
            Self::Paragraphs => may_begin_game && token.place == Place::ParagraphStart,
            Self::Lines => may_begin_game && token.place != Place::MidLine,
        }
    }
}
