//! Quoridor for two to four players.
//!
//! The public API is what a bot needs: the [`rules`], the built-in [`ai`]s and the [`engine`]
//! protocol.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "much of the app serves only the window")
)]

pub mod ai;
pub mod engine;
pub mod rules;

mod app;
#[doc(hidden)]
pub mod cli;
#[cfg(test)]
#[path = "../tests/fuzz/readers.rs"]
mod fuzz;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
mod logs;
mod named_thread;
mod net;
mod picture;
mod protocol;
mod session;
mod store;
