//! Draws a frame's triangles with macroquad.
//!
//! Without a graphics card, a frame that changes little is drawn on a [`Canvas`].

use std::collections::HashMap;

use egui::{
    ClippedPrimitive, ImageData, TextureId, TexturesDelta,
    epaint::{ImageDelta, Primitive},
};
use macroquad::{
    miniquad::{self, BlendFactor, BlendState, BlendValue, Equation},
    prelude::*,
};

use super::{
    canvas::{Canvas, is_drawn_by_software},
    damage,
};

/// Indices handed to macroquad at a time: whole triangles, within one of its draw calls.
pub(super) const BATCH: usize = 6_000;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 colour;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    colour = color0 / 255.0;
    uv = texcoord;
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 colour;
uniform sampler2D Texture;
void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}";

/// Where a frame is drawn.
#[derive(Clone, Copy)]
enum Target {
    Window,
    Canvas,
    PartOfCanvas(egui::Rect),
}

pub(super) struct Renderer {
    material: Material,
    is_software: bool,
    canvas: Option<Canvas>,
    is_canvas_current: bool,
    /// The last frame and its pixels to a point, unless a texture has changed since.
    last: Option<(Vec<ClippedPrimitive>, f32)>,
    textures: HashMap<TextureId, Texture2D>,
}

impl Renderer {
    pub(super) fn new() -> Result<Self, macroquad::Error> {
        // egui's colours are already multiplied by their alpha, unlike macroquad's.
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let pipeline_params = PipelineParams { color_blend, ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        Ok(Self {
            material: load_material(
                shader,
                MaterialParams { pipeline_params, ..Default::default() },
            )?,
            is_software: is_drawn_by_software(),
            canvas: None,
            is_canvas_current: false,
            last: None,
            textures: HashMap::new(),
        })
    }

    /// Takes in a frame's new pictures and letters. Those that the frame before gave up go now.
    pub(super) fn update(&mut self, changes: &TexturesDelta, freed: &[TextureId]) {
        self.textures.retain(|id, _| !freed.contains(id));
        for (id, change) in &changes.set {
            self.upload(*id, change);
            // A letter that is added, such as a clock's next digit, leaves the others as they are.
            let adds_letters = matches!(change.image, ImageData::Font(_)) && change.pos.is_some();
            if !adds_letters {
                self.last = None;
            }
        }
    }

    fn upload(&mut self, id: TextureId, change: &ImageDelta) {
        let bytes = match &change.image {
            ImageData::Color(image) => image.as_raw().to_vec(),
            ImageData::Font(image) => {
                image.srgba_pixels(Some(0.75)).flat_map(|pixel| pixel.to_array()).collect()
            }
        };
        let [width, height] = change.image.size().map(|side| side as u16);
        let image = Image { bytes, width, height };
        if let (Some([x, y]), Some(texture)) = (change.pos, self.textures.get(&id)) {
            texture.update_part(&image, x as i32, y as i32, width.into(), height.into());
        } else {
            self.textures.insert(id, Texture2D::from_image(&image));
        }
    }

    pub(super) fn draw(&mut self, primitives: &[ClippedPrimitive], pixels_per_point: f32) {
        let Some(changed) = self.changed_area(primitives, pixels_per_point) else {
            self.is_canvas_current = false;
            return self.draw_meshes(primitives, pixels_per_point, Target::Window);
        };
        let canvas = self.take_canvas();
        batcher().render_pass(Some(canvas.pass()));
        if !self.is_canvas_current {
            self.draw_meshes(primitives, pixels_per_point, Target::Canvas);
            self.is_canvas_current = true;
        } else if !changed.is_negative() {
            let part = Target::PartOfCanvas(changed.expand(2.0));
            self.draw_meshes(primitives, pixels_per_point, part);
        }
        batcher().render_pass(None);
        canvas.copy_to_window();
        self.canvas = Some(canvas);
    }

    /// What differs from the last frame, or `None` if the window is better drawn whole.
    fn changed_area(&mut self, primitives: &[ClippedPrimitive], scale: f32) -> Option<egui::Rect> {
        if !self.is_software {
            return None;
        }
        let (old, old_scale) = self.last.replace((primitives.to_vec(), scale))?;
        if old_scale != scale {
            return None;
        }
        damage::changed_area(&old, primitives)
    }

    /// The canvas, made anew if it is not the size of the window.
    fn take_canvas(&mut self) -> Canvas {
        let size = Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE);
        if let Some(canvas) = self.canvas.take().filter(|canvas| canvas.size() == size) {
            return canvas;
        }
        self.is_canvas_current = false;
        Canvas::new(size)
    }

    /// The table's cloth covers whatever was there.
    fn draw_meshes(&self, primitives: &[ClippedPrimitive], pixels_per_point: f32, target: Target) {
        let (only, is_upside_down) = match target {
            Target::Window => (None, false),
            Target::Canvas => (None, true),
            Target::PartOfCanvas(area) => (Some(area), true),
        };
        gl_use_material(&self.material);
        let scale = pixels_per_point / screen_dpi_scale();
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let clip = clip_rect.intersect(only.unwrap_or(*clip_rect)) * pixels_per_point;
            let [left, top, right, bottom] = [clip.min.x, clip.min.y, clip.max.x, clip.max.y]
                .map(|side| side.round().clamp(0.0, 32_000.0) as i32);
            let height = miniquad::window::screen_size().1 as i32;
            let (top, bottom) =
                if is_upside_down { (height - bottom, height - top) } else { (top, bottom) };
            batcher().scissor(Some((left, top, (right - left).max(0), (bottom - top).max(0))));
            batcher().texture(self.textures.get(&mesh.texture_id));
            let part = only.map(|area| damage::part_within(mesh, area.expand(2.0)));
            draw_triangles(part.as_ref().unwrap_or(mesh), scale, is_upside_down);
        }
        batcher().scissor(None);
        gl_use_default_material();
    }
}

fn batcher() -> &'static mut QuadGl {
    // SAFETY: this is the window's thread, and each caller is done with it within one statement.
    unsafe { get_internal_gl() }.quad_gl
}

fn draw_triangles(mesh: &egui::Mesh, scale: f32, is_upside_down: bool) {
    let (top, down) = if is_upside_down { (screen_height(), -scale) } else { (0.0, scale) };
    for batch in mesh.indices.chunks(BATCH) {
        let (first, last) =
            batch.iter().fold((u32::MAX, 0), |(low, high), &at| (at.min(low), at.max(high)));
        let vertices = mesh.vertices[first as usize..=last as usize].iter().map(|v| Vertex {
            position: vec3(v.pos.x * scale, top + v.pos.y * down, 0.0),
            uv: vec2(v.uv.x, v.uv.y),
            color: v.color.to_array(),
            normal: Vec4::ZERO,
        });
        let indices: Vec<u16> = batch.iter().map(|at| (at - first) as u16).collect();
        batcher().geometry(&vertices.collect::<Vec<_>>(), &indices);
    }
}
