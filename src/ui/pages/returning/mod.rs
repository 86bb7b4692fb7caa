//! The top of a returning player's home page: whatever needs them.

mod calls;
mod panel;

pub use self::panel::Panel;
