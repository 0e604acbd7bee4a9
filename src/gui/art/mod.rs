//! Pictures of the board and its pieces, painted for the exact size at which they are shown, so
//! that they are sharp at any scale, and kept while they are in use.

pub(super) mod icon;
mod patterns;

use std::{collections::HashMap, sync::Arc, thread::JoinHandle};

use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions,
    Vec2, emath::GuiRounding, mutex::Mutex, pos2, vec2,
};
use image::RgbaImage;

pub(super) use patterns::seat_line;

use super::theme;
pub(super) use crate::picture::pieces::{GROOVE, TOKEN_RADIUS};
use crate::{
    named_thread,
    picture::{
        pieces,
        shading::{self, Sprite},
    },
    rules::Seat,
};

/// Frames for which a picture is kept after it was last shown.
const KEPT_FOR: u64 = 20;
/// Boards with more pixels than this along a side are repainted off the window's thread.
const QUICK_SIDE: u32 = 420;

/// A player's picture, ready to be set into a token.
#[derive(Clone)]
pub(super) struct Face {
    /// Tells one picture from another.
    pub(super) id: u64,
    pub(super) image: Arc<RgbaImage>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Board { size: u8, margin_bits: u32 },
    Wall { is_upright: bool, is_grey: bool },
    WallShadow { is_upright: bool },
    Token { seat: Seat, is_grey: bool, face: Option<u64> },
    WallTop,
    SpareWall,
    TokenShadow,
    Cloth,
}

/// A subject, and the pixels from one space to the next.
type PictureKey = (Subject, u32);

#[derive(Default)]
struct PictureCache {
    /// Each picture with the frame in which it was last shown.
    pictures: HashMap<PictureKey, (TextureHandle, u64)>,
    on_easel: Option<(PictureKey, JoinHandle<Sprite>)>,
}

impl PictureCache {
    fn of(ctx: &Context) -> Arc<Mutex<Self>> {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Self>>>(Id::NULL).clone())
    }

    fn get(
        &mut self,
        ctx: &Context,
        key: PictureKey,
        paint: impl FnOnce() -> Sprite,
    ) -> TextureHandle {
        let load = || (load_texture(ctx, &paint()), 0);
        let (texture, shown) = self.pictures.entry(key).or_insert_with(load);
        *shown = ctx.cumulative_pass_nr();
        texture.clone()
    }
}

fn load_texture(ctx: &Context, sprite: &Sprite) -> TextureHandle {
    let size = [sprite.width() as usize, sprite.height() as usize];
    ctx.load_texture("", ColorImage::from_rgba_premultiplied(size, sprite), TextureOptions::LINEAR)
}

/// Lets go of the pictures that are no longer shown. Call it once a frame.
pub(super) fn tidy(ctx: &Context) {
    let now = ctx.cumulative_pass_nr();
    PictureCache::of(ctx).lock().pictures.retain(|_, (_, shown)| *shown + KEPT_FOR > now);
}

/// Draws pieces of one size.
#[derive(Clone, Copy)]
pub(super) struct Brush<'a> {
    painter: &'a Painter,
    /// Pixels from one space to the next.
    pitch: u32,
    /// Enlarges a piece that is lifted or falling.
    pub(super) zoom: f32,
    pub(super) opacity: f32,
}

impl<'a> Brush<'a> {
    /// `pitch` is the points from one space to the next.
    pub(super) fn new(painter: &'a Painter, pitch: f32) -> Self {
        let pitch = ((pitch * painter.pixels_per_point()).round() as u32).max(2);
        Self { painter, pitch, zoom: 1.0, opacity: 1.0 }
    }

    pub(super) fn with(self, zoom: f32, opacity: f32) -> Self {
        Self { zoom, opacity, ..self }
    }

    fn stamp(self, subject: Subject, centre: Pos2, paint: impl FnOnce() -> Sprite) {
        let ctx = self.painter.ctx();
        let texture = PictureCache::of(ctx).lock().get(ctx, (subject, self.pitch), paint);
        let scale = self.painter.pixels_per_point();
        let size = texture.size_vec2() * self.zoom / scale;
        let rect = Rect::from_center_size(centre.round_to_pixels(scale), size);
        self.painter.image(texture.id(), rect, WHOLE, Color32::WHITE.gamma_multiply(self.opacity));
    }

