//! The board, the walls, the tokens and the table, as pictures.

use image::{Rgba, RgbaImage, imageops};

use super::{look::seat_colour, shading::*};
use crate::rules::Seat;

/// The width of a groove. All lengths here are in the distance from one space to the next.
pub(crate) const GROOVE: f32 = 0.22;
pub(crate) const TOKEN_RADIUS: f32 = 0.355;
/// Room around the board for its shadow.
const SHADOW_ROOM: f32 = 0.75;

pub(crate) fn board(size: u8, margin: f32, pitch: u32) -> Sprite {
    let half = f32::from(size) / 2.0;
    let frame = Slab::square(half + margin, 0.26);
    let well = Slab::square(half + GROOVE / 2.0 - 0.02, 0.14);
    paint(frame.half + SHADOW_ROOM, pitch, |pixel| {
        let at = pixel.at;
        // One lamp lights the whole board, so that it is brightest toward the upper left.
        let lamp = 1.08 - 0.15 * (at / frame.half - LIGHT * 0.4).length_squared().min(2.0);
        if well.distance(at) > -pixel.width {
            paint_frame(pixel, frame, well, lamp);
        }
        pixel.fill(well.distance(at), || hex(0x24130a) * lamp);
        if at.abs().max_element() < half {
            paint_space(pixel, half, lamp);
        }
    })
}

fn paint_frame(pixel: &mut Pixel, frame: Slab, well: Slab, lamp: f32) {
    let at = pixel.at;
    let edge = frame.distance(at);
    if edge > -pixel.width {
        pixel.shadow(frame.distance(at - vec2(0.05, 0.24)), 0.48, 0.55);
        pixel.shadow(frame.distance(at - vec2(0.0, 0.13)), 0.07, 0.5);
        let side = || wood(at, hex(0x22110a), hex(0x41230f));
        pixel.fill(frame.distance(at - vec2(0.0, 0.11)), side);
    }
    let line = pixel.width.max(0.016);
    pixel.fill(edge, || {
        // Four mitred rails, each with its grain along its length.
        let mitre = at.x.abs() - at.y.abs();
        let grain = if mitre > 0.0 { vec2(at.y + 31.0, at.x) } else { at };
        let joint = 1.0 - 0.3 * smooth(line, 0.0, mitre.abs());
        let rail = wood(grain * vec2(0.6, 1.0), hex(0x3a1d0e), hex(0x74421f)) * lamp * joint;
        let inlay = smooth(line, line * 0.2, (edge + 0.15).abs());
        let lip = well.distance(at);
        let lip = if lip < 0.05 { -well.bevel(at, 0.01) * smooth(0.05, 0.0, lip) } else { 0.0 };
        lit(rail.lerp(hex(0xd2a560) * lamp, 0.6 * inlay), 0.6 * frame.bevel(at, 0.09) + 0.5 * lip)
    });
}

fn paint_space(pixel: &mut Pixel, half: f32, lamp: f32) {
    let tile = Slab::square(0.5 - GROOVE / 2.0, 0.085);
    let (column, row) = ((pixel.at.x + half) as i32, (pixel.at.y + half) as i32);
    let at = pixel.at + half - vec2(column as f32, row as f32) - vec2(0.5, 0.485);
    if tile.distance(at) > -pixel.width {
        pixel.shadow(tile.distance(at - vec2(0.015, 0.06)), 0.05, 0.7);
        pixel.fill(tile.distance(at - vec2(0.0, 0.045)), || hex(0x53301a) * lamp);
    }
    pixel.fill(tile.distance(at), || {
        // Each space is cut from a different part of the plank.
        let (cut, tone) = (hash(column, row) * 40.0, 0.95 + 0.1 * hash(row + 17, column));
        let top = wood(at + vec2(cut * 1.7, cut), hex(0x7c4a26), hex(0xb57c47)) * tone * lamp;
        lit(top, 0.38 * tile.bevel(at, 0.055) + 0.07 * at.dot(LIGHT))
    });
}

