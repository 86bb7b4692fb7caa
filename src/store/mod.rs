//! Where rooms are kept. A store sees only text: a room's snapshot, and its journal's rows.

mod sqlite;

use std::fmt;

pub use sqlite::Sqlite as Store;

/// A room as last committed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub version: u32,
    pub text: String,
}

/// One command in a room's journal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub version: u32,
    pub command_id: String,
    pub entry: String,
}

/// Why the database could not be used, as a clause: "the disk is full".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError(pub String);

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub type Stored<T> = Result<T, StoreError>;

/// Seconds since 1970.
pub fn now() -> i64 {
    std::time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_secs() as i64)
}
