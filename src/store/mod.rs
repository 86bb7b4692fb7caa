//! Where rooms are kept. A store sees only text: a room's snapshot, and its journal's rows.

mod database;
mod error;
mod location;
mod postgres;
mod rows;
mod sqlite;
#[cfg(test)]
mod tests;

use self::error::known_schema;
pub use self::{
    database::Store,
    error::{StoreError, Stored},
    location::Location,
    postgres::{Heard, Postgres, Standing},
    rows::{Row, Snapshot, Whole, now},
    sqlite::back_up,
};
