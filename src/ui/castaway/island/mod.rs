//! The island, and all that is drawn on it.

mod board;
mod grid;
mod laid;
mod marks;
mod new_card;
mod pieces;
mod sprite;
mod trails;

pub use self::board::Board;
