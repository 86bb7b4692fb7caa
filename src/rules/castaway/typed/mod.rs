//! Islands and decks as plain text.

mod decklist;
mod editing;
mod heading;
mod island_text;
mod naming;

pub use decklist::{DeckRow, Decklist};
pub use editing::DeckEdit;
pub use heading::checked_name;
pub use naming::{card_called, suggestion};
