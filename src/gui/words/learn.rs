//! Why a try in a lesson or a puzzle is wrong, and what a puzzle is about.

use super::message::{Text, text};
use crate::app::{facts::Theme, learn::Miss};

pub(in crate::gui) fn miss(miss: Miss) -> Text {
    match miss {
        Miss::NeedsToken => text!("miss-needs-token"),
        Miss::NeedsWall => text!("miss-needs-wall"),
        Miss::NoNearer => text!("miss-no-nearer"),
        Miss::SmallGain => text!("miss-small-gain"),
        Miss::SmallDelay { rival, steps } => {
            text!("miss-small-delay", rival = rival, steps = steps)
        }
        Miss::OwnCost(steps) => text!("miss-own-cost", steps = steps),
        Miss::TooFewSlowed => text!("miss-too-few-slowed"),
        Miss::NotSealed => text!("miss-not-sealed"),
        Miss::ThreatStands(wall) => text!("miss-threat-stands", wall = wall),
        Miss::OtherWay => text!("miss-other-way"),
        Miss::GivesJump => text!("miss-gives-jump"),
        Miss::WrongCount(steps) => text!("miss-count", steps = steps),
        Miss::NotTheLeader { seat, steps } => text!("miss-leader", seat = seat, steps = steps),
        Miss::Loses { mv, rival } => text!("miss-loses", mv = mv, rival = rival),
        Miss::OnlyDraws(mv) => text!("miss-only-draws", mv = mv),
        Miss::GivesAway(mv) => text!("miss-gives-away", mv = mv),
        Miss::Repeated(mv) => text!("miss-repeated", mv = mv),
    }
}

pub(in crate::gui) fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Lengthen => text!("theme-lengthen"),
        Theme::QuietWall => text!("theme-quiet-wall"),
        Theme::WallBehind => text!("theme-wall-behind"),
        Theme::KeepRoute => text!("theme-keep-route"),
        Theme::Sacrifice => text!("theme-sacrifice"),
        Theme::TwoWalls => text!("theme-two-walls"),
        Theme::LastWall => text!("theme-last-wall"),
        Theme::StepFirst => text!("theme-step-first"),
        Theme::Jump => text!("theme-jump"),
        Theme::DenyJump => text!("theme-deny-jump"),
        Theme::Block => text!("theme-block"),
        Theme::Waiting => text!("theme-waiting"),
        Theme::Detour => text!("theme-detour"),
        Theme::Race => text!("theme-race"),
    }
}
