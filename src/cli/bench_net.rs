//! The network benchmark, all on loopback: a host in a process of its own, and its guests here.
//! A move is timed from one guest's command to the other guest's view, so it crosses two links.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream},
    process::{self, Child, Stdio},
    sync::mpsc::channel,
    thread,
    time::{Duration, Instant},
};

use super::{Failure, print};
use crate::{
    app::{App, Command, Config, GameView, JoinRequest, NetOptions},
    net::PingPair,
    rules::Move,
    store::Home,
};

const PATIENCE: Duration = Duration::from_secs(30);
/// Between moves, so that each finds the last one delivered and saved.
const PAUSE: Duration = Duration::from_millis(15);
/// Added to that for each guest, since all of them save to this one disk.
const PAUSE_A_GUEST: Duration = Duration::from_millis(1);
const LINK_DELAY: Duration = Duration::from_millis(50);
const LONG_GAME: usize = 420;
/// The forty turns around turn 40, and the forty around turn 400.
const COST_MARKS: [usize; 4] = [20, 60, 379, 419];
const SPECTATORS: usize = 60;

pub(super) fn run() -> Result<(), Failure> {
    let pings = PingPair::listen()?;
    let ping = pings.round_trips(pings.address, 200, PAUSE)?;
    let moves = Rig::start(Link::Tcp, 0)?.time_moves(LONG_GAME)?;
    let excess = milliseconds(&moves, 50) - milliseconds(&ping, 50);
    print(format_args!(
        "loopback: move {}; ping {}; the median move takes {excess:.2} ms more",
        spread(&moves),
        spread(&ping)
    ))?;
    print(format_args!("loopback: {}", growth(&moves)))?;

    let ping = pings.round_trips(slow_link(pings.address, LINK_DELAY)?, 40, PAUSE)?;
    let moves = Rig::start(Link::SlowTcp, 0)?.time_moves(60)?;
    let ratio = milliseconds(&moves, 50) / milliseconds(&ping, 50);
    print(format_args!(
        "50 ms each way: move {}; ping {}; the median move takes {ratio:.2} round trips",
        spread(&moves),
        spread(&ping)
    ))?;

    for (link, name) in [(Link::Tcp, "TCP"), (Link::Quic, "QUIC")] {
        let seconds = Rig::start(link, 0)?.time_loss()?.as_secs_f64();
        print(format_args!("a killed host is noticed over {name} in {seconds:.3} s"))?;
    }
    Ok(())
}

pub(super) fn run_with_spectators() -> Result<(), Failure> {
    let mut rig = Rig::start(Link::Tcp, SPECTATORS)?;
    let alone = rig.host_alone_mb;
    let moves = rig.time_moves(LONG_GAME)?;
    print(format_args!("{SPECTATORS} spectators: {}", growth(&moves)))?;
    if let Some(costs) = rig.cost_growth() {
        print(format_args!("{SPECTATORS} spectators: {costs}"))?;
    }
    match (peak_megabytes(&rig.host), alone) {
        (Some(peak), Some(alone)) => print(format_args!(
            "{SPECTATORS} spectators: the host's peak memory is {peak:.0} MB, against {alone:.0} MB alone"
        )),
        _ => print("the host's memory is measured on Linux only"),
    }
}

fn milliseconds(times: &[Duration], percentile: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percentile).div_ceil(100) - 1].as_secs_f64() * 1e3
}

fn spread(times: &[Duration]) -> String {
    format!(
        "median {:.2} ms, 99th percentile {:.2} ms",
        milliseconds(times, 50),
        milliseconds(times, 99)
    )
}

fn growth(moves: &[Duration]) -> String {
    let [early, late] = [40, 400].map(|turn| milliseconds(&moves[turn - 20..turn + 20], 50));
    format!(
        "the median move takes {early:.2} ms around turn 40 and {late:.2} ms around turn 400, {:.2} times as long",
        late / early
    )
}

pub(super) struct ChildProcess(pub(super) Child);

impl Drop for ChildProcess {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(super) fn peak_megabytes(process: &ChildProcess) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The processor time that the living threads of a process have used, where Linux tells it.
pub(super) fn processor_time(process: u32) -> Option<Duration> {
    let mut total = Duration::ZERO;
    for thread in std::fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        let Ok(counts) = std::fs::read_to_string(thread.path().join("schedstat")) else { continue };
        total += Duration::from_nanos(counts.split(' ').next()?.parse().ok()?);
    }
    Some(total)
}

enum Link {
    Tcp,
    SlowTcp,
    Quic,
}

struct Rig {
    host: ChildProcess,
    host_alone_mb: Option<f64>,
    /// The two players, then the spectators.
    guests: Vec<App>,
    /// The processor time of the host and all guests together, as each of `COST_MARKS` began.
    costs: Vec<Duration>,
    _folder: tempfile::TempDir,
}

