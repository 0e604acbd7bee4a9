//! The engine protocol, by which a program in any language plays Quoridor over its standard input
//! and output. [`serve`] turns a Rust function into such a program.
//!
//! ```no_run
//! quoridor::engine::serve("First in Line", |game, _limits| game.position().legal_moves()[0])?;
//! # Ok::<(), std::io::Error>(())
//! ```

pub(crate) mod arena;
mod client;
mod error;
mod launch;
mod lines;
mod opinion;
mod process;
mod qtp;
mod request;
mod server;
mod transcript;
mod tree;

pub(crate) use client::{Allowance, Engine};
pub(crate) use error::{EngineError, StartAdvice};
pub(crate) use launch::{Program, Protocol};
pub(crate) use opinion::Opinion;
pub use server::{serve, serve_builtin};
pub(crate) use transcript::Transcript;
