//! Windows sends typed text one UTF-16 unit at a time.

use std::ops::Range;

const FIRST_HALVES: Range<u16> = 0xd800..0xdc00;

/// Makes characters of units.
#[derive(Default)]
pub(super) struct Joiner {
    first_half: Option<u16>,
}

impl Joiner {
    /// The character that this unit ends. A half that lacks its other one is dropped.
    pub(super) fn add(&mut self, unit: u16) -> Option<char> {
        let earlier = self.first_half.take();
        if FIRST_HALVES.contains(&unit) {
            self.first_half = Some(unit);
            return None;
        }
        char::decode_utf16(earlier.into_iter().chain([unit])).find_map(Result::ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(units: &[u16]) -> String {
        let mut joiner = Joiner::default();
        units.iter().filter_map(|&unit| joiner.add(unit)).collect()
    }

    #[test]
    fn halves_are_joined_and_a_lone_one_costs_no_other_character() {
        let text = "a😀𠮷é";
        assert_eq!(typed(&Vec::from_iter(text.encode_utf16())), text);
        assert_eq!(typed(&[0xd83d, 0x61, 0xde00, 0xd83d, 0xd83d, 0xde00]), "a😀");
    }
}
