//! What each card is and does, and the piles and decks that cards come in.

mod card;
mod deck;
mod effect;
mod pile;

pub use card::Card;
pub use deck::{Deck, MOST_CARDS, lack};
#[cfg(test)]
pub use effect::PIT_TURNS;
pub use pile::{Pile, take};
