//! The Castaway bot. It has no memory and cannot tell bots from people, so it never asks for
//! anything: it gives what helps, and stops waiting for others once its patience runs out.

mod baseline;
mod errands;
mod hands;
mod placing;
mod playout;
mod team;
#[cfg(test)]
mod tests;
mod turn;

pub use playout::{Policy, play_out};

use crate::rules::castaway::{Action, CastawayView, Player};
use crate::rules::seat::Seat;

/// What the bot would do, and why, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub action: Action,
    pub reason: String,
}

/// None when the seat has nothing worth doing now. Ask the seats that play is not waiting on
/// first: they may have something to hand over before a neighbour walks off.
pub fn advise(view: &CastawayView, seat: Seat) -> Option<Advice> {
    let waited_on = view.waiting_on()? == seat;
    let bot = Bot {
        view,
        seat,
        me: view.player(seat),
    };
    bot.answer_offer()
        .or_else(|| bot.eat())
        .or_else(|| bot.cook())
        .or_else(|| bot.share())
        .or_else(|| bot.make_room())
        .or_else(|| waited_on.then(|| bot.play())?)
}

/// One seat, looking at the table.
struct Bot<'a> {
    view: &'a CastawayView,
    seat: Seat,
    me: &'a Player,
}

impl Bot<'_> {
    /// Advises an action, if the rules allow it now.
    fn suggest(&self, action: Action, reason: impl Into<String>) -> Option<Advice> {
        self.view.check(self.seat, &action).ok()?;
        let reason = reason.into();
        Some(Advice { action, reason })
    }
}
