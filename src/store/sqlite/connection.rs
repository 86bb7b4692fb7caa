//! Connecting to SQLite, and what its errors mean.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode};

use crate::{
    store::{StoreError, Stored},
    wording::t,
};

/// How long to wait for another program's lock.
pub const PATIENCE: Duration = Duration::from_secs(2);

pub fn connect(path: &Path) -> Stored<Connection> {
    let db = Connection::open(path)?;
    db.busy_timeout(PATIENCE)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    // Without this, macOS acknowledges writes that are still in the drive's cache.
    db.pragma_update(None, "fullfsync", "ON")?;
    Ok(db)
}

pub fn stopped() -> StoreError {
    StoreError(t!("store-closed"))
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => t!("store-full"),
            Some(ErrorCode::SystemIoFailure) => {
                t!("store-failing")
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                t!("store-locked")
            }
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
                t!("store-read-only")
            }
            Some(ErrorCode::NotADatabase) => "the file is not a SQLite database".into(),
            _ => error.to_string(),
        })
    }
}

/// Damaged text is passed on for its reader to judge, so that it fails one room and not the store.
pub fn text(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?).into_owned())
}
