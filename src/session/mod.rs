//! A host and a guest as state machines.

/// Who may come in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Access {
    pub(crate) password: Option<String>,
    pub(crate) refuses_spectators: bool,
}

/// How a guest came to have no host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HostGone {
    Left,
    Lost,
}
