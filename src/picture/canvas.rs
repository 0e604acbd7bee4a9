//! An opaque picture that sprites, shapes and text are drawn onto. All lengths are in pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{Rgb, RgbImage};

use super::{
    look::BOLD_FONT,
    shading::{Slab, Sprite, Vec2, Vec3, hex, paint, rgb, vec2},
};

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(BOLD_FONT).expect("the built-in font is sound"));

#[derive(Clone)]
pub(super) struct Canvas(RgbImage);

impl Canvas {
    pub(super) fn painted(width: u32, height: u32, colour: impl Fn(u32, u32) -> Vec3) -> Self {
        Self(RgbImage::from_fn(width, height, |x, y| to_pixel(colour(x, y))))
    }

    pub(super) fn into_image(self) -> RgbImage {
        self.0
    }

    /// `colour` is premultiplied by `opacity`. What falls outside the picture is dropped.
    fn cover(&mut self, x: i32, y: i32, colour: Vec3, opacity: f32) {
        if let (Ok(x), Ok(y)) = (u32::try_from(x), u32::try_from(y))
            && let Some(pixel) = self.0.get_pixel_mut_checked(x, y)
        {
            *pixel = to_pixel(colour + rgb(pixel[0], pixel[1], pixel[2]) * (1.0 - opacity));
        }
    }

    pub(super) fn stamp(&mut self, sprite: &Sprite, centre: Vec2) {
        let left = centre.x.round() as i32 - sprite.width() as i32 / 2;
        let top = centre.y.round() as i32 - sprite.height() as i32 / 2;
        for (x, y, pixel) in sprite.enumerate_pixels() {
            let [red, green, blue, alpha] = pixel.0;
            if alpha > 0 {
                let opacity = f32::from(alpha) / 255.0;
                self.cover(left + x as i32, top + y as i32, rgb(red, green, blue), opacity);
            }
        }
    }

    /// Fills a shape that lies within `reach` of `centre`. `distance` says how far outside it a
    /// point is, which is given from the centre.
    pub(super) fn fill(
        &mut self,
        centre: Vec2,
        reach: Vec2,
        tint: Tint,
        distance: impl Fn(Vec2) -> f32,
    ) {
        let sprite = paint(reach + 1.0, 1, |pixel| {
            let share = (0.5 - distance(pixel.at)).clamp(0.0, 1.0);
            pixel.cover(hex(tint.colour), share * tint.opacity);
        });
        self.stamp(&sprite, centre);
    }

    pub(super) fn slab(&mut self, centre: Vec2, slab: Slab, tint: Tint) {
        self.fill(centre, slab.half, tint, |at| slab.distance(at));
    }

    /// A line along the inside of a slab's edge.
    pub(super) fn outline(&mut self, centre: Vec2, slab: Slab, width: f32, tint: Tint) {
        let half_width = width.max(1.0) / 2.0;
        self.fill(centre, slab.half, tint, |at| {
            (slab.distance(at) + half_width).abs() - half_width
        });
    }

    /// One line of text. `left` is where it begins, halfway up its capitals.
    pub(super) fn write(&mut self, text: &str, left: Vec2, size: f32, colour: u32) {
        let font = FONT.as_scaled(size);
        let mut pen = vec2(left.x, (left.y + 0.3 * size).round());
        for letter in text.chars() {
            let id = font.glyph_id(letter);
            let glyph = id.with_scale_and_position(size, point(pen.x, pen.y));
            pen.x += font.h_advance(id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                let share = share.min(1.0);
                self.cover(x, y, hex(colour) * share, share);
            });
        }
    }

    pub(super) fn write_centred(&mut self, text: &str, centre: Vec2, size: f32, colour: u32) {
        self.write(text, centre - vec2(text_width(text, size) / 2.0, 0.0), size, colour);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tint {
    pub(super) colour: u32,
    pub(super) opacity: f32,
}

pub(super) fn tint(colour: u32, opacity: f32) -> Tint {
    Tint { colour, opacity }
}

fn to_pixel(colour: Vec3) -> Rgb<u8> {
    Rgb((colour * 255.0 + 0.5).to_array().map(|part| part as u8))
}

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let font = FONT.as_scaled(size);
    text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum()
}

pub(super) fn can_write(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}
