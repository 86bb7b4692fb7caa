//! The rooms that this device has joined and is not in: how they stand, and what it has read there.

use std::cmp::Reverse;

use super::{
    requests::{PATIENCE_MS, answered},
    storage::{
        self, Summary,
        visits::{self, Visit},
    },
};
use crate::{
    api,
    table::{
        Code,
        wire::{Each, Failure, Fault, Glance, MOST_ROOMS, OwnRoom},
    },
};

/// The rooms that are on the shelf and still on the server, the latest visited first.
pub(super) fn joined() -> Vec<(Code, Visit)> {
    let mut all = visits::all();
    all.retain(|(_, visit)| visit.joined.is_some() && visit.deleted.is_none() && !visit.gone);
    all.sort_by_key(|(_, visit)| Reverse(visit.seen));
    all
}

pub(super) fn own_room(code: Code, visit: &Visit) -> OwnRoom {
    OwnRoom {
        room: code.to_string(),
        token: visit.token.clone(),
        read: visit.read,
    }
}

/// As this device last saw them. It tracks storage.
pub fn rooms() -> Vec<(Code, Option<Summary>)> {
    storage::track();
    let rooms = joined().into_iter().take(MOST_ROOMS);
    rooms.map(|(code, visit)| (code, visit.summary)).collect()
}

/// Asks after them all in one request. A room that has expired, or has removed this player, is
/// never asked after again, as that would count as guessing at codes.
pub async fn glance() -> Result<Vec<(Code, Glance)>, Failure> {
    let rooms: Vec<_> = joined().into_iter().take(MOST_ROOMS).collect();
    if rooms.is_empty() {
        return Ok(Vec::new());
    }
    let own = rooms.iter().map(|(code, visit)| own_room(*code, visit));
    let answers = answered(PATIENCE_MS, api::glance_at_rooms(own.collect())).await?;
    let mut glances = Vec::new();
    for ((code, _), answer) in rooms.into_iter().zip(answers) {
        match answer {
            Each::Room(glance) => glances.push((code, glance)),
            Each::Error(failure) if is_final(&failure) => {
                visits::change(code, |visit| visit.gone = true)
            }
            Each::Error(_) => {}
        }
    }
    Ok(glances)
}

pub(super) fn is_final(failure: &Failure) -> bool {
    matches!(failure.error, Fault::NoRoom | Fault::Forbidden)
}

/// The version up to which the room's chat has been read here.
pub fn chat_read(code: Code) -> Option<u32> {
    visits::get(code)?.read
}

pub fn note_chat_read(code: Code, version: u32) {
    visits::change(code, |visit| visit.read = Some(version));
}
