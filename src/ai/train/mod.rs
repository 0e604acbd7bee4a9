//! Learning a network from self-play. A folder holds the games of every generation and the latest
//! network, so training can stop and go on at any time.

mod block;
mod fit;
mod games;
mod gradient;
mod selfplay;
mod student;
mod widen;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use rand::SeedableRng;

use super::{
    Family, Random,
    neural::{NeuralNet, Shorts, read_blocks, read_weights, write_weights},
    threads::with_helpers,
};
use fit::Learner;
use games::{Example, Lesson};
use gradient::Losses;

/// One game in this many is kept out of the fitting, to measure the result.
const HELD_OUT: usize = 40;
/// The lengths of the networks with other inputs that earlier versions wrote.
const EARLIER_NET_LENGTHS: [usize; 2] = [954_624, 956_352];

/// Why training cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainError {
    #[error("cannot use {}: {source}", path.display())]
    File { path: PathBuf, source: io::Error },
    #[error("{} is not a network of this version: its length is wrong", .0.display())]
    NotANet(PathBuf),
    #[error("line {line} of {} is not a self-play game", path.display())]
    NotAGame { path: PathBuf, line: usize },
    #[error("there are too few games to learn from: play more")]
    TooFewGames,
}

/// What one generation does.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) folder: PathBuf,
    pub(crate) family: Family,
    pub(crate) games: u32,
    /// Positions searched for each move.
    pub(crate) nodes: u64,
    pub(crate) threads: usize,
    /// How many of the latest positions are learned from.
    pub(crate) window: usize,
    /// How many examples are drawn from those.
    pub(crate) examples: usize,
    pub(crate) rate: f32,
    pub(crate) seed: u64,
}

/// How a generation went. The losses are means over games that were not learned from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub(crate) generation: usize,
    pub(crate) positions: usize,
    pub(crate) value_loss: f64,
    pub(crate) policy_loss: f64,
}

fn failed(path: &Path) -> impl FnOnce(io::Error) -> TrainError {
    move |source| TrainError::File { path: path.to_owned(), source }
}

impl Plan {
    /// The file of the latest network.
    pub(crate) fn net_path(&self) -> PathBuf {
        self.folder.join(format!("{}.bin", self.family))
    }

    fn games_path(&self, generation: usize) -> PathBuf {
        self.folder.join(format!("{}-{generation:03}.txt", self.family))
    }

    /// Plays a generation of games and fits the network, calling `advance` after each game.
    pub(crate) fn run(&self, advance: &(dyn Fn() + Sync)) -> Result<Summary, TrainError> {
        fs::create_dir_all(&self.folder).map_err(failed(&self.folder))?;
        let weights = self.stored_weights()?;
        let mut generation = (1..).take_while(|&at| self.games_path(at).exists()).count();
        if self.games > 0 {
            generation += 1;
            let text =
                self.play(weights.as_deref().map(NeuralNet::new).as_ref(), generation, advance);
            write(&self.games_path(generation), text.as_bytes())?;
        }
        let (studied, held_out) = self.latest_examples(generation)?;
        let mut random = Random::seed_from_u64(self.seed ^ generation as u64);
        let mut learner = Learner::new(&weights.unwrap_or_else(|| fit::blank_weights(&mut random)));
        learner.fit(&studied, self.examples, self.rate, &mut random);
        write(&self.net_path(), &write_weights(&learner.weights()))?;
        let Losses { value, values, policy, policies } = learner.measure(&held_out);
        let (value_loss, policy_loss) = (value / f64::from(values), policy / f64::from(policies));
        Ok(Summary { generation, positions: studied.len(), value_loss, policy_loss })
    }

    /// The folder's network, if it has one. One of an earlier shape is set aside. A narrow one
    /// goes on widened, and in place of any other the compiled-in one learns from the folder's games.
    fn stored_weights(&self) -> Result<Option<Vec<Shorts>>, TrainError> {
        let path = self.net_path();
        match fs::read(&path) {
            Ok(bytes) if EARLIER_NET_LENGTHS.contains(&bytes.len()) => {
                write(&path.with_extension("earlier.bin"), &bytes)?;
                Ok(Some(self.family.weights()))
            }
            Ok(bytes) if bytes.len() == widen::NARROW_LENGTH => {
                write(&path.with_extension("narrow.bin"), &bytes)?;
                Ok(Some(widen::widened(read_blocks(&bytes), &mut Random::seed_from_u64(self.seed))))
            }
            Ok(bytes) => read_weights(&bytes).map(Some).ok_or(TrainError::NotANet(path)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(failed(&path)(error)),
        }
    }

    /// A generation's games, a line each, in an order that does not depend on the threads.
    fn play(
        &self,
        net: Option<&NeuralNet>,
        generation: usize,
        advance: &(dyn Fn() + Sync),
    ) -> String {
        let next = AtomicU32::new(0);
        let play_one = || {
            let number = Some(next.fetch_add(1, Relaxed)).filter(|&number| number < self.games)?;
            let seed = self.seed ^ (generation as u64) << 32 ^ u64::from(number) << 8;
            let random = &mut Random::seed_from_u64(seed);
            let lesson = match net {
                Some(net) => selfplay::net_game(self.family, net, self.nodes, random),
                None => selfplay::runner_game(self.family, random),
            };
            advance();
            Some((number, format!("{lesson}\n")))
        };
        let play_all = || Vec::from_iter(std::iter::from_fn(play_one));
        let (mut lines, helped) = with_helpers("self-play", self.threads, |_| play_all(), play_all);
        lines.extend(helped.into_iter().flatten());
        lines.sort();
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// The examples to learn from, and those to measure with.
    fn latest_examples(&self, last: usize) -> Result<(Vec<Example>, Vec<Example>), TrainError> {
        let (mut studied, mut held_out) = (Vec::new(), Vec::new());
        for path in (1..=last).rev().map(|generation| self.games_path(generation)) {
            if studied.len() >= self.window {
                break;
            }
            for (at, line) in fs::read_to_string(&path).map_err(failed(&path))?.lines().enumerate()
            {
                let damaged = || TrainError::NotAGame { path: path.clone(), line: at + 1 };
                let examples = if at % HELD_OUT == 0 { &mut held_out } else { &mut studied };
                Lesson::read(line).ok_or_else(damaged)?.teach(examples);
            }
        }
        if studied.is_empty() || held_out.is_empty() {
            return Err(TrainError::TooFewGames);
        }
        Ok((studied, held_out))
    }
}

/// Replaces a file in one step, so that an interrupted run leaves no half of it.
fn write(path: &Path, bytes: &[u8]) -> Result<(), TrainError> {
    let draft = path.with_extension("new");
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).map_err(failed(path))
}
