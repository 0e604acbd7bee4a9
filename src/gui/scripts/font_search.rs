//! Finds the machine's best fonts for some characters.

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, Style, Weight};

/// Families that suit the game's own type, best first. Any other font serves if these do not.
const PREFERRED: [&str; 16] = [
    "Segoe UI",
    "Segoe UI Emoji",
    "Microsoft YaHei",
    "Yu Gothic",
    "Malgun Gothic",
    "PingFang SC",
    "Hiragino Sans",
    "Apple SD Gothic Neo",
    "Noto Sans",
    "Noto Sans Arabic",
    "Noto Sans Hebrew",
    "Noto Emoji",
    "Noto Sans CJK SC",
    "WenQuanYi Micro Hei",
    "DejaVu Sans",
    "Symbola",
];

/// Chinese fonts have most of what Japanese needs, but draw many characters in other forms.
const JAPANESE: [&str; 12] = [
    "Yu Gothic UI",
    "Meiryo",
    "Yu Gothic",
    "MS Gothic",
    "Hiragino Sans",
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "IPAexGothic",
    "IPAPGothic",
    "TakaoPGothic",
    "VL PGothic",
];

pub(super) struct FoundFont {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    /// Which face of its file it is.
    pub(super) index: u32,
}

pub(super) fn list_fonts() -> Database {
    let mut installed = Database::new();
    installed.load_system_fonts();
    installed
}

/// The best fonts that between them have the missing characters, but no more than `most`. What
/// they lack stays in `missing`. `language` is the tag of the window's.
pub(super) fn choose_fonts(
    installed: &Database,
    missing: &mut Vec<char>,
    most: usize,
    language: &str,
) -> Vec<FoundFont> {
    let mut faces: Vec<&FaceInfo> = installed.faces().collect();
    faces.sort_by_key(|face| (!is_plain(face), preference(face, language), &face.post_script_name));
    let mut found = Vec::new();
    for face in faces {
        if missing.is_empty() || found.len() == most {
            break;
        }
        let is_read = installed.with_face_data(face.id, |bytes, index| {
            let Some(font) = open(bytes, index) else { return };
            let before = missing.len();
            missing.retain(|&character| !has_outline(&font, character));
            if missing.len() < before {
                let name = face.post_script_name.clone();
                found.push(FoundFont { name, bytes: bytes.to_vec(), index });
            }
        });
        if is_read.is_none() {
            tracing::debug!(name = face.post_script_name, "a font cannot be read");
        }
    }
    found
}

fn is_plain(face: &FaceInfo) -> bool {
    face.weight == Weight::NORMAL && face.style == Style::Normal
}

fn preference(face: &FaceInfo, language: &str) -> usize {
    let is_its_family = |name: &&str| face.families.iter().any(|(family, _)| family == name);
    let first: &[&str] = if language == "ja" { &JAPANESE } else { &[] };
    first.iter().chain(&PREFERRED).position(is_its_family).unwrap_or(usize::MAX)
}

/// egui panics on a font that it cannot read or measure, so such a font is passed over here.
fn open(bytes: &[u8], index: u32) -> Option<FontRef<'_>> {
    let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
    (font.units_per_em().is_some() && font.height_unscaled() > 0.0).then_some(font)
}

/// egui draws outlines alone, so a font of coloured bitmaps is of no use.
fn has_outline(font: &FontRef, character: char) -> bool {
    let glyph = font.glyph_id(character);
    glyph.0 != 0 && (character.is_whitespace() || font.outline(glyph).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own_fonts() -> Database {
        let mut installed = Database::new();
        installed.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
        installed
    }

    #[test]
    fn only_a_font_that_is_needed_is_chosen() {
        let installed = own_fonts();
        let chosen = |missing: &str, most| -> Vec<String> {
            let found = choose_fonts(&installed, &mut missing.chars().collect(), most, "en");
            found.into_iter().map(|font| font.name).collect()
        };
        assert_eq!(chosen("жλ囲", 9), ["Inter-Regular"]);
        assert!(chosen("囲", 9).is_empty() && chosen("ж", 0).is_empty());
        assert!(open(b"not a font", 0).is_none());
    }

    #[test]
    fn a_japanese_window_prefers_a_japanese_font_to_a_chinese_one() {
        let face = own_fonts().faces().next().unwrap().clone();
        let rank = |family: &str, language| {
            let families = vec![(family.to_owned(), face.families[0].1)];
            preference(&FaceInfo { families, ..face.clone() }, language)
        };
        for (japanese, chinese) in
            [("Noto Sans CJK JP", "Noto Sans CJK SC"), ("Yu Gothic", "Microsoft YaHei")]
        {
            assert!(rank(japanese, "ja") < rank(chinese, "ja"));
            assert!(rank(japanese, "en") > rank(chinese, "en"));
        }
    }
}
