//! The workshop's front page: what you have made, and the ways to start something.

mod creations;
mod front;
mod picture;
mod starting;

pub use self::front::Bench;
