//! The workshop, where people make their own maps, islands and decks.

mod address;
mod bench;
mod converting;
mod deck;
mod difference;
mod editor;
mod history;
mod island;
mod map;
mod page;
mod printout;
mod readiness;
mod receiving;
mod share;
mod starters;
mod surprise;
mod trial;
mod typing;
mod work;

pub use self::page::Workshop;
