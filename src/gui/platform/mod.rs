//! The window itself: its loop, its scale, and when it sleeps.

mod canvas;
mod damage;
pub(super) mod describe;
mod desktop;
mod input;
mod portable_input;
mod render;
mod requests;
#[cfg(any(windows, test))]
mod scan_codes;
#[cfg(any(windows, test))]
mod utf16;
#[cfg(windows)]
pub(super) mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use egui::{
    Context, DroppedFile, Key, RawInput, Rect, Vec2, ViewportCommand, ViewportEvent, ViewportId,
    ViewportInfo, vec2,
};
use macroquad::{
    input::{is_quit_requested, prevent_quit},
    miniquad::{self, window},
    window::next_frame,
};

use super::art;
use describe::Describer;
use desktop::{Desktop, PlainDesktop};
pub(super) use input::clipboard;
use input::{PlayerInput, Translator};
use portable_input::PortableInput;
use render::Renderer;
use requests::DesktopRequests;

/// The smallest window that the screens are laid out for, in points.
const SMALLEST: Vec2 = vec2(800.0, 600.0);
/// Beyond this, everything grows with the window.
const ROOMY: Vec2 = vec2(1360.0, 820.0);
/// The longest that a remote move waits for a sleeping window.
const NAP: Duration = Duration::from_millis(20);
/// Not every driver waits for the display, so frames are paced here too.
const SHORTEST_FRAME: Duration = Duration::from_millis(7);

/// What the window shows.
pub(super) trait Program {
    /// Builds a frame, and says whether the window stays open.
    fn frame(&mut self, ctx: &Context) -> bool;
    /// Whether something has happened that the last frame does not show.
    fn has_news(&mut self) -> bool;
    /// The window is now this large, in the desktop's points.
    fn resized(&mut self, size: [u32; 2]);
}

pub(super) fn configuration([width, height]: [u32; 2]) -> macroquad::conf::Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Quoridor".to_owned(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        icon: Some(art::icon::for_window()),
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 3 * render::BATCH,
        draw_call_index_capacity: 2 * render::BATCH,
        ..Default::default()
    }
}

/// Pixels to a point: the desktop's scaling, raised in a large window and lowered in a small one.
fn scale(pixels: Vec2, desktop_scale: f32) -> f32 {
    // Steps keep the letters from being drawn anew for every pixel of a resize.
    let fit = |size: Vec2| ((pixels / size).min_elem() * 8.0).floor() / 8.0;
    desktop_scale.max(fit(ROOMY)).min(fit(SMALLEST)).max(0.5)
}

/// A frame's input for a window of this many pixels.
pub(super) fn raw_input(pixels: Vec2, pixels_per_point: f32, close: bool) -> RawInput {
    let viewport = ViewportInfo {
        native_pixels_per_point: Some(pixels_per_point),
        events: Vec::from_iter(close.then_some(ViewportEvent::Close)),
        ..Default::default()
    };
    RawInput {
        viewports: [(ViewportId::ROOT, viewport)].into_iter().collect(),
        // A tiny or minimised window shows a corner of the smallest layout.
        screen_rect: Some(Rect::from_min_size(
            egui::Pos2::ZERO,
            (pixels / pixels_per_point).max(SMALLEST),
        )),
        max_texture_side: Some(4096),
        ..Default::default()
    }
}

/// miniquad takes a window's size in pixels, whatever the scaling and however small the screen.
fn fit_to_screen(size: [u32; 2], desktop: &dyn Desktop) {
    let Some([width, height]) = desktop.size() else { return };
    let wanted = vec2(size[0] as f32, size[1] as f32) * window::dpi_scale();
    let fitted = wanted.min(vec2(width as f32, height as f32));
    if fitted != window::screen_size().into() {
        window::set_window_size(fitted.x as u32, fitted.y as u32);
        #[cfg(windows)]
        window::set_window_position(
            ((width as f32 - fitted.x) / 2.0) as u32,
            ((height as f32 - fitted.y) / 2.0) as u32,
        );
    }
}

/// Readies the process for a window.
///
/// # Safety
/// No other thread may be running.
pub(super) unsafe fn prepare() {
    // SAFETY: the caller is the only thread.
    #[cfg(target_os = "linux")]
    unsafe {
        x11::use_users_locale();
    }
}

fn find_desktop() -> Box<dyn Desktop> {
    #[cfg(windows)]
    match windows::Win32::take_over() {
        Ok(desktop) => return Box::new(desktop),
        Err(error) => tracing::warn!(%error, "input is left to miniquad"),
    }
    #[cfg(target_os = "linux")]
    match x11::X11::take_over() {
        Ok(desktop) => return Box::new(desktop),
        Err(error) => tracing::warn!(%error, "input is left to miniquad"),
    }
    Box::new(PlainDesktop)
}

