//! What the browser keeps: games and creations in IndexedDB, and small things in localStorage.
//! What it refuses, being blocked or full, is held in memory and offered again until it is taken.
//! docs/formats.md lists the keys.

pub(super) mod batch;
mod changes;
mod database;
pub(super) mod deleted;
pub(super) mod games;
pub(super) mod index;
mod migration;
mod opening;
pub(super) mod outbox;
pub(super) mod reader;
pub(super) mod records;
pub(super) mod small;
mod summary {
    pub use crate::table::{Progress, Summary};
}
pub(super) mod texts;
pub(super) mod visits;
pub(super) mod writes;

pub use self::{
    changes::track,
    opening::{ask_to_persist, open},
    small::{get, remove, set},
    summary::{Progress, Summary},
};
