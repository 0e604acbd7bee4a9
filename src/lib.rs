//! Quoridor for two to four players.
//!
//! The public API is what a bot needs: the [`rules`].

pub mod rules;
