//! Turns what the rules and the table say into sentences, through the catalogue.

pub mod cards;
mod catalogue;
pub mod log;
pub mod names;

pub(crate) use self::catalogue::t;
pub use self::catalogue::{install, isolated, message};
