//! `analyse`: the strategist's verdict on each move of a game.

use std::{path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use serde_json::{Map, Value, json};

use super::{Failure, load_records, print, progress_bar, words};
use crate::{
    ai::{Judgement, Limits, Reviewer, SeatSummary, Verdict},
    rules::{Move, Notation, Record, Seat, opening_name},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A save (.qdr) or a text record
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Positions to search for a move, on average [default: 240000 for two players]
    #[arg(long, value_name = "N", conflicts_with = "movetime", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Time for a move instead, on average. The review may then differ from one run to the next
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// How a text record names its walls and rows
    #[arg(long, default_value_t, value_name = "standard|oqf|glendenning")]
    notation: Notation,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let records = load_records(&args.file, args.notation)?;
    let by_time = args.movetime.map(|time| Limits::movetime(Duration::from_millis(time.into())));
    let mut reviewer = Reviewer::new(args.nodes.map(Limits::nodes).or(by_time), None);
    let bar = progress_bar(records.iter().map(|record| record.game().turns().len()).sum(), "moves");
    for (number, record) in records.iter().enumerate() {
        let (done, turns) = (bar.position(), record.game().turns().len() as f32);
        let progress = &mut |_, share: f32| bar.set_position(done + (share * turns) as u64);
        let review = reviewer.review(record.game(), &AtomicBool::new(false), progress);
        progress(Vec::new(), 1.0);
        let mut judgements = review.unwrap_or_default();
        for judgement in &mut judgements {
            if judgement.is_opening_of(record) {
                judgement.excuse();
            }
        }
        let text = match (args.json, number) {
            (true, _) => as_json(record, &judgements).to_string(),
            (false, 0) => as_text(record, &judgements),
            (false, _) => format!("\n{}", as_text(record, &judgements)),
        };
        bar.suspend(|| print(text))?;
    }
    bar.finish_and_clear();
    Ok(())
}

/// Why the arena resigned for a player at a turn, if it did.
fn forfeit<'a>(record: &'a Record, judgement: &Judgement) -> Option<&'a str> {
    if judgement.played != Move::Resign {
        return None;
    }
    record.tag(&format!("{}Forfeit", judgement.seat))
}

fn as_json(record: &Record, judgements: &[Judgement]) -> Value {
    let (game, rounded) = (record.game(), |share: f32| (f64::from(share) * 1e3).round() / 1e3);
    let turn = |judgement: &Judgement| {
        let chance =
            |seat: Seat| (seat.word().to_owned(), json!(rounded(judgement.chances[seat.index()])));
        let mut turn = json!({
            "ply": judgement.turn + 1,
            "seat": judgement.seat,
            "played": judgement.played,
            "best": judgement.best,
            "line": judgement.line,
            "refutation": judgement.refutation,
            "verdict": judgement.verdict.to_string(),
            "loss": rounded(judgement.loss),
            "chances": Value::Object(game.settings().seats().map(chance).collect()),
        });
        if judgement.is_opening_of(record) {
            turn["opening"] = json!(true);
        }
        if judgement.verdict.is_fault() {
            turn["reasons"] = json!(reasons(record, judgement));
        }
        if let Some(reason) = forfeit(record, judgement) {
            turn["forfeit"] = json!(reason);
        }
        turn
    };
    let result = game.outcome().map(|end| end.winner().map_or("draw", |seat| seat.word()));
    let moves: Vec<_> = judgements.iter().map(turn).collect();
    let (mut accuracy, mut turning_point) = (Map::new(), Map::new());
    for seat in game.settings().seats() {
        let summary = SeatSummary::of(seat, judgements);
        let percent = summary.accuracy.map(|share| (f64::from(share) * 1e3).round() / 10.0);
        accuracy.insert(seat.word().to_owned(), json!(percent));
        turning_point.insert(seat.word().to_owned(), json!(summary.turning_point.map(|it| it + 1)));
    }
    json!({
        "settings": game.settings(),
        "result": result,
        "opening": opening_name(game),
        "accuracy": accuracy,
        "turning_point": turning_point,
        "moves": moves,
    })
}

/// A sentence for each reason why a move is a fault.
fn reasons(record: &Record, judgement: &Judgement) -> Vec<String> {
    let before = record.game().positions().nth(judgement.turn);
    let reasons = before.map_or(Vec::new(), |before| judgement.reasons(&before));
    reasons.iter().map(|reason| words::review::reason(reason, judgement.seat)).collect()
}

/// What follows the table: why each mistake is one, and how each player did.
fn explanations(record: &Record, judgements: &[Judgement]) -> Vec<String> {
    let mut lines = Vec::new();
    for judgement in judgements.iter().filter(|it| it.verdict >= Verdict::Mistake) {
        let Judgement { turn, played, refutation, .. } = judgement;
        lines.push(format!("Ply {}, {played}: {}", turn + 1, reasons(record, judgement).join(" ")));
        if !refutation.is_empty() {
            let moves: Vec<String> = refutation.iter().map(Move::to_string).collect();
            lines.push(format!("  Refutation: {}", moves.join(" ")));
        }
    }
    for seat in record.game().settings().seats() {
        let summary = SeatSummary::of(seat, judgements);
        let Some(accuracy) = summary.accuracy else { continue };
        let turning_point =
            summary.turning_point.map(|turn| format!(", turning point ply {}", turn + 1));
        let (percent, turning_point) = (accuracy * 100.0, turning_point.unwrap_or_default());
        lines.push(format!("Accuracy of {seat}: {percent:.0}%{turning_point}"));
    }
    lines
}

fn as_text(record: &Record, judgements: &[Judgement]) -> String {
    let settings = record.game().settings();
    let columns: String = settings.seats().map(|seat| format!("{:>7}", seat.word())).collect();
    let mut lines =
        vec![settings.to_string(), format!(" ply seat   move   verdict    best  {columns}")];
    for judgement in judgements {
        let Judgement { turn, seat, played, best, chances, .. } = judgement;
        let verdict = match forfeit(record, judgement) {
            Some(_) => "forfeit".to_owned(),
            None if judgement.is_opening_of(record) => "opening".to_owned(),
            None => judgement.verdict.to_string(),
        };
        let best = if played == best { String::new() } else { best.to_string() };
        let chances =
            settings.seats().map(|seat| format!("{:>6.0}%", chances[seat.index()] * 100.0));
        let (ply, seat, played) = (turn + 1, seat.word(), played.to_string());
        let chances: String = chances.collect();
        lines.push(format!("{ply:>4} {seat:<6} {played:<6} {verdict:<10} {best:<6}{chances}"));
    }
    for seat in settings.seats() {
        let SeatSummary { inaccuracies, mistakes, blunders, .. } =
            SeatSummary::of(seat, judgements);
        let name = record.name(seat).map_or(String::new(), |name| format!(" ({name})"));
        lines.push(format!(
            "{seat}{name}: inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"
        ));
    }
    lines.extend(explanations(record, judgements));
    if let Some(opening) = opening_name(record.game()) {
        lines.push(format!("Opening: {opening}"));
    }
    for judgement in judgements {
        if let Some(reason) = forfeit(record, judgement) {
            lines.push(format!("{} forfeited: {reason}", judgement.seat));
        }
    }
    lines.extend(record.game().outcome().map(|outcome| outcome.to_string()));
    lines.join("\n")
}
