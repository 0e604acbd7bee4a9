//! `bench review`: whether a review's marks hold in a mirror, and under a review ten times as long.

use std::{path::PathBuf, sync::atomic::AtomicBool, time::Instant};

use super::{Failure, load_records, print, progress_bar};
use crate::{
    ai::{Limits, Reviewer, Verdict},
    rules::{Game, Notation},
};

const LONGER: u64 = 10;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// For `review`: a file of games
    #[arg(long, value_name = "FILE", required_if_eq("part", "review"))]
    games: Option<PathBuf>,
    /// For `review`: positions to search for a move, in place of the usual number
    #[arg(long, value_name = "N", requires = "games", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
}

/// Of the turns that either of two reviews picks out, those on which they agree.
#[derive(Default)]
struct Agreement {
    both: usize,
    either: usize,
}

impl Agreement {
    /// `mark` gives what a verdict counts as, if it counts.
    fn count<T: PartialEq>(
        &mut self,
        one: &[Verdict],
        other: &[Verdict],
        mark: fn(Verdict) -> Option<T>,
    ) {
        for (&one, &other) in one.iter().zip(other) {
            let (one, other) = (mark(one), mark(other));
            self.either += usize::from(one.is_some() || other.is_some());
            self.both += usize::from(one.is_some() && one == other);
        }
    }

    fn words(&self) -> String {
        let Self { both, either } = *self;
        if either == 0 {
            return "none to compare".to_owned();
        }
        format!("{both} of {either}, {:.0}%", 100.0 * both as f64 / either as f64)
    }
}

fn as_mark(verdict: Verdict) -> Option<Verdict> {
    verdict.is_fault().then_some(verdict)
}

fn as_mistake(verdict: Verdict) -> Option<()> {
    (verdict >= Verdict::Mistake).then_some(())
}

fn verdicts(game: &Game, nodes: u64) -> Vec<Verdict> {
    let mut reviewer = Reviewer::new(Some(Limits::nodes(nodes)), None);
    let review = reviewer.review(game, &AtomicBool::new(false), &mut |_, _| {});
    review.iter().flatten().map(|judgement| judgement.verdict).collect()
}

/// A game for two with east and west swapped. With more players that would be another game.
fn mirror_image(game: &Game) -> Option<Game> {
    if game.settings().players() != 2 {
        return None;
    }
    let mut image = Game::from_text(game.settings(), &game.start().mirrored().to_string()).ok()?;
    for turn in game.turns() {
        image.play(turn.mv.mirrored(game.settings().size())).ok()?;
    }
    Some(image)
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let Some(file) = &args.games else { return Ok(()) };
    let records = load_records(file, Notation::Standard)?;
    let (mut mirrored, mut longer) = (Agreement::default(), Agreement::default());
    let (mut turns, mut seconds) = (0, 0.0);
    let bar = progress_bar(records.len(), "games");
    for game in records.iter().map(|record| record.game()) {
        let nodes = args.nodes.map_or(Reviewer::usual_nodes(game.settings()), u64::from);
        let started = Instant::now();
        let usual = verdicts(game, nodes);
        seconds += started.elapsed().as_secs_f64();
        turns += usual.len();
        if let Some(image) = mirror_image(game) {
            mirrored.count(&usual, &verdicts(&image, nodes), as_mark);
        }
        longer.count(&usual, &verdicts(game, nodes * LONGER), as_mistake);
        bar.inc(1);
    }
    bar.finish_and_clear();
    let pace = 60.0 * seconds / turns.max(1) as f64;
    print(format_args!(
        "review: {} games, {turns} moves, {pace:.1} s for 60 moves",
        records.len()
    ))?;
    print(format_args!("marks that are the same on the mirror image: {}", mirrored.words()))?;
    print(format_args!("mistakes that a review ten times as long shares: {}", longer.words()))
}

#[test]
fn agreement_counts_what_either_review_marks() {
    use Verdict::*;
    let one = [Best, Good, Inaccuracy, Mistake, Blunder, Mistake];
    let other = [Good, Mistake, Inaccuracy, Blunder, Blunder, Inaccuracy];
    let (mut marks, mut mistakes) = (Agreement::default(), Agreement::default());
    marks.count(&one, &other, as_mark);
    mistakes.count(&one, &other, as_mistake);
    assert_eq!([marks.words(), mistakes.words()], ["2 of 5, 40%", "2 of 4, 50%"]);
}
