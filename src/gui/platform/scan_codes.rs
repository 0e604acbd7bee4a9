//! On Windows miniquad names a key by its scan code, which tells its place and not its mark.
//! The virtual key follows the layout, and is Latin on a Russian or Greek keyboard too.

use std::ops::RangeInclusive;

/// The rows of an American keyboard, each with the scan code of its first key.
const ROWS: [(&str, isize); 3] = [("QWERTYUIOP", 0x10), ("ASDFGHJKL", 0x1e), ("ZXCVBNM", 0x2c)];
const VK_OEM_PLUS: usize = 0xbb;
const VK_OEM_MINUS: usize = 0xbd;
const PAGE_UP_TO_DOWN_ARROW: RangeInclusive<usize> = 0x21..=0x28;
const INSERT_AND_DELETE: RangeInclusive<usize> = 0x2d..=0x2e;
/// The bit that Windows calls "extended".
const NOT_ON_NUMBER_PAD: isize = 0x0100_0000;

fn american_scan_code(virtual_key: usize) -> Option<isize> {
    for (letters, first) in ROWS {
        // A letter's virtual key is its capital in ASCII.
        if let Some(place) = letters.bytes().position(|letter| usize::from(letter) == virtual_key) {
            return Some(first + place as isize);
        }
    }
    match virtual_key {
        VK_OEM_MINUS => Some(0x0c),
        VK_OEM_PLUS => Some(0x0d),
        _ => None,
    }
}

/// A key message's details, with a letter, plus or minus moved to its American place, and the
/// number pad's arrows to those of the main ones.
pub(super) fn as_on_american_keyboard(virtual_key: usize, details: isize) -> isize {
    if PAGE_UP_TO_DOWN_ARROW.contains(&virtual_key) || INSERT_AND_DELETE.contains(&virtual_key) {
        return details | NOT_ON_NUMBER_PAD;
    }
    match american_scan_code(virtual_key) {
        Some(scan_code) => (details & !0x01ff_0000) | (scan_code << 16),
        None => details,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn z_is_z_on_german_and_french_keyboards_and_both_left_arrows_are_one() {
        let repeated = |scan_code: isize| 0x4000_0001 | (scan_code << 16);
        for place in [0x15, 0x11, 0x2c] {
            assert_eq!(as_on_american_keyboard(b'Z'.into(), repeated(place)), repeated(0x2c));
        }
        assert_eq!(as_on_american_keyboard(b'Y'.into(), repeated(0x2c)), repeated(0x15));
        let left_arrow = 0x25;
        for place in [0x14b, 0x4b] {
            assert_eq!(as_on_american_keyboard(left_arrow, repeated(place)), repeated(0x14b));
        }
    }
}
