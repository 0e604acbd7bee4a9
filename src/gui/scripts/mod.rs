//! Text in any script: the machine's fonts for what ours lack, and right-to-left order.
//!
//! Both work on the texts of a finished frame, so no screen or widget has to think of them.

mod arabic;
mod font_search;
mod reorder;
mod system_fonts;

use std::sync::Arc;

use egui::{Context, Galley, LayerId, Shape, layers::ShapeIdx};

pub(super) use system_fonts::{Readiness, SystemFonts, can_draw};

struct DrawnText {
    layer: LayerId,
    place: ShapeIdx,
    galley: Arc<Galley>,
}

/// Call it last in each frame.
pub(super) fn mend_texts(ctx: &Context, fonts: &mut SystemFonts) {
    for DrawnText { layer, place, mut galley } in texts_beyond_ascii(ctx) {
        if let Some(reordered) = reorder::in_reading_order(ctx, &galley) {
            galley = reordered;
            ctx.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(place, |drawn| {
                    if let Shape::Text(text) = &mut drawn.shape {
                        text.galley = galley.clone();
                    }
                });
            });
        }
        for glyph in galley.rows.iter().flat_map(|row| &row.glyphs) {
            fonts.notice(ctx, glyph.chr);
        }
    }
    fonts.load_what_is_missing(ctx);
}

fn texts_beyond_ascii(ctx: &Context) -> Vec<DrawnText> {
    let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    let mut texts = Vec::new();
    ctx.graphics(|graphics| {
        for layer in layers {
            let Some(shapes) = graphics.get(layer) else { continue };
            for (place, drawn) in shapes.all_entries().enumerate() {
                if let Shape::Text(text) = &drawn.shape
                    && !text.galley.text().is_ascii()
                {
                    let galley = text.galley.clone();
                    texts.push(DrawnText { layer, place: ShapeIdx(place), galley });
                }
            }
        }
    });
    texts
}
