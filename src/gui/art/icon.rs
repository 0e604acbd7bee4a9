//! The program's icon: a token behind a wall.

use egui::ColorImage;
use macroquad::miniquad::conf::Icon;

use crate::{
    picture::{
        pieces::{TOKEN_RADIUS, paint_token, paint_wall},
        shading::*,
    },
    rules::Seat,
};

fn picture(side: u32) -> ColorImage {
    let sprite = paint(Vec2::splat(0.5), side, |pixel| {
        let (at, width, tile) = (pixel.at, pixel.width, Slab::square(0.485, 0.17));
        let walnut = || wood(at * 1.5 + 7.0, hex(0x4d2812), hex(0x8f5529));
        pixel.fill(tile.distance(at), || lit(walnut(), 0.5 * tile.bevel(at, 0.05)));
        (pixel.at, pixel.width) = ((at - vec2(0.0, 0.145)) * 1.4, width * 1.4);
        pixel.shadow((pixel.at - vec2(0.02, 0.05)).length() - TOKEN_RADIUS, 0.06, 0.6);
        paint_token(pixel, Seat::Blue, false, None);
        (pixel.at, pixel.width) = ((at + vec2(0.0, 0.265)) * vec2(2.45, 1.6), width * 2.0);
        paint_wall(pixel, false, false);
    });
    ColorImage::from_rgba_premultiplied([side as usize; 2], &sprite)
}

fn bytes<const N: usize>(side: u32) -> [u8; N] {
    let pixels = picture(side).pixels;
    std::array::from_fn(|at| pixels[at / 4].to_srgba_unmultiplied()[at % 4])
}

pub(in crate::gui) fn for_window() -> Icon {
    Icon { small: bytes(16), medium: bytes(32), big: bytes(64) }
}

#[cfg(test)]
mod tests {
    use image::{ImageFormat, RgbaImage};

    use super::*;

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icon.ico");

    /// An icon file is a table of contents followed by a PNG for each size.
    #[test]
    #[ignore = "rewrites assets/icon.ico"]
    fn redraw_the_icon_file() {
        let sides = [16u32, 24, 32, 48, 64, 256];
        let (mut table, mut pictures) = (vec![0, 0, 1, 0, sides.len() as u8, 0], Vec::new());
        for side in sides {
            let pixels = picture(side).pixels.into_iter().flat_map(|p| p.to_srgba_unmultiplied());
            let mut png = std::io::Cursor::new(Vec::new());
            let image = RgbaImage::from_vec(side, side, pixels.collect()).unwrap();
            image.write_to(&mut png, ImageFormat::Png).unwrap();
            table.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
            table.extend((png.get_ref().len() as u32).to_le_bytes());
            table.extend(((6 + 16 * sides.len() + pictures.len()) as u32).to_le_bytes());
            pictures.extend(png.into_inner());
        }
        std::fs::write(FILE, [table, pictures].concat()).unwrap();
    }
}
