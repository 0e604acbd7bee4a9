//! What stays the same for as long as the app runs.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use crate::{
    ai::Limits,
    net::{Address, AddressError, read_public_address},
    store::Home,
};

/// Checks an address on a command line, and keeps it as it was typed.
pub(crate) fn read_address(text: &str) -> Result<String, AddressError> {
    text.parse::<Address>().map(|_| text.to_owned())
}

/// The flags of everything that opens the network.
#[derive(Clone, Default, clap::Args)]
pub(crate) struct NetOptions {
    /// Listen here only: HOST:PORT, a bare host or a multiaddr. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", value_parser = read_address)]
    pub(crate) listen: Option<String>,
    /// Neither announce nor look for games on the LAN
    #[arg(long)]
    pub(crate) no_discovery: bool,
    /// The lobby's password
    #[arg(long, value_name = "TEXT")]
    pub(crate) password: Option<String>,
    /// Be reachable through this relay
    #[arg(long, value_name = "ADDRESS", value_parser = read_address)]
    pub(crate) relay: Option<String>,
}

/// The flags that open a hosted game beyond the LAN.
#[derive(Clone, Default, clap::Args)]
pub(crate) struct HostingOptions {
    /// Ask the router for a port, and print an invitation for someone in another home
    #[arg(long)]
    pub(crate) internet: bool,
    /// With a port forwarded by hand: this home's public IP[:PORT]. The router is not asked
    #[arg(long, value_name = "ADDRESS", requires = "internet", value_parser = read_public_address)]
    pub(crate) public_address: Option<SocketAddr>,
    /// Put the game in the relay's list, for anyone who knows the relay
    #[arg(long, requires = "relay")]
    pub(crate) listed: bool,
}

#[derive(Clone)]
pub(crate) struct Config {
    pub(crate) home: Home,
    pub(crate) net: NetOptions,
    pub(crate) hosting: HostingOptions,
    /// For the AIs that play here.
    pub(crate) limits: Limits,
    /// The average effort for a turn of a review; the usual one if `None`.
    pub(crate) review_limits: Option<Limits>,
    /// With a game clock, which replaces the time in `limits`: the most that an AI takes for a move.
    pub(crate) longest_share: Option<Duration>,
    /// Search threads for each AI; all cores if `None`.
    pub(crate) threads: Option<usize>,
    /// The least time that an AI takes for a move, so that people can follow.
    pub(crate) pace: Duration,
    /// Whether a lobby is open to the network from the start.
    pub(crate) unattended: bool,
    /// Whether a table that is hosted here lets in players only, from the start.
    pub(crate) refuses_spectators: bool,
    /// How long browsing looks only at this machine, which brings no firewall prompt.
    pub(crate) lan_delay: Duration,
    /// Where to autosave, in place of the saves folder.
    pub(crate) save_file: Option<PathBuf>,
    /// Whether a game that a crash interrupts is offered at the next start.
    pub(crate) marks_games: bool,
    /// Whether profiles are read, and games counted toward them.
    pub(crate) keeps_profiles: bool,
}

impl Config {
    pub(crate) fn new(home: Home, net: NetOptions) -> Self {
        let (limits, pace, lan_delay) = (Limits::default(), Duration::ZERO, Duration::ZERO);
        Self {
            home,
            net,
            hosting: HostingOptions::default(),
            limits,
            review_limits: None,
            longest_share: None,
            threads: None,
            pace,
            unattended: false,
            refuses_spectators: false,
            lan_delay,
            save_file: None,
            marks_games: false,
            keeps_profiles: false,
        }
    }

    /// Has the AIs think for nearly so many seconds.
    pub(super) fn answer_within(&mut self, seconds: u32) {
        self.limits = Limits::answering_within(seconds);
    }

    /// With the AIs held to the time that a `--movetime` flag gives, if there is one.
    pub(crate) fn with_movetime(self, milliseconds: Option<u64>) -> Self {
        let Some(time) = milliseconds.map(Duration::from_millis) else { return self };
        Self { limits: Limits::movetime(time), longest_share: Some(time), ..self }
    }
}
