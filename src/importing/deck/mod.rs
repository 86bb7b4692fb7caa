//! A deck from a sheet or a loosely typed list.

mod entry;
mod guessing;
mod reading;

pub use self::{entry::Entry, reading::read};