fn wall_slab(is_upright: bool) -> Slab {
    let half = vec2(1.0 - GROOVE / 2.0 + 0.02, GROOVE / 2.0 - 0.005);
    Slab { half: if is_upright { vec2(half.y, half.x) } else { half }, corner: 0.045 }
}

pub(crate) fn wall_shadow(is_upright: bool, pitch: u32) -> Sprite {
    let slab = wall_slab(is_upright);
    paint(slab.half + 0.32, pitch, |pixel| {
        pixel.shadow(slab.distance(pixel.at - vec2(0.08, 0.13)), 0.15, 0.62);
        pixel.shadow(slab.distance(pixel.at - vec2(0.01, 0.05)), 0.04, 0.55);
    })
}

pub(crate) fn wall(is_upright: bool, is_grey: bool, pitch: u32) -> Sprite {
    paint(wall_slab(is_upright).half + 0.12, pitch, |pixel| paint_wall(pixel, is_upright, is_grey))
}

/// The top of a wall that runs across the screen, without its near face.
pub(crate) fn wall_top(pitch: u32) -> Sprite {
    paint(wall_slab(false).half + 0.12, pitch, |pixel| {
        if wall_slab(false).distance(pixel.at + vec2(0.0, 0.06)) < 0.0 {
            paint_wall(pixel, false, false);
        }
    })
}

pub(crate) fn spare_wall(thickness: f32, pitch: u32) -> Sprite {
    let slab = Slab { half: vec2(thickness / 2.0, 0.92), corner: thickness / 4.0 };
    paint(slab.half + thickness / 2.0, pitch, |pixel| {
        let at = pixel.at;
        let maple = || wood(vec2(at.y, at.x) + 3.3, hex(0xdcb578), hex(0xfbe9c0));
        pixel.shadow(slab.distance(at - thickness / 5.0), thickness / 4.0, 0.8);
        pixel.fill(slab.distance(at), || lit(maple(), 0.35 * slab.bevel(at, thickness / 2.5)));
    })
}

pub(crate) fn paint_wall(pixel: &mut Pixel, is_upright: bool, is_grey: bool) {
    let (slab, at) = (wall_slab(is_upright), pixel.at);
    let tones = if is_grey { [0x858585, 0xa6a6a6] } else { [0xe3bf85, 0xfff1cf] };
    let grain = if is_upright { vec2(at.y, at.x) } else { at };
    let maple = || wood(grain + 3.3, hex(tones[0]), hex(tones[1]));
    // Seen from a little in front, a wall shows its top and, below that, its near face.
    let face = if is_grey { Vec3::splat(0.62) } else { vec3(0.74, 0.63, 0.5) };
    let body = Slab { half: slab.half + vec2(0.0, 0.045), ..slab };
    pixel.fill(body.distance(at + vec2(0.0, 0.015)), || maple() * face);
    let top = at + vec2(0.0, 0.06);
    pixel.fill(slab.distance(top), || lit(maple(), 0.15 * slab.bevel(top, 0.04)));
}

pub(crate) fn token_shadow(pitch: u32) -> Sprite {
    paint(Vec2::splat(0.66), pitch, |pixel| {
        pixel.shadow((pixel.at - vec2(0.05, 0.13)).length() - TOKEN_RADIUS, 0.15, 0.6);
        pixel.shadow((pixel.at - vec2(0.0, 0.06)).length() - TOKEN_RADIUS, 0.04, 0.55);
    })
}

/// How far a point is from a seat's mark: a ring, a triangle, a square or a star.
fn mark(seat: Seat, at: Vec2) -> f32 {
    match seat {
        Seat::Blue => (at.length() - 0.112).abs() - 0.038,
        Seat::Red => (at.x.abs() * 0.866 - at.y * 0.5).max(at.y) - 0.088,
        Seat::Green => Slab::square(0.118, 0.02).distance(at),
        Seat::Yellow => {
            let (long, short) = (at.abs().max_element(), at.abs().min_element());
            (long - 0.2) * 0.39 + short * 0.92
        }
    }
}