    /// While a large board is repainted for a new size, the old picture is stretched.
    pub(super) fn board(mut self, size: u8, margin: f32, centre: Pos2) {
        let (ctx, pitch) = (self.painter.ctx(), self.pitch);
        let subject = Subject::Board { size, margin_bits: margin.to_bits() };
        let paint = move || pieces::board(size, margin, pitch);
        let shared = PictureCache::of(ctx);
        let mut store = shared.lock();
        if let Some((key, work)) = store.on_easel.take_if(|(_, work)| work.is_finished())
            && let Ok(image) = work.join()
        {
            let texture = load_texture(ctx, &image);
            store.pictures.insert(key, (texture, ctx.cumulative_pass_nr()));
        }
        let others = store.pictures.keys().filter(|key| key.0 == subject).map(|key| key.1);
        let nearest = others.min_by_key(|other| other.abs_diff(pitch));
        let is_slow = pitch * u32::from(size) > QUICK_SIDE;
        if let Some(other) = nearest.filter(|&other| other != pitch && is_slow) {
            if store.on_easel.is_none() {
                match named_thread::spawn("board painter", paint) {
                    Ok(work) => store.on_easel = Some(((subject, pitch), work)),
                    Err(error) => tracing::warn!(%error, "the board stays stretched"),
                }
            }
            (self.pitch, self.zoom) = (other, pitch as f32 / other as f32);
            ctx.request_repaint_after_secs(0.05);
        }
        drop(store);
        self.stamp(subject, centre, paint);
    }

    pub(super) fn wall_shadow(self, is_upright: bool, centre: Pos2) {
        let paint = || pieces::wall_shadow(is_upright, self.pitch);
        self.stamp(Subject::WallShadow { is_upright }, centre, paint);
    }

    pub(super) fn wall(self, is_upright: bool, is_grey: bool, centre: Pos2) {
        let paint = || pieces::wall(is_upright, is_grey, self.pitch);
        self.stamp(Subject::Wall { is_upright, is_grey }, centre, paint);
    }

    pub(super) fn wall_top(self, centre: Pos2) {
        self.stamp(Subject::WallTop, centre, || pieces::wall_top(self.pitch));
    }

    /// A wall in an inventory, thicker than to scale so that it can be seen.
    pub(super) fn spare_wall(self, centre: Pos2) {
        let thickness = 6.5 * self.painter.pixels_per_point() / self.pitch as f32;
        self.stamp(Subject::SpareWall, centre, || pieces::spare_wall(thickness, self.pitch));
    }

    pub(super) fn token_shadow(self, centre: Pos2) {
        self.stamp(Subject::TokenShadow, centre, || pieces::token_shadow(self.pitch));
    }

    pub(super) fn token(self, seat: Seat, is_grey: bool, face: Option<&Face>, centre: Pos2) {
        let paint = || pieces::token(seat, is_grey, face.map(|face| &*face.image), self.pitch);
        self.stamp(Subject::Token { seat, is_grey, face: face.map(|face| face.id) }, centre, paint);
    }
}

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Covers the window with the table's cloth, lit from above the middle.
pub(super) fn table(painter: &Painter) {
    const SIDE: u32 = 96;
    let (ctx, screen) = (painter.ctx(), painter.ctx().screen_rect());
    let cloth = PictureCache::of(ctx).lock().get(ctx, (Subject::Cloth, 0), || pieces::cloth(SIDE));
    let (palette, step) = (theme::palette(ctx), SIDE as f32 / painter.pixels_per_point());
    let mut mesh = Mesh::with_texture(cloth.id());
    for row in 0..(screen.height() / step).ceil() as u32 {
        for column in 0..(screen.width() / step).ceil() as u32 {
            let corner = pos2(column as f32, row as f32) * step;
            let square = Rect::from_min_size(corner, Vec2::splat(step));
            mesh.add_rect_with_uv(square, WHOLE, Color32::WHITE);
        }
    }
    for vertex in &mut mesh.vertices {
        let from_lamp = vertex.pos.to_vec2() / screen.size() - vec2(0.48, 0.4);
        let shade = shading::smooth(0.1, 0.85, from_lamp.length());
        vertex.color = palette.table.lerp_to_gamma(palette.table_edge, shade);
    }
    painter.add(mesh);
}
