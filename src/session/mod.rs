//! A host and its guests as state machines. Time comes in as milliseconds, effects are polled out,
//! and nothing here touches a clock, a file or a socket, so a simulator can drive the very code
//! that the swarm drives.

mod clock;
mod contacts;
mod denied;
mod effect;
mod guest;
mod host;
mod offers;
mod replica;
mod role;
mod scout;
mod succession;
#[cfg(test)]
mod tests;
mod timing;

pub(crate) use clock::TurnClock;
pub(crate) use denied::{Blocker, Denied};
pub(crate) use effect::{Effect, SessionNotice, Validation, Via};
pub(crate) use guest::{Guest, GuestFailure, HostGone};
pub(crate) use host::{Access, EntryRules, Host};
pub(crate) use replica::Replica;
pub(crate) use role::Session;
