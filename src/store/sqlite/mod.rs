//! The embedded store.

mod backup;
mod connection;
mod files;
mod push;
mod queries;
mod schema;
mod writer;

pub use self::{
    backup::back_up,
    queries::{Sqlite, Use},
};
