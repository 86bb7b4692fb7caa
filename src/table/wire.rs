//! What a browser and the server say to each other.

use serde::{Deserialize, Serialize};

use super::{Kind, MemberId, Refusal, Setting, Update};
use crate::rules::seat::Seat;

/// How often a quiet socket hears from the server, in seconds.
pub const HEARTBEAT: u32 = 5;

/// The largest message that a browser may send on the socket, in bytes.
pub const MAX_FRAME: usize = 16 * 1024;

/// What a new room starts with.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// A lobby for this game with its default setting.
    Game(Kind),
    Setting(Setting),
    /// A lobby with seats: each a name, and whether a bot plays it. The first person's is the
    /// host's, and those who join take over the other people's.
    Lobby {
        setting: Setting,
        seats: Vec<(String, bool)>,
    },
    /// A game under way: the text of a saved game's file.
    Save(String),
}

/// The answer to a command or a look.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reply {
    /// The member whose token came with the request.
    pub you: Option<MemberId>,
    pub presence: Presence,
    /// What the caller lacks, if anything.
    pub update: Option<Update>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub members: Vec<MemberId>,
    /// Those who are looking on and have not joined.
    pub guests: usize,
}

/// From a browser, on the socket.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// The first message. `since` is the version that the caller has.
    Watch {
        room: String,
        token: Option<String>,
        since: Option<u32>,
    },
    Signal(Signal),
}

/// From the server, on the socket.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    /// First, and again whenever the watcher's own standing changes.
    Welcome(Reply),
    Update(Update),
    Presence(Presence),
    Signal {
        from: MemberId,
        signal: Signal,
    },
    Heartbeat,
    /// Last, if the server ends the watch.
    Closed(Failure),
}

/// Passed on to the room and never stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// A writer's draft, good until the table passes `step`.
    Typing {
        seat: Seat,
        step: u32,
        text: String,
        spend: Vec<String>,
    },
    /// "Look here": a square of the island or a space of the map.
    Ping(u16),
    React(Reaction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Laugh,
    Cheer,
    Gasp,
    Love,
    Think,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub error: Fault,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Malformed,
    Forbidden,
    NoRoom,
    /// The rules or the table said no.
    Refused,
    /// Another decision came first.
    TooLate,
    TooLarge,
    /// A rate or capacity limit.
    Limit,
    /// The stored room cannot be opened, and has been left as it is.
    Unreadable,
    /// The database could not be used. Sending the same command again is safe.
    Storage,
    /// No answer came, so the command may or may not have been applied.
    Unreachable,
}

impl Fault {
    pub fn saying(self, message: impl Into<String>) -> Failure {
        Failure {
            error: self,
            message: message.into(),
        }
    }

    pub fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Forbidden => 403,
            Self::NoRoom => 404,
            Self::TooLate => 409,
            Self::TooLarge => 413,
            Self::Refused | Self::Unreadable => 422,
            Self::Limit => 429,
            Self::Storage | Self::Unreachable => 503,
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let fault = match refusal {
            Refusal::TooLate => Fault::TooLate,
            Refusal::ChatTooLong(_) => Fault::TooLarge,
            Refusal::NotJoined
            | Refusal::NotYourSeat
            | Refusal::OnlyWatching
            | Refusal::HostOnly
            | Refusal::Locked => Fault::Forbidden,
            _ => Fault::Refused,
        };
        fault.saying(refusal.to_string())
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}