impl Rig {
    fn start(link: Link, spectators: usize) -> Result<Self, Failure> {
        let folder = tempfile::tempdir()?;
        let mut command = process::Command::new(std::env::current_exe()?);
        command.args("host --seats remote,remote --listen 127.0.0.1:0 --no-discovery".split(' '));
        command.env("QUORIDOR_HOME", folder.path());
        let mut host = ChildProcess(
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?,
        );
        let mut lines =
            host.0.stdout.take().map(|output| BufReader::new(output).lines()).into_iter().flatten();
        let first = lines.next().transpose()?.unwrap_or_default();
        thread::spawn(move || lines.count());
        let port = first.split('/').nth(4).and_then(|port| port.parse::<u16>().ok());
        let address: SocketAddr =
            (Ipv4Addr::LOCALHOST, port.ok_or(Failure::failed("the host did not start"))?).into();
        let address = match link {
            Link::Tcp => address.to_string(),
            Link::SlowTcp => slow_link(address, LINK_DELAY)?.to_string(),
            Link::Quic => format!("/ip4/127.0.0.1/udp/{}/quic-v1", address.port()),
        };
        let (host_alone_mb, mut guests) = (peak_megabytes(&host), Vec::new());
        for number in 0..2 + spectators {
            let net = NetOptions { no_discovery: true, ..NetOptions::default() };
            let mut guest = App::start(Config::new(Home::at(folder.path()), net));
            guest.send(Command::Join(JoinRequest {
                address: address.clone(),
                spectate: number >= 2,
                ..JoinRequest::default()
            }));
            guests.push(guest);
        }
        guests.iter().try_for_each(|guest| wait_for(guest, |game| !game.is_stopped).map(drop))?;
        Ok(Self { host, host_alone_mb, guests, costs: Vec::new(), _folder: folder })
    }

    /// Unlike the time that a move takes, this changes little with what else the machine does.
    fn cost_growth(&self) -> Option<String> {
        let [early_from, early_to, late_from, late_to] = self.costs[..] else { return None };
        let a_move =
            |from: Duration, to: Duration| (to.as_secs_f64() - from.as_secs_f64()) * 1e3 / 40.0;
        let (early, late) = (a_move(early_from, early_to), a_move(late_from, late_to));
        Some(format!(
            "a move uses {early:.1} ms of processor time in all peers around turn 40 and {late:.1} ms around turn 400, {:.2} times as much",
            late / early
        ))
    }

    fn time_loss(mut self) -> Result<Duration, Failure> {
        self.time_moves(2)?;
        let started = Instant::now();
        self.host.0.kill()?;
        self.guests
            .iter()
            .try_for_each(|guest| wait_for(guest, |game| game.is_stopped).map(drop))?;
        Ok(started.elapsed())
    }

    fn time_moves(&mut self, count: usize) -> Result<Vec<Duration>, Failure> {
        let first = usize::from(!wait_for(&self.guests[0], |_| true)?.is_own_turn());
        let time_move = |turn: usize| {
            let (mover, has_it) =
                ((first + turn) % 2, |game: &GameView| game.history.game.turns().len() > turn);
            if COST_MARKS.contains(&turn)
                && let Some(host) = processor_time(self.host.0.id())
                && let Some(guests) = processor_time(process::id())
            {
                self.costs.push(host + guests);
            }
            thread::sleep(PAUSE + PAUSE_A_GUEST * self.guests.len() as u32);
            let started = Instant::now();
            self.guests[mover].send(Command::Play { turn, mv: Move::Pass });
            wait_for(&self.guests[1 - mover], has_it)?;
            let taken = started.elapsed();
            self.guests.iter().try_for_each(|guest| wait_for(guest, has_it).map(drop))?;
            Ok(taken)
        };
        (0..count).map(time_move).collect()
    }
}

fn wait_for(app: &App, is_ready: impl Fn(&GameView) -> bool) -> Result<GameView, Failure> {
    loop {
        let view = app.view();
        if let Some(game) =
            view.table.as_ref().and_then(|table| table.playing()).filter(|game| is_ready(game))
        {
            return Ok(game.clone());
        }
        app.next_event(PATIENCE).ok_or(Failure::failed("a guest stopped hearing from the host"))?;
    }
}

/// An address that leads to `target`, with every byte held back by `delay` in each direction.
fn slow_link(target: SocketAddr, delay: Duration) -> io::Result<SocketAddr> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = listener.local_addr()?;
    thread::spawn(move || {
        listener.incoming().try_for_each(|near| {
            let (near, far) = (near?, TcpStream::connect(target)?);
            carry(near.try_clone()?, far.try_clone()?, delay)?;
            carry(far, near, delay)
        })
    });
    Ok(address)
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, in_flight) = channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(read @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + delay, buffer[..read].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in in_flight {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
