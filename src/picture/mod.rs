//! The board and its pieces, painted pixel by pixel. The window shows them as textures, and
//! [`PictureRequest`] makes a PNG or a GIF of them with no display.

mod animation;
mod board;
mod canvas;
mod caption;
mod layout;
pub(crate) mod look;
mod moment;
pub(crate) mod pieces;
mod request;
pub(crate) mod shading;
#[cfg(test)]
mod tests;

pub(crate) use request::{PictureFormat, PictureRequest};
