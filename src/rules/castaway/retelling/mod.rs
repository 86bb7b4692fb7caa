//! A game told again in five or six moments, from its events alone.

mod choosing;
mod deed;
mod witnessing;

pub use choosing::retell;
pub use deed::{Deed, Highlight};
