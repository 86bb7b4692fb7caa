//! Stepping and scrubbing through a game, drawn from its journal's events.

mod controls;
mod cursor;

pub use self::{controls::ReplayControls, cursor::Replay};
