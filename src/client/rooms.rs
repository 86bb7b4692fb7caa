//! Getting into rooms: making one, and this device's token and name.

use super::{
    browser,
    requests::answered,
    storage::{self, small, visits},
};
use crate::{
    api,
    table::{
        Code,
        wire::{Failure, Fault, Opening},
    },
};

const OWN_NAME: &str = "own-name";
/// Where the first release kept it, as plain text.
const EARLIER_NAME: &str = "name";
const PATIENCE_MS: u32 = 20_000;

/// This device's token for a room, made on the first visit.
pub fn token(code: Code) -> String {
    let known = visits::get(code).map(|visit| visit.token);
    known.unwrap_or_else(|| {
        let token = browser::random_id(32);
        visits::note(code, &token, None);
        token
    })
}

/// Makes a room with this device as its host.
pub async fn create(opening: Opening) -> Result<Code, Failure> {
    let token = browser::random_id(32);
    let code = answered(PATIENCE_MS, api::create_room(token.clone(), opening)).await?;
    let code = Code::read(&code).map_err(|why| Fault::Unreachable.saying(why.to_string()))?;
    visits::note(code, &token, None);
    storage::ask_to_persist();
    Ok(code)
}

/// The secret for a private link that moves this device's seats, once and for a few minutes.
pub async fn make_seat_link(code: Code) -> Result<String, Failure> {
    let secret = browser::random_id(32);
    let asking = api::make_seat_link(code.to_string(), token(code), secret.clone());
    answered(PATIENCE_MS, asking).await.map(|()| secret)
}

/// The name to offer on joining a room.
pub fn own_name() -> String {
    let name = storage::get(OWN_NAME).or_else(|| small::get_text(EARLIER_NAME));
    name.unwrap_or_default()
}

pub fn keep_own_name(name: &str) {
    storage::set(OWN_NAME, &name);
    storage::ask_to_persist();
}
