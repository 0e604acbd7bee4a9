//! `relay`: a circuit relay for players who are behind routers.

use std::sync::mpsc;

use super::{Failure, tell, terminal::print_addresses, words};
use crate::{
    named_thread,
    net::{Address, Reach, RelayEvent, run_relay},
    store::{Home, Identity, Role},
};

const QUEUED_EVENTS: usize = 1024;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Listen here only [default: every address, port 7419]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<Address>,
    /// A relay is never announced on the LAN, so this changes nothing
    #[arg(long, hide = true)]
    no_discovery: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let identity = Identity::acquire(&Home::find(), Role::Relay, None).unwrap_or_else(|error| {
        tell(format_args!(
            "The relay's key cannot be kept ({error}), so invitations end when it does."
        ));
        Identity::temporary()
    });
    let seed = identity.key.derive_seed("relay");
    let reach = args.listen.map_or(Reach::Everywhere, Reach::At);
    // A console holds up whoever writes to it while text is selected, and that must not be the
    // thread that relays.
    let (sender, events) = mpsc::sync_channel(QUEUED_EVENTS);
    let printer = named_thread::spawn("relay output", move || print_events(&events))?;
    let ended = run_relay(seed, reach, move |event| {
        if sender.try_send(event).is_err() {
            tracing::debug!("the relay's output is held up, and loses a line");
        }
    });
    if printer.join().is_err() {
        tracing::warn!("the relay's output has failed");
    }
    ended.map_err(|problem| Failure::failed(words::net::problem(&problem)))
}

fn print_events(events: &mpsc::Receiver<RelayEvent>) {
    let mut shown = Vec::new();
    for event in events {
        match event {
            RelayEvent::Listening(listening) => {
                // A relay goes on when nobody reads its output.
                if let Err(error) = print_addresses(&mut shown, &listening.multiaddrs) {
                    tracing::warn!(?error, "the relay's addresses could not be printed");
                }
            }
            RelayEvent::Notice(notice) => tell(words::net::notice(&notice)),
            RelayEvent::PlaceHeld(peer) => tell(format_args!("Holding a place for {peer}.")),
            RelayEvent::CircuitOpened(peer) => tell(format_args!("Relaying for {peer}.")),
            RelayEvent::CircuitClosed(peer) => tell(format_args!("No longer relaying for {peer}.")),
        }
    }
}
