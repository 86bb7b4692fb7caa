//! The daily dungeon and the daily island: a date decides the place, the deck and the dice.
//!
//! A day that has been played must never change, so nothing here asks a bot. What the bots chose is
//! written down in the almanac, and tests pin all that is made from it.

mod almanac;
mod day;
mod dungeon;
mod island;
#[cfg(test)]
pub mod tests;
mod words;

pub use almanac::Daily;
#[cfg(test)]
pub use day::CYCLE;
pub use day::Day;
pub use dungeon::{Dungeon, WordTwist};
pub use island::{DeckTwist, Isle, Landscape};
pub use words::has_words;
