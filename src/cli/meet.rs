//! `host` and `join`: the ways in which a terminal comes to a game.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use super::{
    Failure, GameArgs,
    inspect::cannot_open,
    interrupt::catch_interruptions,
    tell,
    terminal::{Terminal, TerminalOptions},
};
use crate::{
    ai::{BadAi, Kind, Level, read_ai},
    app::{
        App, Command, Config, HostingOptions, JoinRequest, NetOptions, ResumeRequest,
        SeatAssignment, read_address,
    },
    protocol::Plan,
    rules::{Game, excerpt},
    store::{Home, OpenError, Save, open_save},
};

/// One word of `--seats`.
#[derive(Clone, Copy)]
enum SeatWord {
    Human,
    Remote,
    Open,
    Ai(Kind, Level),
}

impl FromStr for SeatWord {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let word = word.trim().to_ascii_lowercase();
        match (word.as_str(), read_ai(&word)) {
            ("human", _) => Ok(Self::Human),
            ("remote", _) => Ok(Self::Remote),
            ("open", _) => Ok(Self::Open),
            (_, Ok((kind, level))) => Ok(Self::Ai(kind, level)),
            (_, Err(error @ BadAi::Level(_))) => Err(error.to_string()),
            _ => Err(format!(
                "\"{}\" is not a seat: use human, remote, open, runner, explorer or strategist",
                excerpt(&word)
            )),
        }
    }
}

/// What hosting and joining have in common.
#[derive(clap::Args)]
struct PlayArgs {
    /// Keep the game in this file, in place of an autosave
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// After a drop, wait for the player to come back instead of exiting
    #[arg(long)]
    wait: bool,
    /// Stay after the result, so that the players can agree to a rematch
    #[arg(long)]
    rematch: bool,
    /// The name of the person at this terminal
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    net: NetOptions,
}

impl PlayArgs {
    fn config(&self) -> Config {
        Config { save_file: self.save.clone(), ..Config::new(Home::find(), self.net.clone()) }
    }

    fn terminal_options(&self) -> TerminalOptions {
        TerminalOptions { waits: self.wait, stays: self.rematch, save_file: self.save.clone() }
    }
}

#[derive(clap::Args)]
pub(super) struct HostArgs {
    /// Who plays Blue, Red and so on: human, remote, or an AI such as runner or strategist:3.
    /// With --resume, remote keeps a seat for its old player, and open gives it to the first comer
    #[arg(long, value_name = "S,S…", value_delimiter = ',', required_unless_present = "resume")]
    seats: Vec<SeatWord>,
    /// Play on from a save
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// If that save is damaged, play on from its last valid turn
    #[arg(long, requires = "resume")]
    valid_part: bool,
    /// Play on from that very save, even if your autosave of the game has got further
    #[arg(long, requires = "resume")]
    rewind: bool,
    /// Milliseconds for each move of the AIs here [default: 900, or with --time, a share of the bank]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// The least time that an AI takes for a move, so that people can follow
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=60_000))]
    pace: u16,
    /// What the game is called on the LAN
    #[arg(long, default_value = "Quoridor", value_name = "TEXT")]
    title: String,
    /// Let in players only
    #[arg(long)]
    no_spectators: bool,
    #[command(flatten)]
    hosting: HostingOptions,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(clap::Args)]
pub(super) struct JoinArgs {
    /// HOST:PORT, a bare host, [IPV6]:PORT, a multiaddr or an invitation
    #[arg(value_parser = read_address)]
    address: String,
    /// Watch, and take no seat
    #[arg(long)]
    spectate: bool,
    #[command(flatten)]
    play: PlayArgs,
}

impl HostArgs {
    fn assignments(&self) -> Vec<SeatAssignment> {
        let first_human = self.seats.iter().position(|seat| matches!(seat, SeatWord::Human));
        let assign = |(index, &seat)| match seat {
            SeatWord::Human => SeatAssignment::Human(
                self.play.name.clone().filter(|_| Some(index) == first_human).unwrap_or_default(),
            ),
            SeatWord::Remote if self.resume.is_some() => SeatAssignment::Returning,
            SeatWord::Remote | SeatWord::Open => SeatAssignment::Vacant,
            SeatWord::Ai(kind, level) => SeatAssignment::Builtin(kind, level),
        };
        self.seats.iter().enumerate().map(assign).collect()
    }

    fn check_seat_count(&self, players: u8) -> Result<(), Failure> {
        match self.seats.len() {
            seats if seats == 0 || seats == usize::from(players) => Ok(()),
            seats => Err(Failure::Usage(format!(
                "--seats names {seats} seats, but the game has {players} players"
            ))),
        }
    }

    fn plan(&self) -> Result<Plan, Failure> {
        let players = self.game.players.clone().or(Some(self.seats.len().to_string()));
        let settings = GameArgs { players, ..self.game.clone() }.settings()?;
        self.check_seat_count(settings.players())?;
        Game::set_up(settings, self.game.position.as_deref()).map_err(Failure::usage)?;
        Ok(Plan {
            random_first: self.game.first.is_none() || self.game.asks_random_first(),
            auto_repetition: self.game.repetition.is_none(),
            position: self.game.position.clone(),
            ..Plan::new(&self.title, settings)
        })
    }

    fn saved(&self, path: &Path) -> Result<Save, Failure> {
        let save = match open_save(path) {
            Err(OpenError::Save { valid: Some(valid), error }) if self.valid_part => {
                tell(format_args!("Playing on from the valid part: {error}."));
                *valid
            }
            opened => opened.map_err(|error| cannot_open(path, &error))?,
        };
        self.check_seat_count(save.log.game().settings().players())?;
        if self.game != GameArgs::default() {
            tell("A saved game keeps its own settings: those given here are not used.");
        }
        Ok(save)
    }
}

pub(super) fn host(args: &HostArgs) -> Result<(), Failure> {
    let seats = args.assignments();
    let command = match &args.resume {
        Some(path) => {
            let save = args.saved(path)?.into();
            Command::Resume(ResumeRequest { save, seats, rewind: args.rewind, must_host: true })
        }
        None => Command::Host(args.plan()?, seats),
    };
    catch_interruptions();
    let config = Config {
        hosting: args.hosting.clone(),
        unattended: true,
        refuses_spectators: args.no_spectators,
        pace: Duration::from_millis(args.pace.into()),
        ..args.play.config().with_movetime(args.movetime)
    };
    let mut app = App::start(config);
    app.send(command);
    Terminal::new(app, args.play.terminal_options())?.run()
}

pub(super) fn join(args: JoinArgs) -> Result<(), Failure> {
    let JoinArgs { address, spectate, play } = args;
    catch_interruptions();
    let mut app = App::start(play.config());
    let options = play.terminal_options();
    let name = play.name.unwrap_or_else(|| if spectate { "Spectator" } else { "Guest" }.to_owned());
    app.send(Command::Join(JoinRequest {
        address,
        name,
        spectate,
        patient: play.wait,
        ..JoinRequest::default()
    }));
    Terminal::new(app, options)?.run()
}
