//! Castaway: a stranded party wins by laying four letters and lighting a signal before anyone dies.
//!
//! A [`CastawayView`] answers every question. A [`Game`] adds the secret draw pile and applies
//! actions. Only [`Event`]s change its [`Tabletop`], so a replay cannot drift from live play.

mod action;
mod board;
mod cards;
mod defaults;
mod event;
mod forecast;
mod game;
mod plans;
mod position;
mod refusal;
mod retelling;
mod setting;
mod tabletop;
#[cfg(test)]
pub mod tests;
mod turn;
mod typed;
mod validate;
mod view;

pub use action::{Action, Trade};
pub use board::{Island, OffTheBoard, Patch, Ripples, SIDE, Sketch, Square, SquareSet, Terrain};
pub use cards::{Card, Deck, MOST_CARDS, Pile};
use defaults::is_default;
pub use event::Event;
pub use forecast::{Attack, Caution};
pub use game::Game;
pub use plans::{Favour, Objection, Plan, Plans, Request, Standing};
pub use position::{Decision, Position};
pub use refusal::Refusal;
pub use retelling::{Deed, Highlight, retell};
pub use setting::{Mode, Setting};
pub use tabletop::{Dog, Player, Signal, Stage, TOKENS, Tabletop};
pub use turn::{Hands, Reach};
pub use typed::{DeckEdit, DeckRow, Decklist, card_called, suggestion};
pub use view::CastawayView;
