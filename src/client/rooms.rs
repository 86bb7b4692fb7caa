//! The rooms that this device has been in, and its token for each.

use serde::{Deserialize, Serialize};

use super::{browser, storage};
use crate::{
    api,
    table::{
        Code, Kind,
        wire::{Failure, Fault, Opening},
    },
};

const ROOMS: &str = "room.";
/// Where the name to offer on joining a room is kept.
pub const OWN_NAME: &str = "name";
const PATIENCE_MS: u32 = 20_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Visit {
    pub token: String,
    /// The game being played there, once this device has joined.
    pub joined: Option<Kind>,
    /// In seconds since 1970.
    pub seen: u32,
}

pub fn key(code: Code) -> String {
    format!("{ROOMS}{code}")
}

/// This device's token for a room, made on the first visit.
pub fn token(code: Code) -> String {
    storage::get(&key(code))
        .map(|visit: Visit| visit.token)
        .unwrap_or_else(|| {
            let token = browser::random_id(32);
            remember(code, &token, None);
            token
        })
}

pub fn remember(code: Code, token: &str, joined: Option<Kind>) {
    storage::set(
        &key(code),
        &Visit {
            token: token.to_owned(),
            joined,
            seen: browser::now_in_seconds(),
        },
    );
}

/// The rooms that this device has joined, most recent first.
pub fn joined() -> Vec<(Code, Kind, u32)> {
    let mut rooms: Vec<(Code, Kind, u32)> = Vec::new();
    for code in storage::keys(ROOMS)
        .iter()
        .filter_map(|code| Code::read(code).ok())
    {
        if let Some(Visit {
            joined: Some(kind),
            seen,
            ..
        }) = storage::get(&key(code))
        {
            rooms.insert(
                rooms.partition_point(|other| other.2 >= seen),
                (code, kind, seen),
            );
        }
    }
    rooms
}

/// Makes a room with this device as its host.
pub async fn create(opening: Opening) -> Result<Code, Failure> {
    let token = browser::random_id(32);
    let code = answered(PATIENCE_MS, api::create_room(token.clone(), opening)).await?;
    let code = Code::read(&code).map_err(|why| Fault::Unreachable.saying(why))?;
    remember(code, &token, None);
    storage::ask_to_persist();
    Ok(code)
}

/// A call to the server, given up after `ms`: traffic can vanish without any error.
pub(super) async fn answered<T>(
    ms: u32,
    call: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    let answer = browser::within(ms, call).await;
    answer.unwrap_or_else(|| {
        Err(Fault::Unreachable.saying("The server is not answering. Check your connection."))
    })
}

/// The name to offer on joining a room.
pub fn own_name() -> String {
    storage::read(OWN_NAME).unwrap_or_default()
}

pub fn keep_own_name(name: &str) {
    storage::write(OWN_NAME, name);
    storage::ask_to_persist();
}
