//! The rules of both games. Pure: no I/O, clock or floats, so the server and the browser agree.
//! They hold no sentences: `wording` puts their events, refusals and mistakes into words.

pub mod castaway;
pub mod chance;
pub mod daily;
mod damage;
mod game;
pub mod leftovers;
mod outcome;
#[cfg(test)]
pub mod property;
pub mod seat;
pub mod typed;

pub use damage::{Damage, ensure};
pub use game::{Entrant, Rules};
pub use outcome::Outcome;
