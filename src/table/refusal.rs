//! Why a table says no, in words that a player understands.

use std::fmt;

use super::{MAX_CHAT, roster::MAX_MEMBERS};
use crate::rules::{castaway, leftovers};

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Leftovers(leftovers::Refusal),
    Castaway(castaway::Refusal),
    /// The decision was made at an earlier step.
    TooLate,
    OtherGame,
    NotJoined,
    AlreadyJoined,
    Locked,
    RoomFull,
    NotYourSeat,
    OnlyWatching,
    HostOnly,
    HostStays,
    StillHere(String),
    NameTaken(String),
    NoSuchSeat,
    /// The name that the seat had.
    SeatGone(String),
    NoSuchMember,
    NoSeatLeft,
    TooFewSeats,
    NotStarted,
    AlreadyStarted,
    NotOver,
    NoSurvivors,
    NothingSaid,
    ChatTooLong(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Leftovers(refusal) => return refusal.fmt(f),
            Self::Castaway(refusal) => return refusal.fmt(f),
            Self::StillHere(name) => {
                return write!(
                    f,
                    "{name} is still here, so only they can hand over their seat."
                );
            }
            Self::NameTaken(name) => {
                return write!(
                    f,
                    "Someone here is already called {name}. Choose another name."
                );
            }
            Self::SeatGone(name) => {
                return write!(
                    f,
                    "No seat is called {name} any more, so nothing was renamed."
                );
            }
            Self::RoomFull => {
                return write!(
                    f,
                    "This room has {MAX_MEMBERS} people in it, which is the limit."
                );
            }
            Self::ChatTooLong(long) => {
                return write!(
                    f,
                    "That message has {long} characters, and the limit is {MAX_CHAT}."
                );
            }
            Self::TooLate => {
                "Another move got in just before yours, so yours was not made. Look again."
            }
            Self::OtherGame => "That move belongs to the other game.",
            Self::NotJoined => "Join the room first.",
            Self::AlreadyJoined => "You are in this room already.",
            Self::Locked => "This room is locked. Ask the host to unlock it.",
            Self::NotYourSeat => "That seat is not yours to play.",
            Self::OnlyWatching => "You are watching. Ask a player to do that.",
            Self::HostOnly => "Only the host can do that.",
            Self::HostStays => "The host cannot be removed.",
            Self::NoSuchSeat => "There is no such seat.",
            Self::NoSuchMember => "That person is not in the room.",
            Self::NoSeatLeft => "All six seats are taken.",
            Self::TooFewSeats => "The game needs three seats. Add a friend or a bot.",
            Self::NotStarted => "The game has not started yet.",
            Self::AlreadyStarted => "The game has already started.",
            Self::NotOver => "The game is not over yet.",
            Self::NoSurvivors => "Only Leftovers who got out can go on to another map.",
            Self::NothingSaid => "Type a message first.",
        })
    }
}
