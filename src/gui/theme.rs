//! Colours and type, shared by the menus and the board.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme,
    style::{ScrollAnimation, ScrollStyle},
    vec2,
};

use crate::{app::facts::Preferences, picture::look, rules::Seat};

const ANIMATION_SECONDS: f32 = 1.0 / 12.0;

pub(super) const fn hex(colour: u32) -> Color32 {
    Color32::from_rgb((colour >> 16) as u8, (colour >> 8) as u8, colour as u8)
}

/// Marks on the board, which is the same wood in both themes.
pub(super) const IVORY: Color32 = hex(look::IVORY);
pub(super) const BRASS: Color32 = hex(look::BRASS);
pub(super) const ON_BRASS: Color32 = hex(0x2e1c08);
pub(super) const ALARM: Color32 = hex(0xff5544);
pub(super) const ADVICE: Color32 = hex(0x5ff0d2);
/// The dark edge that sets a mark off from the wood.
pub(super) const CASING: Color32 = hex(look::CASING);
/// Behind white text that warns.
pub(super) const WARNING: Color32 = hex(0xd42a1c);

pub(super) struct Palette {
    pub(super) table: Color32,
    pub(super) table_edge: Color32,
    pub(super) card: Color32,
    /// The floor of a text box, a list or a tray.
    pub(super) well: Color32,
    pub(super) button: Color32,
    pub(super) line: Color32,
    pub(super) text: Color32,
    pub(super) faint: Color32,
    /// Brass that can be read as text.
    pub(super) accent: Color32,
    pub(super) danger: Color32,
    pub(super) shadow: Color32,
}

const DARK: Palette = Palette {
    table: hex(0x28473f),
    table_edge: hex(0x0d1b19),
    card: hex(0x261d18),
    well: hex(0x18120e),
    button: hex(0x46352a),
    line: hex(0x4d3b2d),
    text: hex(0xf5ead8),
    faint: hex(0xc4b39c),
    accent: BRASS,
    danger: hex(0xff9d8c),
    shadow: Color32::from_black_alpha(110),
};

const LIGHT: Palette = Palette {
    table: hex(0xf6ecd9),
    table_edge: hex(0xdcc9a6),
    card: hex(0xfffaf0),
    well: hex(0xf0e5d0),
    button: hex(0xf1e2c6),
    line: hex(0xd5c09c),
    text: hex(0x35230f),
    faint: hex(0x5f4b2c),
    accent: hex(0x784204),
    danger: hex(0x9c1c12),
    shadow: Color32::from_black_alpha(48),
};

pub(super) fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == Theme::Dark { &DARK } else { &LIGHT }
}

pub(super) fn seat_colour(seat: Seat) -> Color32 {
    hex(look::seat_colour(seat))
}

/// A seat's colour, light enough to stand out from [`CASING`] for an eye that sees no red or green.
pub(super) fn seat_line_colour(seat: Seat) -> Color32 {
    hex(look::seat_line_colour(seat))
}

/// Takes up the theme and the animation that the player has chosen.
pub(super) fn follow(ctx: &Context, preferences: &Preferences) {
    ctx.set_theme(if preferences.dark { Theme::Dark } else { Theme::Light });
    if preferences.animation == is_animated(ctx) {
        return;
    }
    ctx.all_styles_mut(|style| {
        (style.animation_time, style.scroll_animation) = if preferences.animation {
            (ANIMATION_SECONDS, ScrollAnimation::default())
        } else {
            (0.0, ScrollAnimation::none())
        };
    });
}

pub(super) fn is_animated(ctx: &Context) -> bool {
    ctx.style().animation_time > 0.0
}

pub(super) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(super) fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

