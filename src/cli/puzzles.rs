//! `puzzles`: the built-in puzzles.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use super::{Failure, diagram, print};
use crate::{
    ai::puzzle::{Puzzle, PuzzleId, Refutation, Theme, built_in, by_id, refute},
    rules::{Move, RuleSet},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Draw this puzzle, instead of listing them all
    #[arg(conflicts_with_all = ["rules", "theme"])]
    id: Option<PuzzleId>,
    /// Your moves in that puzzle so far, to be answered
    #[arg(value_name = "MOVE", conflicts_with = "json")]
    moves: Vec<Move>,
    /// Only the puzzles of this rule set
    #[arg(long, value_name = "edge|classic")]
    rules: Option<RuleSet>,
    /// Only those with this theme, such as wall-behind
    #[arg(long, value_parser = read_theme)]
    theme: Option<Theme>,
    /// Print a line of JSON for each, with its solution
    #[arg(long)]
    json: bool,
}

fn read_theme(word: &str) -> Result<Theme, String> {
    Theme::from_word(&word.to_ascii_lowercase())
        .ok_or_else(|| format!("choose one of {}", words(&Theme::ALL).join(", ")))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let Some(id) = args.id else { return list(args) };
    let Some(puzzle) = by_id(id) else {
        return Err(Failure::Failed(format!("no built-in puzzle has the id {id}")));
    };
    if args.json { print(as_json(puzzle)) } else { answer(puzzle, &args.moves) }
}

fn list(args: &Args) -> Result<(), Failure> {
    if !args.json {
        print(format_args!("{:8}  {:7}  estimate  moves  themes", "id", "rules"))?;
    }
    for puzzle in built_in() {
        let is_wanted = args.rules.is_none_or(|rules| rules == puzzle.start.rules())
            && args.theme.is_none_or(|theme| puzzle.themes.contains(&theme));
        if is_wanted {
            print(if args.json { as_json(puzzle).to_string() } else { as_row(puzzle) })?;
        }
    }
    Ok(())
}

fn as_row(puzzle: &Puzzle) -> String {
    let Puzzle { id, rating, .. } = puzzle;
    let (rules, moves) = (puzzle.start.rules().to_string(), puzzle.solution.len().div_ceil(2));
    format!("{id}  {rules:7}  {rating:8}  {moves:5}  {}", words(&puzzle.themes).join(" "))
}

fn as_json(puzzle: &Puzzle) -> Value {
    json!({
        "id": puzzle.id.to_string(),
        "rules": puzzle.start.rules().to_string(),
        "size": puzzle.start.size(),
        "position": puzzle.start.to_string(),
        "solution": words(&puzzle.solution),
        "rating": puzzle.rating,
        "themes": words(&puzzle.themes),
    })
}

/// Answers each of the player's moves, and draws the board if there is more to find.
fn answer(puzzle: &Puzzle, moves: &[Move]) -> Result<(), Failure> {
    let mut game = puzzle.game();
    for (&mv, right_and_defence) in moves.iter().zip(puzzle.solution.chunks(2)) {
        let before = *game.position();
        game.play(mv).map_err(|why| Failure::Failed(format!("{mv} is illegal: {why}")))?;
        if mv != right_and_defence[0] {
            return print(why_wrong(mv, refute(&before, mv, &AtomicBool::new(false))));
        }
        let Some(&defence) = right_and_defence.get(1) else {
            return print(format_args!("{mv} solves it: from here, walking wins."));
        };
        print(format_args!("{mv} is right. {} answers {defence}.", game.position().turn()))?;
        game.play(defence).map_err(Failure::failed)?;
    }
    print(diagram::draw(game.position()))?;
    print(format_args!("{} to move and win.", game.position().turn()))
}

fn why_wrong(mv: Move, refutation: Option<Refutation>) -> String {
    let Some(Refutation { line, is_draw }) = refutation else {
        return format!("{mv} does not win.");
    };
    let result = if is_draw { "only draws" } else { "loses" };
    format!("{mv} {result}, to {}.", words(&line).join(" "))
}

fn words(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}
