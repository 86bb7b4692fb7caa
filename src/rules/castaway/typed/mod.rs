//! Islands and decks as text, typed or saved from a spreadsheet.

mod columns;
mod decklist;
mod editing;
mod entry;
mod heading;
mod island_text;
mod naming;
mod reading;

pub use decklist::{DeckRow, Decklist};
pub use editing::DeckEdit;
pub use heading::checked_name;
