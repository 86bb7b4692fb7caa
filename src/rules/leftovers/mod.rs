//! The Leftovers: lackeys write their way out of a dungeon, one word to a space.
//!
//! [`LeftoversView`] answers every question, [`Game`] turns actions into [`Event`]s, and only events change
//! a [`Position`]. Rule numbers are those of the rules page.

mod action;
mod dice;
mod event;
mod game;
mod map;
mod position;
mod preview;
mod retelling;
mod story;
#[cfg(test)]
pub mod tests;
mod validate;
mod view;
mod word;

pub use action::{Action, Refusal};
pub use dice::{BUST, Dice, Face, MAX_ROLL, Odds, POOL};
pub use event::Event;
pub use game::Game;
pub use map::{Chamber, Ink, Map, Printed, Theme};
pub use position::{DEADLY, Leftover, Loss, Phase, Position, Role, SAFE, Setting, Warning};
pub use preview::{Allowance, Fault, Preview};
pub use retelling::{Board, Retelling};
pub use story::{Part, Passage, Payer, Sentence};
pub use view::{Gift, LeftoversView};
pub use word::{MAX_TEXT, MAX_WORD, NAMES, check_name, same_word};
