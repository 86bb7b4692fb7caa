//! Reading what any release has stored.

use serde::de::DeserializeOwned;

use super::{Unreadable, format_1, shape};
use crate::{rules::Damage, table::Entry};

/// The format of saved games and of rooms' snapshots. Raise it with any change that an older
/// build would misread, and add a file that brings the one before up to it.
pub const FORMAT: u32 = 2;

/// Many times the values in any table or entry of Castaway.
const MOST_UPGRADED: usize = 30_000;

pub(super) fn known(format: u32) -> Result<u32, Unreadable> {
    match format {
        0 => Err(Unreadable::NotASave),
        1..=FORMAT => Ok(format),
        newer => Err(Unreadable::Newer(newer)),
    }
}

/// Reads JSON that holds tables or entries written in `format`. A table must then be validated.
pub fn read<T: DeserializeOwned>(format: u32, json: &str) -> Result<T, Unreadable> {
    // As bytes, like the server functions, so that the wasm holds one reader for each type.
    let read = |json: &str| serde_json::from_slice(json.as_bytes()).ok();
    let value = match known(format)? {
        1 if needs_upgrade(json) => format_1::upgrade(json).and_then(|json| read(&json)),
        _ => read(json),
    };
    value.ok_or(Unreadable::Damaged(Damage::Senseless))
}

/// Only Castaway changed, and upgrading builds the whole of the JSON.
fn needs_upgrade(json: &str) -> bool {
    let is_castaway = json.contains(r#""discards""#) || json.contains(r#""pile""#);
    is_castaway && shape::values(json) <= MOST_UPGRADED
}

/// A row of a room's journal. Rows are never rewritten, so one room's may be in several formats.
pub fn read_entry(json: &str) -> Result<Entry, Unreadable> {
    read(if format_1::differs(json) { 1 } else { FORMAT }, json)
}
