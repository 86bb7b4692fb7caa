//! Putting a gift or a swap together.

use super::{team::Held, viewpoint::Viewpoint};
use crate::{
    rules::{
        castaway::{Action, Card, Trade},
        seat::Seat,
    },
    wording::t,
};

/// Cards of a kind are picked from the left.
pub fn is_picked(trade: &Trade, seat: Seat, held: Held) -> bool {
    let leaving = if seat == trade.from {
        &trade.give
    } else {
        &trade.take
    };
    held.repeat < leaving.iter().filter(|card| **card == held.card).count()
}

pub fn toggle(trade: &mut Trade, seat: Seat, held: Held) {
    let picked = is_picked(trade, seat, held);
    let leaving: &mut Vec<Card> = if seat == trade.from {
        &mut trade.give
    } else {
        &mut trade.take
    };
    match leaving.iter().position(|card| *card == held.card) {
        Some(at) if picked => _ = leaving.remove(at),
        _ => leaving.push(held.card),
    }
}

/// Between two seats on one device, there is nobody else to ask.
pub fn proposal(here: &Viewpoint, trade: Trade) -> Action {
    if trade.needs_consent() && here.plays(trade.to) {
        Action::Swap(trade)
    } else {
        Action::Trade(trade)
    }
}

/// What the button that closes the deal says.
pub fn closing_label(here: &Viewpoint, trade: &Trade) -> String {
    match trade.needs_consent() {
        false => t!("castaway-trade.give"),
        true if here.plays(trade.to) => t!("castaway-trade.swap"),
        true => t!("castaway-trade.offer"),
    }
}
