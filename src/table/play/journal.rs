//! What happened at a table. The log and the replay are drawn from this, never by running
//! commands again, so a rules fix cannot rewrite history.

use serde::{Deserialize, Serialize};

use crate::rules::{castaway, leftovers, seat::Seat};

/// The public results of one command.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub version: u32,
    /// The seat that played, if this was a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    pub events: Vec<Event>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Leftovers(leftovers::Event),
    Castaway(castaway::Event),
    Said {
        name: String,
        text: String,
    },
    #[serde(rename = "seating")]
    Notice(Notice),
    /// A notice as format 1 kept it: a sentence in English.
    #[serde(rename = "notice")]
    WordedNotice(String),
}

/// Someone came, went or changed seats. `name` and `by` are members' names, and empty for a host
/// who has not joined; `seat` is a seat's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    SatDown {
        name: String,
    },
    /// They have joined without a seat.
    Arrived {
        name: String,
    },
    /// Its player has relieved the bot that stood in.
    Returned {
        seat: String,
    },
    TookSeat {
        name: String,
        seat: String,
    },
    BotTookSeat {
        seat: String,
    },
    Locked {
        name: String,
    },
    Unlocked {
        name: String,
    },
    Removed {
        name: String,
        by: String,
    },
    ChangedDevice {
        name: String,
    },
    /// They ended the game early.
    Ended {
        name: String,
    },
    BecameHost {
        name: String,
    },
    NamedRoom {
        name: String,
        room: String,
    },
    SetChat {
        name: String,
        on: bool,
    },
    SetHostOnly {
        name: String,
        on: bool,
    },
    SetTimer {
        name: String,
        seconds: Option<u32>,
    },
    /// The move that this follows was made for its player: by a bot, or from what they had typed.
    TimedOut {
        seat: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        own_words: bool,
    },
}

impl Entry {
    /// Whether this is part of the game, as against talk and comings and goings.
    pub fn is_play(&self) -> bool {
        matches!(
            self.events.first(),
            Some(Event::Leftovers(_) | Event::Castaway(_))
        )
    }

    /// Who said what, if this is a chat line.
    pub fn said(&self) -> Option<(&str, &str)> {
        match self.events.first()? {
            Event::Said { name, text } => Some((name, text)),
            Event::Leftovers(_)
            | Event::Castaway(_)
            | Event::Notice(_)
            | Event::WordedNotice(_) => None,
        }
    }
}
