//! `relay`: a circuit relay for players who are behind routers.

use std::io;

use super::{Failure, tell, terminal::print_addresses};
use crate::{
    net::{Address, NetEvent, Reach, run_relay},
    store::{Home, Identity, Role},
};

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
    let (seed, mut shown) = (identity.key.derive_seed("relay"), Vec::new());
    Ok(run_relay(seed, args.listen.map_or(Reach::Everywhere, Reach::At), |event| {
        match event {
            NetEvent::Listening(listening) => {
                // A relay goes on when nobody reads its output.
                let _ = print_addresses(&mut shown, &listening.multiaddrs);
            }
            NetEvent::Notice(sentence) => tell(sentence),
            _ => {}
        }
        io::Result::Ok(())
    })?)
}
