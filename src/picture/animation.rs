//! Writes a GIF. All frames share one palette, and each holds only the pixels that have changed.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::{Rgb, RgbImage};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

/// The place in the palette of "as in the frame before". The colours have all the others.
const UNCHANGED: u8 = 255;

pub(super) struct Animation {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    last_frame: Option<RgbImage>,
}

impl Animation {
    /// `samples` are some of the frames, at least one.
    pub(super) fn with_colours_of(samples: &[RgbImage]) -> Result<Self, EncodingError> {
        let palette = Palette::for_frames(samples);
        let (width, height) = samples[0].dimensions();
        let colours = [palette.colours.as_flattened(), &[0; 3]].concat();
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, palette, last_frame: None })
    }

    pub(super) fn add(
        &mut self,
        image: RgbImage,
        shown_for: Duration,
    ) -> Result<(), EncodingError> {
        let area = match &self.last_frame {
            Some(last) => Area::of_change(last, &image),
            None => Area { left: 0, top: 0, right: image.width(), bottom: image.height() },
        };
        let mut places = Vec::new();
        for y in area.top..area.bottom {
            for x in area.left..area.right {
                let pixel = image[(x, y)];
                let is_same = self.last_frame.as_ref().is_some_and(|last| last[(x, y)] == pixel);
                places.push(if is_same { UNCHANGED } else { self.palette.nearest(pixel) });
            }
        }
        self.last_frame = Some(image);
        self.encoder.write_frame(&Frame {
            delay: u16::try_from(shown_for.as_millis() / 10).unwrap_or(u16::MAX),
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: (area.right - area.left) as u16,
            height: (area.bottom - area.top) as u16,
            buffer: Cow::Owned(places),
            ..Frame::default()
        })
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// A rectangle of pixels. `right` and `bottom` lie just outside it.
struct Area {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

impl Area {
    /// The least that holds every pixel in which two frames differ, and at least one pixel.
    fn of_change(before: &RgbImage, after: &RgbImage) -> Self {
        let row_bytes = 3 * after.width() as usize;
        let rows = before.chunks(row_bytes).zip(after.chunks(row_bytes));
        let mut changed: Option<Self> = None;
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            let differs = |&x: &u32| old[3 * x as usize..][..3] != new[3 * x as usize..][..3];
            let left = (0..after.width()).find(differs).unwrap_or(0);
            let right = (0..after.width()).rfind(differs).unwrap_or(0) + 1;
            let area = changed.get_or_insert(Self { left, top: y, right, bottom: y });
            area.left = area.left.min(left);
            area.right = area.right.max(right);
            area.bottom = y + 1;
        }
        changed.unwrap_or(Self { left: 0, top: 0, right: 1, bottom: 1 })
    }
}

struct Palette {
    colours: Vec<[u8; 3]>,
    /// The answers of [`Self::nearest`] so far.
    known: HashMap<Rgb<u8>, u8>,
}

impl Palette {
    /// A colour weighs as the root of its area, or the wood would leave no colours for the tokens.
    fn for_frames(frames: &[RgbImage]) -> Self {
        let mut areas: BTreeMap<[u8; 3], u32> = BTreeMap::new();
        for frame in frames {
            let step = 1 + frame.pixels().len() / 100_000;
            for pixel in frame.pixels().step_by(step) {
                *areas.entry(pixel.0.map(|part| part | 1)).or_default() += 1;
            }
        }
        let mut samples = Vec::new();
        for ([red, green, blue], area) in areas {
            samples.extend(std::iter::repeat_n([red, green, blue, 255], 4 * area.isqrt() as usize));
        }
        samples.shuffle(&mut StdRng::seed_from_u64(0));
        let learnt = NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened()).color_map_rgb();
        Self { colours: learnt.as_chunks().0.to_vec(), known: HashMap::new() }
    }

    fn nearest(&mut self, pixel: Rgb<u8>) -> u8 {
        let distance = |place: &u8| -> u32 {
            let parts = self.colours[usize::from(*place)].into_iter().zip(pixel.0);
            parts.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        *self.known.entry(pixel).or_insert_with(|| (0..UNCHANGED).min_by_key(distance).unwrap_or(0))
    }
}