/// The fonts that are compiled in.
pub(super) fn own_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let files: [(&str, &[u8]); 3] = [
        ("regular", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
        ("bold", look::BOLD_FONT),
        ("display", include_bytes!("../../assets/fonts/Vollkorn-SemiBold.ttf")),
    ];
    // Each font falls back on those before it, and in the end on egui's emoji.
    let mut chain = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (name, bytes) in files {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        chain.insert(0, name.to_owned());
        let is_default = name == "regular";
        let family =
            if is_default { FontFamily::Proportional } else { FontFamily::Name(name.into()) };
        fonts.families.insert(family, chain.clone());
    }
    fonts
}

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(own_fonts());
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn dress(style: &mut Style, palette: &Palette) {
    for (kind, size) in [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0)] {
        style.text_styles.insert(kind, regular(size));
    }
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 8.0), vec2(10.0, 6.0));
    (spacing.interact_size.y, spacing.menu_margin) = (30.0, Margin::same(6));
    spacing.scroll = ScrollStyle { bar_width: 6.0, foreground_color: true, ..ScrollStyle::solid() };
    spacing.tooltip_width = 320.0;

    let (visuals, outline) = (&mut style.visuals, Stroke::new(1.0, palette.line));
    (visuals.window_fill, visuals.window_stroke) = (palette.card, outline);
    (visuals.extreme_bg_color, visuals.menu_corner_radius) = (palette.well, CornerRadius::same(8));
    visuals.popup_shadow = Shadow { offset: [0, 5], blur: 16, spread: 0, color: palette.shadow };
    visuals.selection.bg_fill = palette.card.lerp_to_gamma(BRASS, 0.33);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    // A blinking cursor would keep an idle window drawing.
    (visuals.text_cursor.blink, visuals.text_cursor.stroke.color) = (false, palette.accent);
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.0),
        (&mut widgets.hovered, 0.15),
        (&mut widgets.open, 0.15),
        (&mut widgets.active, 0.25),
    ];
    for (state, warmth) in states {
        state.bg_fill = palette.button.lerp_to_gamma(BRASS, warmth);
        state.weak_bg_fill = state.bg_fill;
        state.bg_stroke = Stroke::new(1.0, palette.line.lerp_to_gamma(BRASS, 3.0 * warmth));
        state.fg_stroke = Stroke::new(1.5, palette.text);
        (state.corner_radius, state.expansion) = (CornerRadius::same(7), 0.0);
    }
    // egui draws a text box's hint halfway between the text's colour and this one.
    widgets.noninteractive.weak_bg_fill = palette.text.lerp_to_gamma(palette.faint, 2.0);
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|colour| {
            let light = Rgba::from(colour);
            0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b() + 0.05
        });
        one.max(other) / one.min(other)
    }

    fn assert_readable(ink: Color32, ground: Color32) {
        let ratio = contrast(ink, ground);
        assert!(ratio >= 4.5, "{ink:?} on {ground:?} is {ratio} to 1");
    }

    #[test]
    fn every_ink_can_be_read_on_every_ground_in_both_themes() {
        assert!((contrast(hex(0x777777), Color32::WHITE) - 4.48).abs() < 0.01);
        for palette in [&DARK, &LIGHT] {
            let lit_row = palette.card.lerp_to_gamma(BRASS, 0.22);
            let Palette { table, table_edge, card, well, button, .. } = *palette;
            for ground in [table, table_edge, card, well, button, lit_row] {
                for ink in [palette.text, palette.faint, palette.accent, palette.danger] {
                    assert_readable(ink, ground);
                }
            }
            let mut style = Style::default();
            dress(&mut style, palette);
            let visuals = style.visuals;
            assert_readable(visuals.weak_text_color(), visuals.extreme_bg_color);
            assert_readable(palette.text, visuals.selection.bg_fill);
            assert_readable(palette.text, visuals.widgets.active.bg_fill);
        }
        assert_readable(ON_BRASS, BRASS);
        assert_readable(Color32::WHITE, WARNING);
        for seat in Seat::ALL {
            assert_readable(seat_line_colour(seat), CASING);
        }
    }
}
