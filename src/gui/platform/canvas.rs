//! A copy of the window's picture, for machines that draw without a graphics card.
//!
//! There a whole frame is costly, so only what changes is drawn on the canvas, which is then copied
//! to the window. Mesa makes that a plain copy of memory, five times as cheap as any other, if both
//! hold their pixels alike: blue first, and the top row first.

use std::{ffi::CStr, ptr::null};

use macroquad::{
    miniquad::{PassAction, RawId, RenderPass, gl::*},
    prelude::{RenderTarget, Vec2, get_internal_gl, render_target},
};

/// Names that miniquad's list lacks.
const GL_RENDERER: u32 = 0x1F01;
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;
const GL_BGRA: u32 = 0x80E1;

/// Whether the window is drawn by Mesa on the processor.
pub(super) fn is_drawn_by_software() -> bool {
    // SAFETY: this is the window's thread, and OpenGL gives null or a string that it keeps.
    unsafe {
        let name = glGetString(GL_RENDERER);
        !name.is_null() && CStr::from_ptr(name.cast()).to_bytes().starts_with(b"llvmpipe")
    }
}

/// OpenGL counts rows from the bottom, so what is drawn here must be drawn upside down.
pub(super) struct Canvas(RenderTarget);

impl Canvas {
    pub(super) fn new(size: Vec2) -> Self {
        let target = render_target(size.x as u32, size.y as u32);
        let (width, height) = (size.x as i32, size.y as i32);
        // SAFETY: this is the window's thread. The texture keeps its size, no pixels are passed,
        // and the binding that miniquad remembers is put back.
        unsafe {
            let id = target.texture.raw_miniquad_id();
            // Apple's systems have a second kind of id.
            #[allow(irrefutable_let_patterns)]
            if let RawId::OpenGl(texture) = get_internal_gl().quad_context.texture_raw_id(id) {
                let (kept, given) = (GL_RGBA as i32, GL_UNSIGNED_BYTE);
                let mut bound = 0;
                glGetIntegerv(GL_TEXTURE_BINDING_2D, &mut bound);
                glBindTexture(GL_TEXTURE_2D, texture);
                glTexImage2D(GL_TEXTURE_2D, 0, kept, width, height, 0, GL_BGRA, given, null());
                glBindTexture(GL_TEXTURE_2D, bound as u32);
            }
        }
        Self(target)
    }

    pub(super) fn size(&self) -> Vec2 {
        self.0.texture.size()
    }

    pub(super) fn pass(&self) -> RenderPass {
        self.0.render_pass.raw_miniquad_id()
    }

    /// Finishes what has been drawn, and shows it.
    pub(super) fn copy_to_window(&self) {
        let (width, height) = (self.size().x as i32, self.size().y as i32);
        let (colours, exactly) = (GL_COLOR_BUFFER_BIT, GL_NEAREST);
        // SAFETY: this is the window's thread, and ending the pass puts the bindings back.
        unsafe {
            let mut gl = get_internal_gl();
            gl.flush();
            gl.quad_context.begin_pass(Some(self.pass()), PassAction::Nothing);
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
            glDisable(GL_SCISSOR_TEST);
            glBlitFramebuffer(0, height, width, 0, 0, 0, width, height, colours, exactly);
            glEnable(GL_SCISSOR_TEST);
            gl.quad_context.end_render_pass();
            // macroquad begins each frame by clearing the window, which every frame covers anyway.
            glScissor(0, 0, 0, 0);
        }
    }
}
