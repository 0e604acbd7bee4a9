//! Dialogs that can stand in front of any screen.

mod admission;
mod analysis;
mod engine_output;
mod handicaps;
mod how_to_play;
mod invite;
mod options;
mod paste;
mod profiles;
mod question;
mod rename;
mod saving;

pub(super) use admission::AdmissionDialog;
pub(super) use analysis::AnalysisDialog;
pub(super) use engine_output::EngineOutput;
pub(super) use handicaps::{GameClockDialog, HandicapsDialog};
pub(super) use how_to_play::HowToPlay;
pub(super) use invite::InviteDialog;
pub(super) use options::Options;
pub(super) use paste::Paste;
pub(super) use profiles::ProfilesDialog;
pub(super) use question::QuestionDialog;
pub(super) use rename::RenameDialog;
pub(super) use saving::SavingDialog;
