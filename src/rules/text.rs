//! Text that comes from people: names, quoted words and files in unknown encodings.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Characters in a player's or a game's name.
pub(crate) const MAX_NAME_CHARS: usize = 32;

/// One line of at most `limit` characters that cannot steer a terminal or reorder its neighbours.
pub(crate) fn clean_text(text: &str, limit: usize) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let kept = text.chars().filter(|&c| !steers(c)).skip_while(|c| c.is_whitespace());
    kept.take(limit).collect::<String>().trim_end().to_owned()
}

/// The start of a word, safe to quote in a message.
pub(crate) fn excerpt(word: &str) -> String {
    const LIMIT: usize = 40;
    let more = if word.chars().nth(LIMIT).is_some() { "…" } else { "" };
    let start = clean_text(word, LIMIT);
    match word.chars().next() {
        // Empty quotes would not say what is wrong.
        Some(first) if start.is_empty() && !first.is_whitespace() => {
            first.escape_unicode().to_string()
        }
        _ => start + more,
    }
}

/// The text of a file saved as UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if Encoding::utf8_valid_up_to(bytes) == bytes.len() => encoding_rs::UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrides the guess.
    guess.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_lose_controls_and_overrides_but_keep_their_letters() {
        assert_eq!(clean_text(" \u{1b}[2JZoë\u{202e}\n Ω ", 32), "[2JZoë Ω");
        assert_eq!(clean_text(&"я".repeat(40), 32).chars().count(), 32);
    }

    #[test]
    fn a_word_that_cannot_be_seen_is_quoted_by_its_number() {
        assert_eq!(excerpt("\0"), "\\u{0}");
    }
}
