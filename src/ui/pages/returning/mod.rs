//! The top of a returning player's home page: whatever needs them.

mod calls;
mod gate;
mod panel;

pub use self::gate::{Returning, has_played};
