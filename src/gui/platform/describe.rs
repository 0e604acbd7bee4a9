//! `--describe`: what each frame shows and where, as lines of JSON, for programs that drive the window.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use egui::{
    Color32, Context, Event, Id, Rect, Shape,
    epaint::{ClippedShape, TextShape},
};
use serde::Serialize;

#[derive(Clone, PartialEq, Serialize)]
struct DescribedItem {
    text: String,
    /// Left, top, right and bottom, in pixels.
    rect: [i32; 4],
    /// Whether part of it is cut off at the side.
    clipped: bool,
    /// Whether a text is too long for its place, and ends in an ellipsis.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    elided: bool,
    /// What a widget or a named thing is called in every language.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// The colour of a text: red, green and blue, already multiplied by the opacity that follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    ink: Option<[u8; 4]>,
}

/// What a frame's widgets have said of themselves. It is kept only under `--describe`.
#[derive(Clone, Default)]
struct Notes {
    names: Vec<(String, Rect)>,
    labels: Vec<WidgetLabel>,
    inputs: usize,
}

#[derive(Clone)]
struct WidgetLabel {
    id: String,
    text: String,
    widget: Rect,
}

fn with_notes(ctx: &Context, change: impl FnOnce(&mut Notes)) {
    ctx.data_mut(|data| {
        if let Some(notes) = data.get_temp_mut_or_default::<Option<Notes>>(Id::NULL) {
            change(notes);
        }
    });
}

/// Names something that has no text of its own, such as a space or a token.
pub(in crate::gui) fn name(ctx: &Context, rect: Rect, name: impl FnOnce() -> String) {
    with_notes(ctx, |notes| notes.names.push((name(), rect)));
}

/// Gives an id to the text that a widget shows.
pub(in crate::gui) fn label(ctx: &Context, widget: Rect, id: &str, text: &str) {
    if !id.is_empty() {
        with_notes(ctx, |notes| {
            notes.labels.push(WidgetLabel { id: id.to_owned(), text: text.to_owned(), widget });
        });
    }
}

pub(super) struct Describer {
    last: Vec<DescribedItem>,
    /// Presses and releases of buttons and keys so far, by which a driver knows that it was heard.
    inputs: usize,
    /// `None` once nobody reads.
    frames: Option<Sender<Vec<DescribedItem>>>,
}

fn print_frames(frames: &Receiver<Vec<DescribedItem>>) -> io::Result<()> {
    for items in frames {
        writeln!(io::stdout(), "{}", serde_json::to_string(&items)?)?;
    }
    Ok(())
}

impl Describer {
    pub(super) fn start(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(Notes::default())));
        ctx.on_begin_pass("describe", Arc::new(begin_pass));
        let (sender, frames) = mpsc::channel();
        // A reader that falls behind must not hold up the window.
        let printer = thread::Builder::new().name("describe".to_owned()).spawn(move || {
            if let Err(error) = print_frames(&frames) {
                tracing::warn!(%error, "frames are no longer described");
            }
        });
        if let Err(error) = printer {
            tracing::error!(%error, "frames cannot be described");
        }
        Self { last: Vec::new(), inputs: 0, frames: Some(sender) }
    }

    /// Lists the named things, then the texts from back to front, less those behind a dialog.
    pub(super) fn describe(&mut self, ctx: &Context, shapes: &[ClippedShape]) {
        with_notes(ctx, |notes| self.inputs += notes.inputs);
        let pointer = ctx.input(|input| input.pointer.latest_pos()).unwrap_or_default();
        name(ctx, Rect::from_pos(pointer), || format!("input {}", self.inputs));
        name(ctx, ctx.screen_rect(), || "window".to_owned());
        let mut notes = Notes::default();
        with_notes(ctx, |kept| notes = std::mem::take(kept));

        let mut items = Vec::new();
        for (name, rect) in notes.names {
            let (text, rect) = (format!("#{name}"), pixels(ctx, rect));
            items.push(DescribedItem {
                text,
                rect,
                clipped: false,
                elided: false,
                id: Some(name),
                ink: None,
            });
        }
        let is_backdrop = |it: &ClippedShape| match &it.shape {
            Shape::Rect(shape) => shape.rect == ctx.screen_rect(),
            _ => false,
        };
        for shape in &shapes[shapes.iter().rposition(is_backdrop).unwrap_or(0)..] {
            items.extend(text_item(ctx, shape, &notes.labels));
        }
        if let Some(frames) = &self.frames
            && items != self.last
        {
            self.last.clone_from(&items);
            if frames.send(items).is_err() {
                self.frames = None;
            }
        }
    }
}

/// A frame may be built twice. Only the first pass has its input, and only the last is shown.
fn begin_pass(ctx: &Context) {
    let inputs = ctx.input(|input| input.raw.events.iter().filter(|it| is_input(it)).count());
    with_notes(ctx, |notes| *notes = Notes { inputs: notes.inputs + inputs, ..Notes::default() });
}

fn is_input(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { .. } | Event::Key { .. } | Event::Text(_) | Event::Paste(_)
    )
}

fn pixels(ctx: &Context, rect: Rect) -> [i32; 4] {
    let Rect { min, max } = rect * ctx.pixels_per_point();
    [min.x, min.y, max.x, max.y].map(|side| side.round() as i32)
}

/// The item for a shape that is a text in view.
fn text_item(ctx: &Context, shape: &ClippedShape, labels: &[WidgetLabel]) -> Option<DescribedItem> {
    let ClippedShape { clip_rect, shape: Shape::Text(shape) } = shape else { return None };
    let (text, rect) = (shape.galley.text(), shape.visual_bounding_rect());
    if !rect.is_positive() || !clip_rect.y_range().contains(rect.center().y) {
        return None;
    }
    let label = labels.iter().rfind(|it| it.text == text && it.widget.contains(rect.center()));
    Some(DescribedItem {
        text: text.to_owned(),
        rect: pixels(ctx, rect),
        clipped: rect.left() < clip_rect.left() || rect.right() > clip_rect.right(),
        elided: shape.galley.elided,
        id: label.map(|label| label.id.clone()),
        ink: Some(ink(shape).to_array()),
    })
}

/// The colour in which a text begins.
fn ink(text: &TextShape) -> Color32 {
    let own = text.galley.job.sections.first().map(|section| section.format.color);
    let own = own.filter(|&colour| colour != Color32::PLACEHOLDER);
    text.override_text_color.or(own).unwrap_or(text.fallback_color)
}
