//! What the window's board and an exported one share beside the pieces. A colour is `0xRRGGBB`.

use crate::rules::{RuleSet, Seat};

pub(crate) static BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

pub(crate) const IVORY: u32 = 0xfff3d9;
pub(crate) const BRASS: u32 = 0xe9b75c;
pub(crate) const CASING: u32 = 0x1c0f04;

pub(crate) fn seat_colour(seat: Seat) -> u32 {
    [0x2f7fe8, 0xe2382f, 0x25a85a, 0xf7c52b][seat.index()]
}

pub(crate) fn seat_line_colour(seat: Seat) -> u32 {
    [0x5aa5ff, 0xff6f61, 0x5fe08f, 0xffd84d][seat.index()]
}

/// The width of the frame, on which Edge tokens wait, in the distance from one space to the next.
pub(crate) fn frame_width(rules: RuleSet) -> f32 {
    if rules == RuleSet::Edge { 1.08 } else { 0.72 }
}

/// A dash and the gap after it, by turns, in widths of the line.
pub(crate) fn pattern(seat: Seat) -> &'static [(f32, f32)] {
    match seat {
        Seat::Blue => &[(f32::INFINITY, 0.0)],
        Seat::Red => &[(3.5, 1.75)],
        Seat::Green => &[(1.0, 1.0)],
        Seat::Yellow => &[(4.5, 1.0), (1.0, 1.0)],
    }
}

#[test]
fn no_two_seats_share_a_pattern() {
    for one in Seat::ALL {
        let alike = Seat::ALL.into_iter().filter(|&other| pattern(other) == pattern(one));
        assert_eq!(alike.count(), 1, "{one}");
    }
}
