//! The means of painting a picture pixel by pixel: shapes as distances, light, and wood grain.

pub(crate) use glam::{Vec2, Vec3, Vec4, vec2, vec3};
use image::{Rgba, RgbaImage};

/// A painted piece. Its colours are premultiplied by their opacity.
pub(crate) type Sprite = RgbaImage;

/// Where the light comes from: above, and a little to the left.
pub(crate) const LIGHT: Vec2 = vec2(-0.45, -0.89);

pub(crate) fn rgb(red: u8, green: u8, blue: u8) -> Vec3 {
    vec3(red.into(), green.into(), blue.into()) / 255.0
}

pub(crate) fn hex(colour: u32) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes();
    rgb(red, green, blue)
}

/// One pixel, built up from back to front.
pub(crate) struct Pixel {
    /// Its place, from the middle of the picture, in the distance from one space to the next.
    pub(crate) at: Vec2,
    /// Its width, in the same unit.
    pub(crate) width: f32,
    colour: Vec4,
}

impl Pixel {
    /// Paints over what is there.
    pub(crate) fn cover(&mut self, colour: Vec3, opacity: f32) {
        self.colour = self.colour.lerp(colour.extend(1.0), opacity);
    }

    /// Paints a shape whose edge is `distance` away, with a smooth edge.
    pub(crate) fn fill(&mut self, distance: f32, colour: impl FnOnce() -> Vec3) {
        let opacity = (0.5 - distance / self.width).min(1.0);
        if opacity > 0.0 {
            self.cover(colour().clamp(Vec3::ZERO, Vec3::ONE), opacity);
        }
    }

    pub(crate) fn shadow(&mut self, distance: f32, blur: f32, strength: f32) {
        self.cover(vec3(0.04, 0.02, 0.01), strength * smooth(blur, -blur, distance));
    }
}

/// A picture that reaches `reach` to each side of its middle, with `pitch` pixels to the unit.
pub(crate) fn paint(reach: Vec2, pitch: u32, shade: impl Fn(&mut Pixel)) -> Sprite {
    let half = (reach * pitch as f32).ceil();
    let mut image = Sprite::new(2 * half.x as u32, 2 * half.y as u32);
    let width = 1.0 / pitch as f32;
    for (x, y, out) in image.enumerate_pixels_mut() {
        let at = (vec2(x as f32, y as f32) + 0.5 - half) * width;
        let mut pixel = Pixel { at, width, colour: Vec4::ZERO };
        shade(&mut pixel);
        *out = Rgba((pixel.colour * 255.0 + 0.5).to_array().map(|part| part as u8));
    }
    image
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub(crate) fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A rectangle with round corners, around the origin.
#[derive(Clone, Copy)]
pub(crate) struct Slab {
    pub(crate) half: Vec2,
    pub(crate) corner: f32,
}

impl Slab {
    pub(crate) fn square(half: f32, corner: f32) -> Self {
        Self { half: Vec2::splat(half), corner }
    }

    /// How far outside a point lies; inside, it is negative.
    pub(crate) fn distance(self, at: Vec2) -> f32 {
        let beyond = at.abs() - self.half + self.corner;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.corner
    }

    /// How much a bevel of this width faces the light, from -1 to 1. The flat top is 0.
    pub(crate) fn bevel(self, at: Vec2, width: f32) -> f32 {
        let distance = self.distance(at);
        if distance < -width {
            return 0.0;
        }
        let facing = (self.distance(at + LIGHT * 0.002) - distance) / 0.002;
        facing * smooth(-width, 0.0, distance)
    }
}

/// A colour in more light or less.
pub(crate) fn lit(colour: Vec3, light: f32) -> Vec3 {
    colour * (1.0 + light) + vec3(0.16, 0.13, 0.09) * light.max(0.0)
}

/// A fixed random number from 0 to 1 for each pair of integers.
pub(crate) fn hash(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

fn noise(x: f32, y: f32) -> f32 {
    // The offset makes truncation round down, which is much faster than `floor` on plain x86-64.
    let (x, y) = (x + 4096.0, y + 4096.0);
    let (column, row) = (x as i32, y as i32);
    let (across, down) = (smooth(0.0, 1.0, x - column as f32), smooth(0.0, 1.0, y - row as f32));
    let line = |row| hash(column, row) * (1.0 - across) + hash(column + 1, row) * across;
    line(row) * (1.0 - down) + line(row + 1) * down
}

/// Wood between two tones, with its grain along x.
pub(crate) fn wood(at: Vec2, dark: Vec3, light: Vec3) -> Vec3 {
    let drift = noise(at.x * 0.45, at.y * 1.3);
    let across = at.y + drift * 0.42;
    let (bands, fibres) = (noise(at.x * 0.25, across * 9.0), noise(at.x * 2.2, across * 42.0));
    dark.lerp(light, 0.22 * drift + 0.46 * bands + 0.32 * fibres)
}
