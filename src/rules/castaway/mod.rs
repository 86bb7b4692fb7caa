//! Castaway: a stranded party wins by laying four letters and lighting a signal before anyone dies.
//!
//! A [`CastawayView`] answers every question. A [`Game`] adds the secret draw pile and applies actions. It
//! changes its [`Tabletop`] only by showing it [`Event`]s, so a replay cannot drift from live play.

mod action;
mod card;
mod check;
mod columns;
mod deck;
mod decklist;
mod draw;
mod event;
mod forecast;
mod game;
mod heading;
mod island;
mod items;
mod moving;
mod placing;
mod play;
mod position;
mod refusal;
mod setting;
mod show;
mod sketch;
mod square;
mod squares;
mod surprise;
mod tabletop;
mod tell;
#[cfg(test)]
pub mod tests;
mod turn;
mod validate;
mod view;

pub use action::{Action, Trade};
pub use card::{Card, Pile};
pub use deck::Deck;
pub use decklist::{DeckRow, Decklist};
pub use event::Event;
pub use forecast::{Attack, Caution};
pub use game::Game;
pub use island::Island;
pub use items::Hands;
pub use moving::Reach;
pub use position::{Decision, Position};
pub use refusal::Refusal;
pub use setting::{Mode, Setting};
pub use sketch::{Sketch, Terrain};
pub use square::{Patch, SIDE, Square};
pub use squares::{Ripples, SquareSet};
pub use tabletop::{Dog, Player, Signal, Stage, Tabletop};
pub use view::CastawayView;

/// How many tokens lie on the island at all times.
pub const TOKENS: usize = 14;

/// Lets serde leave out a field that says nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
