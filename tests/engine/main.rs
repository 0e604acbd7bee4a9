//! The engine protocol at both ends, the arena, and the example bots.

mod arena;
mod classroom;
mod clock;
mod debugging;
mod server;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;
