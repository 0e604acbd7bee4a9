//! What to draw, and in which format.

use std::{io, ops::RangeInclusive, path::Path, time::Duration};

use image::{ImageFormat, RgbImage};

use super::{
    animation::Animation,
    board::BoardPainter,
    caption::draw_caption,
    layout::Layout,
    moment::{self, Moment},
};
use crate::rules::{Direction, NodeId, Record};

/// The last position of a GIF stays this much longer, before the game begins again.
const FINAL_PAUSE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    /// One position.
    Png,
    /// A whole line, a frame for each move.
    Gif,
}

impl PictureFormat {
    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    /// The format that a file's name asks for.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Self::Png, Self::Gif].into_iter().find(|it| ending.eq_ignore_ascii_case(it.ending()))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PictureRequest {
    pub(crate) format: PictureFormat,
    pub(crate) record: Record,
    /// A PNG shows the position here, and a GIF the whole line that passes through here.
    pub(crate) node: NodeId,
    /// Whether a GIF leaves out the moves after `node`.
    pub(crate) stops_at_node: bool,
    /// The edge at the bottom.
    pub(crate) near: Direction,
    /// In pixels, within [`Self::WIDTHS`].
    pub(crate) width: u16,
    /// How long a GIF shows each move.
    pub(crate) delay: Duration,
}

impl PictureRequest {
    pub(crate) const WIDTHS: RangeInclusive<u16> = 240..=4_000;

    pub(crate) fn new(format: PictureFormat, record: Record, node: NodeId) -> Self {
        let width = match format {
            PictureFormat::Png => 960,
            PictureFormat::Gif => 600,
        };
        let delay = Duration::from_millis(900);
        Self { format, record, node, stops_at_node: false, near: Direction::South, width, delay }
    }

    /// The contents of the file.
    pub(crate) fn draw(&self) -> io::Result<Vec<u8>> {
        let layout = Layout::new(self.record.game().settings(), self.near, self.width);
        let painter = BoardPainter::new(layout, self.record.game().start());
        let draw = |moment: &Moment| {
            let mut canvas = painter.draw(moment);
            draw_caption(&mut canvas, layout, &self.record, moment);
            canvas.into_image()
        };
        let moments = moment::along_line(&self.record, self.node);
        let shown = moments.iter().position(|moment| moment.node == self.node);
        let shown = shown.ok_or(io::ErrorKind::InvalidInput)?;
        let moments = if self.stops_at_node { &moments[..=shown] } else { &moments };
        match self.format {
            PictureFormat::Png => encode_png(&draw(&moments[shown])),
            PictureFormat::Gif => self.encode_gif(moments, draw).map_err(io::Error::other),
        }
    }

    fn encode_gif(
        &self,
        moments: &[Moment],
        draw: impl Fn(&Moment) -> RgbImage,
    ) -> Result<Vec<u8>, gif::EncodingError> {
        let last = moments.len() - 1;
        let mut samples = vec![0, last / 3, (last / 3 + 1).min(last), last];
        for ink in moment::INKS {
            samples.extend(moments.iter().position(|moment| moment.uses(ink)));
        }
        let samples: Vec<RgbImage> = samples.into_iter().map(|at| draw(&moments[at])).collect();
        let mut animation = Animation::with_colours_of(&samples)?;
        for (number, moment) in moments.iter().enumerate() {
            let pause = if number == last { FINAL_PAUSE } else { Duration::ZERO };
            animation.add(draw(moment), self.delay + pause)?;
        }
        animation.finish()
    }
}

fn encode_png(image: &RgbImage) -> io::Result<Vec<u8>> {
    let mut bytes = io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(bytes.into_inner())
}
