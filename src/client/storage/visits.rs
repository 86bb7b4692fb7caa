//! The rooms that this device has been in, and its token for each.

use serde::{Deserialize, Serialize};

use super::{changes, small, summary::Summary};
use crate::{
    client::browser,
    table::{Code, Kind},
};

const ROOMS: &str = "room.";

#[derive(Clone, Serialize, Deserialize)]
pub struct Visit {
    pub token: String,
    /// The game being played there, once this device has joined.
    pub joined: Option<Kind>,
    /// In seconds since 1970, as is `deleted`.
    pub seen: u32,
    pub summary: Option<Summary>,
    pub deleted: Option<u32>,
    /// The version up to which the chat has been read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub read: Option<u32>,
    /// The server has since said that there is no such room, or no such member.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gone: bool,
}

fn key(code: Code) -> String {
    format!("{ROOMS}{code}")
}

pub fn get(code: Code) -> Option<Visit> {
    small::get(&key(code))
}

pub fn all() -> Vec<(Code, Visit)> {
    let codes = small::keys(ROOMS).into_iter();
    let codes = codes.filter_map(|code| Code::read(&code).ok());
    codes.filter_map(|code| Some((code, get(code)?))).collect()
}

pub fn put(code: Code, visit: &Visit) {
    small::set(&key(code), visit);
    changes::notify();
}

/// Records a visit now. `summary` is given once this device has joined.
pub fn note(code: Code, token: &str, summary: Option<Summary>) {
    let visit = Visit {
        token: token.to_owned(),
        joined: summary.as_ref().map(|summary| summary.game),
        seen: browser::now_in_seconds(),
        summary,
        deleted: None,
        read: get(code).and_then(|before| before.read),
        gone: false,
    };
    put(code, &visit);
}

pub fn change(code: Code, change: impl FnOnce(&mut Visit)) {
    if let Some(mut visit) = get(code) {
        change(&mut visit);
        put(code, &visit);
    }
}

pub fn erase(code: Code) {
    small::remove(&key(code));
    changes::notify();
}

/// Whether the browser has refused the token. Refusing only a later note of the visit loses no seat.
pub fn is_at_risk(code: Code) -> bool {
    let stored = || small::get_text(&key(code)).unwrap_or_default();
    small::is_unsaved(&key(code)) && get(code).is_some_and(|now| !stored().contains(&now.token))
}
