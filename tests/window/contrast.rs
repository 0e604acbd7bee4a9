//! The contrast of every text with the pixels that are really behind it.

use image::RgbImage;

use crate::driver::{Desk, Item};

/// As WCAG 2 defines it.
fn luminance(colour: [u8; 3]) -> f32 {
    let [red, green, blue] = colour.map(|part| {
        let part = f32::from(part) / 255.0;
        if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Letters cover less than half of their box, so the middle pixel by brightness is the ground.
fn ground(picture: &RgbImage, [left, top, right, bottom]: [i32; 4]) -> Option<[u8; 3]> {
    let mut pixels = Vec::new();
    for y in (top - 1).max(0)..=bottom {
        for x in (left - 1).max(0)..=right {
            pixels.extend(picture.get_pixel_checked(x as u32, y as u32).map(|pixel| pixel.0));
        }
    }
    pixels.sort_by_key(|pixel| pixel.map(u32::from).iter().sum::<u32>());
    pixels.get(pixels.len() / 2).copied()
}

fn faint_texts(picture: &RgbImage, items: &[Item]) -> Vec<String> {
    let mut faint = Vec::new();
    for item in items {
        let (Some(ink), Some(ground)) = (item.ink, ground(picture, item.rect)) else { continue };
        let through = |part: usize| u32::from(ground[part]) * u32::from(255 - ink[3]) / 255;
        let seen = [0, 1, 2].map(|part| ink[part].saturating_add(through(part) as u8));
        let [one, other] = [seen, ground].map(|colour| luminance(colour) + 0.05);
        let ratio = one.max(other) / one.min(other);
        if ratio < 4.5 {
            faint.push(format!("{:?} is {ratio:.1} to 1", item.text));
        }
    }
    faint
}

/// Waits until every text on the screen has a contrast of 4.5 to 1, as a dialog may be fading in.
pub fn check(desk: &Desk, screen: &str) {
    let [width, height] = desk.display.size.map(i32::from);
    let look = || faint_texts(&desk.display.photograph([0, 0, width, height]), &desk.items());
    crate::support::eventually(
        || look().is_empty().then_some(()),
        || format!("contrast on the screen {screen}: {:?}", look()),
    );
}

#[test]
fn a_faint_text_is_noticed() {
    let white = RgbImage::from_pixel(9, 9, image::Rgb([255; 3]));
    let text = |text: &str, ink| Item {
        text: text.to_owned(),
        rect: [1, 1, 8, 8],
        clipped: false,
        elided: false,
        id: None,
        ink: Some(ink),
    };
    let items = [
        text("dark", [99, 99, 99, 255]),
        text("grey", [130, 130, 130, 255]),
        text("thin", [0, 0, 0, 99]),
    ];
    assert_eq!(faint_texts(&white, &items), ["\"grey\" is 3.8 to 1", "\"thin\" is 2.7 to 1"]);
}
