//! The terminal's sentences for the facts that the app reports.

pub(super) mod app;
pub(super) mod net;
pub(super) mod review;
pub(super) mod session;
