//! What a player can ask to do.

use serde::{Deserialize, Serialize};

use super::{Card, Patch, Plan, Square, is_default};
use crate::rules::seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll,
    /// Walks there by a shortest route. Steps left over can be used later in the turn.
    Move(Square),
    /// Fetches the token on that square out of the flames with a Rope.
    Fetch(Square),
    PlaceLetter(Card),
    LaySignal {
        wood: Card,
        patch: Patch,
    },
    LightSignal,
    PlaceFire(Patch),
    /// Picks among the closest squares.
    Shunt(Square),
    TurnTide,
    EndTurn,
    /// Ends the turn with the Energy Drink, and takes another.
    ExtraTurn,
    Undo,
    /// A gift happens at once. A trade that takes anything becomes an offer.
    Trade(Trade),
    /// A trade that happens at once, because one person plays both seats.
    Swap(Trade),
    /// Repeats the offer, so that a late answer cannot agree to a different one.
    Accept(Trade),
    /// Turns an offer down, or withdraws one's own.
    Decline(Trade),
    /// Eats Food, drinks Water or chews the Gum.
    Consume(Card),
    Cook(Card),
    Discard(Card),
    /// Marks where one is heading, or makes or answers a request.
    Plan(Plan),
}

impl Action {
    /// False for what may also happen out of turn.
    pub fn is_turn_decision(&self) -> bool {
        !matches!(
            self,
            Action::Trade(_)
                | Action::Swap(_)
                | Action::Accept(_)
                | Action::Decline(_)
                | Action::Consume(_)
                | Action::Cook(_)
                | Action::Discard(_)
                | Action::Plan(_)
        )
    }

    /// Another seat that this speaks for, which its sender must play too.
    pub fn partner(&self) -> Option<Seat> {
        match self {
            Action::Swap(trade) => Some(trade.to),
            _ => None,
        }
    }
}

/// Items changing hands, as seen by the player who proposes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade {
    pub from: Seat,
    pub to: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub give: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub take: Vec<Card>,
}

impl Trade {
    pub fn gift(from: Seat, to: Seat, card: Card) -> Trade {
        Trade {
            from,
            to,
            give: vec![card],
            take: Vec::new(),
        }
    }

    pub fn needs_consent(&self) -> bool {
        !self.take.is_empty()
    }

    /// Each party, with what they lose and what they gain.
    pub(super) fn sides(&self) -> [(Seat, &[Card], &[Card]); 2] {
        [
            (self.from, &self.give, &self.take),
            (self.to, &self.take, &self.give),
        ]
    }
}
