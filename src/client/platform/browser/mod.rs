//! The traits, as a real browser gives them.

mod clock;
mod database;
mod local_storage;
mod network;
mod page;

pub use self::{
    clock::BrowserClock,
    database::IndexedDb,
    local_storage::LocalStorage,
    network::Server,
    page::{BrowserPage, WARNING},
};
