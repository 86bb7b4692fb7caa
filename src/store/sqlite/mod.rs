//! The embedded store. One thread writes and another reads, so that a slow disk or a locked file
//! never stops a room from opening.

mod backup;
mod queries;
mod writer;

pub use self::{backup::back_up, queries::Sqlite};
