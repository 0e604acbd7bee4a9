//! `--describe`: what each frame shows and where, as lines of JSON, for programs that drive the window.

use std::{io::Write, sync::mpsc};

use egui::{Context, Event, Id, Rect, Shape, epaint::ClippedShape};
use serde::Serialize;

#[derive(Clone, PartialEq, Serialize)]
struct Item {
    text: String,
    /// Left, top, right and bottom, in pixels.
    rect: [i32; 4],
    /// Whether part of it is cut off at the side.
    clipped: bool,
}

type Named = Vec<(String, Rect)>;

/// Names something that has no text of its own, such as a space or a token.
pub(in crate::gui) fn name(ctx: &Context, rect: Rect, name: impl FnOnce() -> String) {
    ctx.data_mut(|data| {
        if let Some(named) = data.get_temp_mut_or_default::<Option<Named>>(Id::NULL) {
            named.push((format!("#{}", name()), rect));
        }
    });
}

pub(super) struct Describer {
    last: Vec<Item>,
    /// Presses and releases of buttons and keys so far, by which a driver knows that it was heard.
    inputs: usize,
    lines: mpsc::Sender<Vec<Item>>,
}

impl Describer {
    pub(super) fn start(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(Named::new())));
        let (lines, frames) = mpsc::channel::<Vec<Item>>();
        // A reader that falls behind must not hold up the window.
        std::thread::spawn(move || {
            let lines = frames.iter().filter_map(|items| serde_json::to_string(&items).ok());
            lines.map(|line| writeln!(std::io::stdout(), "{line}")).find(Result::is_err)
        });
        Self { last: Vec::new(), inputs: 0, lines }
    }

    /// Lists the named things, then the texts from back to front, less those behind a dialog.
    pub(super) fn describe(&mut self, ctx: &Context, shapes: &[ClippedShape]) {
        let item = |text: &str, rect: Rect, clipped| {
            let Rect { min, max } = rect * ctx.pixels_per_point();
            let rect = [min.x, min.y, max.x, max.y].map(|side| side.round() as i32);
            Item { text: text.to_owned(), rect, clipped }
        };
        let is_input = |e: &&Event| {
            matches!(
                e,
                Event::PointerButton { .. } | Event::Key { .. } | Event::Text(_) | Event::Paste(_)
            )
        };
        self.inputs += ctx.input(|input| input.raw.events.iter().filter(is_input).count());
        let pointer = ctx.input(|input| input.pointer.latest_pos()).unwrap_or_default();
        name(ctx, Rect::from_pos(pointer), || format!("input {}", self.inputs));
        name(ctx, ctx.screen_rect(), || "window".to_owned());
        let is_backdrop = |it: &ClippedShape| matches!(&it.shape, Shape::Rect(shape) if shape.rect == ctx.screen_rect());
        let shapes = &shapes[shapes.iter().rposition(is_backdrop).unwrap_or(0)..];
        let named = ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Option<Named>>(Id::NULL).replace(Named::new())
        });
        let named = named.iter().flatten().map(|(text, rect)| item(text, *rect, false));
        let texts = shapes.iter().filter_map(|ClippedShape { clip_rect, shape }| {
            let Shape::Text(text) = shape else { return None };
            let rect = text.visual_bounding_rect();
            let clipped = rect.left() < clip_rect.left() || rect.right() > clip_rect.right();
            let is_seen = rect.is_positive() && clip_rect.y_range().contains(rect.center().y);
            is_seen.then(|| item(text.galley.text(), rect, clipped))
        });
        let items: Vec<Item> = named.chain(texts).collect();
        if items != self.last {
            self.last.clone_from(&items);
            self.lines.send(items).ok();
        }
    }
}