pub(crate) fn token(seat: Seat, is_grey: bool, face: Option<&RgbaImage>, pitch: u32) -> Sprite {
    let side = ((2.0 * FACE_RADIUS * pitch as f32).ceil() as u32 + 2).max(2);
    let face = face.map(|face| imageops::resize(face, side, side, imageops::CatmullRom));
    paint(Vec2::splat(0.48), pitch, |pixel| paint_token(pixel, seat, is_grey, face.as_ref()))
}

const FACE_RADIUS: f32 = 0.285;

/// A lacquered counter with a raised rim, and an inlaid mark or a picture.
pub(crate) fn paint_token(pixel: &mut Pixel, seat: Seat, is_grey: bool, face: Option<&RgbaImage>) {
    let toned = |colour: Vec3| {
        if is_grey { Vec3::splat(0.3 + 0.5 * colour.element_sum() / 3.0) } else { colour }
    };
    let lacquer = toned(hex(seat_colour(seat)));
    let at = pixel.at + vec2(0.0, 0.055);
    let side = (at - vec2(0.0, at.y.clamp(0.0, 0.095))).length() - TOKEN_RADIUS;
    pixel.fill(side, || lacquer * (0.42 + 0.24 * smooth(0.3, 0.0, (at.x + 0.13).abs())));
    let (radius, outward) = (at.length(), at.normalize_or_zero());
    let dish = if face.is_some() { FACE_RADIUS } else { 0.255 };
    pixel.fill(radius - TOKEN_RADIUS, || {
        let across_rim = (radius - dish) / (TOKEN_RADIUS - dish);
        let slope = if radius > dish { 1.7 * across_rim - 0.75 } else { 0.45 * radius / dish };
        let normal = (outward * slope).extend(1.0).normalize();
        let gleam = normal.dot((LIGHT * 0.52).extend(1.0).normalize()).max(0.0).powi(46);
        let crease = 1.0 - 0.3 * smooth(0.025, 0.0, (radius - dish).abs());
        let light = 0.94 + 0.42 * normal.truncate().dot(LIGHT);
        lacquer * light * crease + gleam * if radius > dish { 0.5 } else { 0.16 }
    });
    let inlay = if seat == Seat::Yellow { hex(0x5a3410) } else { hex(0xfff6e2) };
    let Some(face) = face else {
        pixel.shadow(mark(seat, at - vec2(0.004, 0.016)), 0.018, 0.45);
        return pixel.fill(mark(seat, at), || toned(inlay) * (0.96 + 0.35 * at.dot(LIGHT)));
    };
    let spot = at / pixel.width + face.width() as f32 / 2.0;
    pixel.fill(radius - FACE_RADIUS, || {
        let [x, y] = [spot.x, spot.y].map(|along| (along as u32).min(face.width() - 1));
        let [r, g, b, a] = face.get_pixel(x, y).0;
        toned(hex(0xfff6e2).lerp(rgb(r, g, b), f32::from(a) / 255.0))
    });
    // The mark moves to the rim, so that a token with a picture is not known by colour alone.
    let on_rim = at - vec2(0.22, 0.22);
    pixel.fill(on_rim.length() - 0.145, || lacquer * 0.85);
    pixel.fill(mark(seat, on_rim / 0.62) * 0.62, || toned(inlay));
}

/// A square of cloth, nearly white so that it can be tinted, that repeats without a seam.
pub(crate) fn cloth(side: u32) -> Sprite {
    Sprite::from_fn(side, side, |x, y| {
        let (x, y) = (x as i32, y as i32);
        let threads = hash(x / 4, y + 900) + hash(x + 900, y / 4) + hash(x, y);
        let grey = (255.0 - 6.0 * threads) as u8;
        Rgba([grey, grey, grey, 255])
    })
}
