//! `render`: a picture of a position or of a game.

use std::{path::PathBuf, time::Duration};

use super::{Failure, load_records, tell};
use crate::{
    picture::{PictureFormat, PictureRequest},
    rules::{Direction, Notation, Record},
    store::write_export,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// A save (.qdr), a text record or a position text in a file
    file: PathBuf,
    /// A .png for one position, or a .gif for the whole game
    #[arg(long, value_name = "PICTURE")]
    out: PathBuf,
    /// Show the position after this many turns, or end the GIF there [default: all]
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
    /// Which game of a file of many, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// 240 to 4000 [default: 960 for a PNG, 600 for a GIF]
    #[arg(long, value_name = "PIXELS")]
    width: Option<u16>,
    /// How long a GIF shows each move: 20 to 60000 [default: 900]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(20..=60_000))]
    delay: Option<u64>,
    /// Put the north edge at the bottom
    #[arg(long)]
    flip: bool,
    /// How a text record names its walls and rows
    #[arg(long, default_value_t, value_name = "standard|oqf|glendenning")]
    notation: Notation,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let out = args.out.display();
    let Some(format) = PictureFormat::of_path(&args.out) else {
        return Err(Failure::usage(format_args!("--out {out} must end in .png or .gif")));
    };
    let widths = PictureRequest::WIDTHS;
    if args.width.is_some_and(|width| !widths.contains(&width)) {
        let (least, most) = widths.into_inner();
        return Err(Failure::usage(format_args!("--width must be {least} to {most}")));
    }
    let record = chosen_game(args)?;
    let played = record.game().turns().len();
    let Some(node) = record.tree().main_line().nth(args.turn.unwrap_or(played)) else {
        return Err(Failure::usage(format_args!("--turn must be 0 to {played} for this game")));
    };

    let mut request = PictureRequest::new(format, record, node);
    request.stops_at_node = true;
    request.width = args.width.unwrap_or(request.width);
    request.delay = args.delay.map_or(request.delay, Duration::from_millis);
    if args.flip {
        request.near = Direction::North;
    }
    let written = request.draw().and_then(|bytes| write_export(&args.out, &bytes));
    written.map_err(|error| Failure::failed(format_args!("cannot write {out}: {error}")))
}

fn chosen_game(args: &Args) -> Result<Record, Failure> {
    let mut records = load_records(&args.file, args.notation)?;
    let (count, file) = (records.len(), args.file.display());
    if args.game.is_none() && count > 1 {
        tell(format_args!("{file} holds {count} games: drawing the first. --game picks another"));
    }
    let number = args.game.unwrap_or(1);
    if !(1..=count).contains(&number) {
        return Err(Failure::usage(format_args!("--game must be 1 to {count} for {file}")));
    }
    Ok(records.swap_remove(number - 1))
}
