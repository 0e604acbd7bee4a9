//! The lower modules' data that commands, views and events carry, named here for the window, which
//! may import only `app`. Whatever decides anything about a game is a command; only the window's
//! own preferences are read and written without one.

pub(crate) use crate::{
    ai::{Advice, Effect, Judgement, Kind, Level, Reason, SeatSummary, Verdict, puzzle::Theme},
    engine::{EngineError, StartAdvice},
    net::{
        AddressError, DialCause, DialFailure, Found, InternetState, ListenCause, NetNotice,
        NetProblem, RouterObstacle,
    },
    protocol::{
        Absence, ChatLine, EntryError, Fault, Feature, GameId, Happening, Name, Note, Offer,
        Picture, Plan, Player, PlayerKind, Refusal, Stage, Vote,
    },
    session::{Blocker, Denied, GuestFailure, HostGone, SessionNotice},
    store::{
        FileError, Home, IdentityError, OpenError, Opened, Save, SaveError,
        library::{
            Age, BoardFilter, Entry, EntryId, Exploration, Exported, Facts, LibraryError,
            MAX_TITLE_CHARS, Origin, Query, ResultFilter, Tally,
        },
        picture_file::PictureFileError,
        preferences::{Preferences, PreferencesProblem, PreferencesWriter},
        profiles::{
            Day, Learning, Opponent, Profile, ProfileId, ProfilesProblem, Standing, Unrated,
        },
        safe_file_name,
    },
};
