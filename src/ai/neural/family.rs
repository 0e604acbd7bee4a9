//! Which network plays which games.

use std::{fmt, sync::LazyLock};

use super::{
    Shorts,
    net::{NeuralNet, read_weights},
};
use crate::rules::{RuleSet, Settings};

/// The games that one network plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Classic 9x9 for two.
    Classic,
    /// Every other game for two.
    Duel,
    /// Three or four players.
    Crowd,
}

impl Family {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Duel, Self::Crowd];

    pub(in crate::ai) fn of(settings: Settings) -> Self {
        match (settings.players(), settings.rules(), settings.size()) {
            (2, RuleSet::Classic, 9) => Self::Classic,
            (2, ..) => Self::Duel,
            _ => Self::Crowd,
        }
    }

    /// The weights that are compiled in.
    pub(in crate::ai) fn weights(self) -> Vec<Shorts> {
        let file: &[u8] = match self {
            Self::Classic => include_bytes!("../../../assets/nets/classic.bin"),
            Self::Duel => include_bytes!("../../../assets/nets/duel.bin"),
            Self::Crowd => include_bytes!("../../../assets/nets/crowd.bin"),
        };
        read_weights(file).expect("the compiled-in networks have the right size")
    }

    /// The network that is compiled in.
    pub(in crate::ai) fn net(self) -> &'static NeuralNet {
        static NETS: [LazyLock<NeuralNet>; 3] = [
            LazyLock::new(|| NeuralNet::new(&Family::Classic.weights())),
            LazyLock::new(|| NeuralNet::new(&Family::Duel.weights())),
            LazyLock::new(|| NeuralNet::new(&Family::Crowd.weights())),
        ];
        &NETS[self as usize]
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["classic", "duel", "crowd"][*self as usize])
    }
}