/// Sleeps until there is input, news or a frame due.
fn rest(program: &mut impl Program, desktop: &mut dyn Desktop, due: Option<Instant>) {
    let is_due = || due.is_some_and(|due| Instant::now() >= due);
    while !is_due() && !program.has_news() {
        if desktop.wait(NAP) {
            return;
        }
    }
}

fn dropped_files() -> Vec<DroppedFile> {
    #[cfg(windows)]
    let paths = windows::dropped_files().into_iter().map(Some);
    #[cfg(not(windows))]
    let paths = macroquad::input::get_dropped_files().into_iter().map(|file| file.path);
    paths.map(|path| DroppedFile { path, ..Default::default() }).collect()
}

/// A frame's input for the real window, at the context's zoom.
fn window_input(
    ctx: &Context,
    pixels: Vec2,
    inputs: Vec<PlayerInput>,
    translator: &mut Translator,
    is_fullscreen: bool,
) -> RawInput {
    let (scale, zoom) = (scale(pixels, window::dpi_scale()), ctx.zoom_factor());
    let mut raw = raw_input(pixels, scale, is_quit_requested());
    raw.screen_rect = raw.screen_rect.map(|rect| rect / zoom);
    raw.viewports.entry(ViewportId::ROOT).or_default().fullscreen = Some(is_fullscreen);
    for input in inputs {
        raw.events.extend(translator.event(input, scale * zoom));
    }
    raw.modifiers = translator.modifiers;
    raw
}

fn switch_fullscreen_on_f11(ctx: &Context, is_fullscreen: bool) {
    let is_first_press = |event: &egui::Event| {
        matches!(event, egui::Event::Key { key: Key::F11, pressed: true, repeat: false, .. })
    };
    if ctx.input(|input| input.events.iter().any(is_first_press)) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_fullscreen));
    }
}

/// Runs a program until it closes.
pub(super) async fn run(
    program: &mut impl Program,
    size: [u32; 2],
    describes: bool,
) -> Result<(), macroquad::Error> {
    prevent_quit();
    let (ctx, mut desktop, started) = (Context::default(), find_desktop(), Instant::now());
    let (mut portable_input, mut renderer) = (PortableInput::new(), Renderer::new()?);
    let (mut translator, mut requests) = (Translator::default(), DesktopRequests::default());
    let mut describer = describes.then(|| Describer::start(&ctx));
    let (mut due, mut last_frame) = (Some(started), started);
    let (mut last_pixels, mut freed) = (Vec2::ZERO, Vec::new());
    super::theme::install(&ctx);
    fit_to_screen(size, &*desktop);
    loop {
        let pixels = Vec2::from(window::screen_size()).max(Vec2::splat(1.0));
        let is_resized = std::mem::replace(&mut last_pixels, pixels) != pixels;
        if is_resized && !requests.is_fullscreen {
            program.resized([pixels.x, pixels.y].map(|side| (side / window::dpi_scale()) as u32));
        }
        let (mut inputs, dropped_files) = (portable_input.take(), dropped_files());
        inputs.extend(desktop.take_input());
        if inputs.is_empty() && dropped_files.is_empty() && !is_resized && !is_quit_requested() {
            rest(program, &mut *desktop, due);
        }
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_frame.elapsed()));
        inputs.extend(desktop.take_input());
        last_frame = Instant::now();
        let raw = RawInput {
            time: Some(started.elapsed().as_secs_f64()),
            dropped_files,
            ..window_input(&ctx, pixels, inputs, &mut translator, requests.is_fullscreen)
        };

        let mut stays_open = true;
        let output = ctx.run(raw, |ctx| {
            switch_fullscreen_on_f11(ctx, requests.is_fullscreen);
            stays_open &= program.frame(ctx);
        });
        if !stays_open {
            return Ok(());
        }
        let delay = output.viewport_output.get(&ViewportId::ROOT).map(|root| root.repaint_delay);
        due = delay.and_then(|delay| last_frame.checked_add(delay));
        requests.carry_out(&output, &mut *desktop);
        if let Some(describer) = &mut describer {
            describer.describe(&ctx, &output.shapes);
        }
        renderer.update(&output.textures_delta, &freed);
        freed = output.textures_delta.free;
        let primitives = ctx.tessellate(output.shapes, output.pixels_per_point);
        renderer.draw(&primitives, output.pixels_per_point);
        next_frame().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_follows_the_desktop_unless_the_screens_would_not_fit() {
        assert_eq!(scale(vec2(1280.0, 760.0), 1.0), 1.0);
        assert_eq!(scale(vec2(1920.0, 1080.0), 1.5), 1.5);
        assert_eq!(scale(vec2(1366.0, 700.0), 1.5), 1.125);
        assert_eq!(scale(vec2(3840.0, 2160.0), 1.0), 2.625);
    }
}
