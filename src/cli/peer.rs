//! `quoridor-ai`: an AI as a network peer, or as an engine on standard input and output.

use std::{
    io::{self, BufReader},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use clap::Parser;

use super::{
    Failure, exit_code,
    interrupt::{catch_interruptions, is_interrupted},
    tell, words,
};
use crate::{
    ai::{Ai, Kind, Level},
    app::{
        App, Command, Config, Event, JoinRequest, NetOptions, SeatAssignment, Table, View, ai_name,
        read_address,
    },
    engine::{Engine, serve_builtin},
    net::Found,
    protocol::Stage,
    store::Home,
};

/// How long only this machine is searched, so that a local game brings no firewall prompt.
const LAN_DELAY: Duration = Duration::from_secs(2);

/// A Quoridor AI. It joins a lobby and plays the seat that it is given, game after game.
#[derive(Parser)]
#[command(name = "quoridor-ai", version)]
struct Args {
    /// Which built-in AI plays
    #[arg(long, default_value_t = Kind::Strategist, value_name = "runner|explorer|strategist")]
    ai: Kind,
    /// How well it plays
    #[arg(long, default_value = "10", value_name = "1-10", value_parser = read_level)]
    level: Level,
    /// Milliseconds for a move [default: 900, or with a game clock, a share of its bank]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Search threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Ai::MAX_THREADS as i64))]
    threads: Option<u8>,
    /// Its name in the lobby
    #[arg(long)]
    name: Option<String>,
    /// The host [default: a lobby on this machine, or else one on the LAN]
    #[arg(long, value_name = "ADDRESS", value_parser = read_address)]
    join: Option<String>,
    /// Exit when its game ends
    #[arg(long)]
    once: bool,
    /// Take the moves from a program that speaks the engine protocol
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["ai", "level", "threads"])]
    engine: Option<String>,
    /// Speak the engine protocol on standard input and output, with no network
    #[arg(long, conflicts_with_all = ["engine", "join", "once", "movetime", "name"])]
    stdio: bool,
    #[command(flatten)]
    net: NetOptions,
}

fn read_level(text: &str) -> Result<Level, String> {
    text.parse().ok().and_then(Level::new).ok_or_else(|| "a level is 1 to 10".to_owned())
}

/// The whole of `quoridor-ai`.
pub fn ai_main() -> ExitCode {
    crate::logs::start(&Home::find(), "quoridor-ai");
    let args = Args::parse();
    exit_code(if args.stdio { serve(&args) } else { run(args) })
}

fn serve(args: &Args) -> Result<(), Failure> {
    let mut ai = Ai::new(args.ai, args.level, rand::random());
    if let Some(threads) = args.threads {
        ai.set_threads(threads.into());
    }
    Ok(serve_builtin(ai, BufReader::new(io::stdin()), io::stdout())?)
}

fn run(args: Args) -> Result<(), Failure> {
    let (ai, own_name) = match args.engine {
        // Starting it once now finds a wrong command at once, and learns the engine's name.
        Some(command) => {
            let name = Engine::start(&command).map_err(Failure::failed)?.name().to_owned();
            (SeatAssignment::Engine(command), name)
        }
        None => (SeatAssignment::Builtin(args.ai, args.level), ai_name(args.ai, args.level)),
    };
    let has_password = args.net.password.is_some();
    let mut app = App::start(Config {
        threads: args.threads.map(usize::from),
        lan_delay: LAN_DELAY,
        ..Config::new(Home::find(), args.net).with_movetime(args.movetime)
    });
    let name = args.name.unwrap_or(own_name);
    catch_interruptions();
    loop {
        let address = match &args.join {
            Some(address) => address.clone(),
            None => find_lobby(&mut app, &name, has_password)?,
        };
        tell(format_args!("Joining {address}."));
        let (name, ai) = (name.clone(), Some(ai.clone()));
        app.send(Command::Join(JoinRequest { address, name, ai, ..JoinRequest::default() }));
        match stay(&app, args.once, args.join.is_some())? {
            Stay::Finished => return Ok(()),
            Stay::NoHost(cause) if args.join.is_some() => return Err(Failure::Failed(cause)),
            Stay::NoHost(cause) => tell(cause),
        }
        app.send(Command::Leave);
    }
}

/// The app's view once it has changed, with anything worth saying said on the way.
fn next_view(app: &App) -> Result<Arc<View>, Failure> {
    while !is_interrupted() {
        match app.next_event(Duration::from_millis(200)) {
            Some(Event::Notice(notice)) => tell(words::app::notice(&notice)),
            Some(Event::Problem(problem)) => tell(words::app::problem(&problem)),
            _ if app.is_settled(&app.view()) => return Ok(app.view()),
            _ => {}
        }
    }
    Err(Failure::Quit)
}

fn find_lobby(app: &mut App, name: &str, has_password: bool) -> Result<String, Failure> {
    tell(format_args!(
        "{name} is waiting for a lobby. In Quoridor, choose New Game and set a seat to Remote/AI."
    ));
    app.send(Command::Browse(true));
    let is_open = |found: &&Found| {
        let has_room =
            found.listing.free_seats > 0 || found.is_local && found.listing.stage != Stage::Playing;
        has_room && (has_password || !found.listing.has_password)
    };
    loop {
        if let Some(found) = next_view(app)?.found.iter().find(is_open) {
            app.send(Command::Browse(false));
            return Ok(found.address.clone());
        }
    }
}

enum Stay {
    Finished,
    /// The host could not be reached, or has gone.
    NoHost(String),
}

fn stay(app: &App, once: bool, keeps_address: bool) -> Result<Stay, Failure> {
    let mut said = String::new();
    loop {
        let view = next_view(app)?;
        let Some(table) = &view.table else { continue };
        let status = status(table);
        if status != said {
            tell(&status);
            said = status;
        }
        let is_over = table.game.as_ref().is_some_and(|it| it.history.game.outcome().is_some());
        let has_seat = table.lobby.iter().flat_map(|it| &it.seats).any(|seat| seat.is_local);
        match (&table.failure, table.host_gone) {
            _ if once && is_over && has_seat => return Ok(Stay::Finished),
            (Some(failure), _) if failure.is_unreached() && table.lobby.is_none() => {
                return Ok(Stay::NoHost(words::app::table_failure(failure)));
            }
            (Some(failure), _) => return Err(Failure::Failed(words::app::table_failure(failure))),
            (None, Some(_)) if once && has_seat && table.game.is_some() => {
                return Err(Failure::failed("The host has gone, and the game is not finished."));
            }
            (None, Some(_)) if !keeps_address => {
                return Ok(Stay::NoHost("Looking for another lobby.".into()));
            }
            _ => {}
        }
    }
}

fn status(table: &Table) -> String {
    let seat = table.lobby.iter().flat_map(|lobby| &lobby.seats).find(|seat| seat.is_local);
    match (table.playing(), seat) {
        _ if table.lobby.is_none() => "Connecting.".to_owned(),
        _ if table.host_gone.is_some() => "The host has gone.".to_owned(),
        (_, None) => {
            "Connected. The host can choose this AI in a seat's Active Player list.".to_owned()
        }
        (None, Some(own)) => format!("Seated as {}. Waiting for the game to start.", own.seat),
        (Some(game), Some(own)) => match game.history.game.outcome() {
            Some(outcome) => format!("{outcome}."),
            None if game.is_stopped => "Play has stopped until everyone is back.".to_owned(),
            None if game.is_paused() => "The game is paused.".to_owned(),
            None => format!("Playing {}.", own.seat),
        },
    }
}
