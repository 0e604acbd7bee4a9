//! What a session gives back to whoever drives it.

use crate::protocol::{Feature, GameId, Message, Name, PeerKey, Witness};

/// What a session asks of the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Send(PeerKey, Message),
    Gossip(Message),
    /// Lets a peer hear the gossip, for as long as it stays connected.
    Trust(PeerKey),
    /// Disconnects a peer once what was sent to it has gone out.
    Close(PeerKey),
    /// Connects to another player, if that can be done.
    Meet(Witness),
    /// Makes this peer the host that is dialled from now on, in place of the address that was given.
    Seek(Witness),
    /// Asks for any save of this game. It must be answered by [`super::Guest::handle_recalled`].
    Recall(GameId),
    Notice(SessionNotice),
}

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SessionNotice {
    /// For the host: a guest sent too many bad messages, and was cut off.
    GuestCutOff(Name),
    /// For the host: a guest's program lacks what a setting of this game needs.
    GuestLacks { name: Name, feature: Feature },
    /// For the host: a returning player's copy of the game went on differently.
    GuestDiverged(Name),
    /// For the host: someone came to play, and can only watch since the game is on.
    GuestWatches(Name),
    /// For the host: a player is back, and has the seat again that an AI held meanwhile.
    SeatGivenBack(Name),
    /// This player hosts the game now, and has been followed.
    NewHost(Name),
    /// For a guest: its copy went on differently from the host's, which it now follows.
    FollowedOtherVersion { after_turn: usize },
    /// For a guest: another player stays in a version of the game that the host does not show.
    PlayersDisagree,
    /// For a guest: by its own watch, the game clock has favoured the host by this much.
    ClockDoubted { seconds: u64 },
}

/// How a message travelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Via {
    Gossip,
    Direct,
}

/// What a message turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Validation {
    /// A valid move or entry that other peers should hear.
    PassOn,
    /// Part of the game's progress, and of no use to others.
    Used,
    /// Anything else that an honest peer might send. It counts toward the rate limit.
    Noted,
    /// No honest peer sends this.
    Bad,
}
