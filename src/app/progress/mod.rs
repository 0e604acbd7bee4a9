//! The people at this machine: who is playing, and what their games add up to.

mod command;
mod keeper;
mod tally;
mod terms;
mod tracker;
mod view;

pub(crate) use command::{ProfileCommand, ProfileEvent};
pub(crate) use tally::{Statistics, Tally};
pub(super) use tracker::Tracker;
pub(crate) use view::{NameRefusal, ProfilesView};
