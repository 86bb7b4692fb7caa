//! The Castaway bot.

mod baseline;
mod playout;

pub use playout::{Policy, play_out};

use crate::rules::castaway::{Action, View};
use crate::rules::seat::Seat;

/// What the bot would do, and why, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub action: Action,
    pub reason: String,
}

/// None when the seat has nothing worth doing now.
pub fn advise(view: &View, seat: Seat) -> Option<Advice> {
    let action = baseline::choose(view, seat)?;
    let reason = "This is the plainest way on.".into();
    Some(Advice { action, reason })
}
