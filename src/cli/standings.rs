//! `standings`, and the tables that `arena` prints too.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Failure, load_records, print, tell};
use crate::{
    engine::arena::{Elo, FinishedGame, Format, LeftOut, Standings, read_games},
    rules::Notation,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Text records, such as those of arena --save, or saves
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    results: ResultFiles,
}

#[derive(clap::Args)]
pub(super) struct ResultFiles {
    /// Write the standings to a .json, .csv or .html file; give it again for another
    #[arg(long, value_name = "FILE", value_parser = read_result_file)]
    results: Vec<(PathBuf, Format)>,
}

fn read_result_file(text: &str) -> Result<(PathBuf, Format), &'static str> {
    let format = Format::of(Path::new(text)).ok_or("its name must end in .json, .csv or .html")?;
    Ok((text.into(), format))
}

impl ResultFiles {
    /// Refuses ahead of a long run what could not be written after it, or would replace games.
    pub(super) fn check(&self, records: &[PathBuf]) -> Result<(), Failure> {
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        for (path, _) in &self.results {
            let is_new = !path.exists();
            let opened = fs::File::options().append(true).create(true).open(path).map(drop);
            opened.map_err(|error| cannot_write(path, &error))?;
            // Only a file that exists shows whether `R.csv` and `r.csv` are one.
            let holds_games = records.iter().any(|record| real(record) == real(path));
            if is_new {
                fs::remove_file(path).map_err(|error| cannot_write(path, &error))?;
            }
            if holds_games {
                let path = path.display();
                return Err(Failure::Usage(format!("--results would replace the games in {path}")));
            }
        }
        Ok(())
    }

    pub(super) fn write(&self, standings: &Standings, left_out: &[LeftOut]) -> Result<(), Failure> {
        for (path, format) in &self.results {
            let written = format.render(standings, left_out).and_then(|it| fs::write(path, it));
            written.map_err(|error| cannot_write(path, &error))?;
        }
        Ok(())
    }
}

pub(super) fn cannot_write(path: &Path, error: &std::io::Error) -> Failure {
    Failure::Failed(format!("cannot write {}: {error}", path.display()))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    args.results.check(&args.files)?;
    let mut records = Vec::new();
    for path in &args.files {
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("qdr")) {
            records.extend(load_records(path, Notation::Standard)?);
            continue;
        }
        let saved = read_games(path).map_err(Failure::failed)?;
        for path in saved.torn {
            tell(format_args!("The last game in {} is cut short, and left out.", path.display()));
        }
        records.extend(saved.records);
    }
    let games: Vec<_> = records.iter().filter_map(FinishedGame::from_record).collect();
    if games.is_empty() {
        return Err(Failure::failed("there is no finished game in those files"));
    }
    if games.len() < records.len() {
        tell(format_args!("Unfinished, and left out: {}.", count(records.len() - games.len())));
    }
    let standings = Standings::new(&[], games).map_err(Failure::failed)?;
    if standings.copies > 0 {
        tell(format_args!("Given twice, and counted once: {}.", count(standings.copies)));
    }
    let written = args.results.write(&standings, &[]);
    let printed = print_matches(&standings).and_then(|()| print_tables(&standings));
    written.and(printed)
}

/// `1 game` or `2 games`.
pub(super) fn count(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}

/// The settings, and a line for each match.
pub(super) fn print_matches(standings: &Standings) -> Result<(), Failure> {
    for settings in standings.settings() {
        print(settings)?;
    }
    for pair in standings.matches() {
        let tally = &pair.tally;
        let (score, (low, high)) = (tally.score(), tally.interval());
        let (copies, elo) = match pair.seats {
            2 => (String::new(), format!(", Elo {} ({} to {})", Elo(score), Elo(low), Elo(high))),
            seats => (format!("{} x ", seats - 1), String::new()),
        };
        let [percent, low, high] = [score, low, high].map(|share| share * 100.0);
        print(format_args!(
            "{} vs {copies}{}: +{} ={} -{} in {} games, {percent:.1}% ({low:.1} to {high:.1}){elo}",
            pair.first,
            pair.second,
            tally.wins,
            tally.draws,
            tally.losses,
            tally.games(),
        ))?;
    }
    Ok(())
}

/// The ranking, the crosstable, and what they rest on.
pub(super) fn print_tables(standings: &Standings) -> Result<(), Failure> {
    let rows = &standings.rows;
    let width = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0).max(6);
    print(format_args!(
        "\nrank {:<width$}  games   wins  draws losses forfeits overruns   elo  95% interval",
        "player"
    ))?;
    for row in rows {
        let (score, [elo, low, high]) = (row.score, row.elo());
        print(format_args!(
            "{:>4} {:<width$} {:>6} {:>6} {:>6} {:>6} {:>8} {:>8} {elo:>+5}  {low:+} to {high:+}",
            row.rank,
            row.name,
            score.games,
            score.wins,
            score.draws,
            score.losses,
            row.forfeits,
            row.overruns,
        ))?;
    }
    print_crosstable(standings, width)?;
    let (games, distinct) = (standings.games.len(), standings.distinct);
    if distinct < games {
        print(format_args!(
            "\n{games} games, {distinct} distinct: a repeat is no evidence for ratings, intervals or a test"
        ))?;
    }
    match standings.missing() {
        0 => Ok(()),
        missing => print(format_args!("\nThe schedule has {} more.", count(missing))),
    }
}

fn print_crosstable(standings: &Standings, name_width: usize) -> Result<(), Failure> {
    let rows = &standings.rows;
    let scores = rows.iter().flat_map(|row| row.against.values());
    let widest = scores.map(|score| score.points_text().len()).max().unwrap_or(0);
    let width = 1 + widest.max(rows.len().to_string().len());
    let numbers: String = (1..=rows.len()).map(|number| format!("{number:>width$}")).collect();
    print(format_args!("\n     {:<name_width$} {numbers}", "points"))?;
    for (number, row) in (1..).zip(rows) {
        let mut cells = String::new();
        for rival in rows {
            let points = row.against.get(&rival.name).map(|score| score.points_text());
            cells += &format!("{:>width$}", points.as_deref().unwrap_or("."));
        }
        print(format_args!("{number:>4} {:<name_width$} {cells}", row.name))?;
    }
    Ok(())
}
