//! The controls, within a thumb's reach.

mod dice;
mod notes;
mod panel;

pub use self::panel::Dock;
