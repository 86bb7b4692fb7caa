//! Comings and goings as lines of the log.

use std::fmt;

use crate::{
    table::Notice,
    wording::{isolated, names::or_host, t},
};

pub fn line(notice: &Notice) -> String {
    sentence(notice, isolated)
}

/// As the API gives it, with no marks round the names.
impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self, str::to_owned))
    }
}

fn sentence(notice: &Notice, fence: fn(&str) -> String) -> String {
    let who = |name: &str| fence(&or_host(name));
    match notice {
        Notice::SatDown { name } => t!("log-sat-down", name = who(name)),
        Notice::Arrived { name } => t!("log-arrived", name = who(name)),
        Notice::Returned { seat } => t!("log-returned", seat = who(seat)),
        Notice::TookSeat { name, seat } => t!("log-took-seat", name = who(name), seat = who(seat)),
        Notice::BotTookSeat { seat } => t!("log-bot-took-seat", seat = who(seat)),
        Notice::Locked { name } => t!("log-locked", name = who(name)),
        Notice::Unlocked { name } => t!("log-unlocked", name = who(name)),
        Notice::Removed { name, by } => t!("log-removed", by = who(by), name = who(name)),
        Notice::Ended { name } => t!("log-ended-early", name = who(name)),
        Notice::BecameHost { name } => t!("log-became-host", name = who(name)),
        Notice::NamedRoom { name, room } if room.is_empty() => {
            t!("log-unnamed-room", name = who(name))
        }
        Notice::NamedRoom { name, room } => {
            t!("log-named-room", name = who(name), room = fence(room))
        }
        Notice::SetChat { name, on: true } => t!("log-chat-on", name = who(name)),
        Notice::SetChat { name, on: false } => t!("log-chat-off", name = who(name)),
        Notice::SetHostOnly { name, on: true } => t!("log-host-only", name = who(name)),
        Notice::SetHostOnly { name, on: false } => t!("log-everyone-arranges", name = who(name)),
        Notice::SetTimer { name, seconds } => match *seconds {
            Some(count) => t!("log-timer-set", name = who(name), count),
            None => t!("log-timer-off", name = who(name)),
        },
        Notice::TimedOut { seat, own_words } => match own_words {
            true => t!("log-timed-out-typing", seat = who(seat)),
            false => t!("log-timed-out", seat = who(seat)),
        },
        Notice::ChangedDevice { name } => t!("log-changed-device", name = who(name)),
    }
}
