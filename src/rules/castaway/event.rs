//! What happened, as public facts. The log and the replay are drawn from these alone.

use serde::{Deserialize, Serialize};

use super::{Card, Patch, Square, Tabletop, Trade};
use crate::rules::seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Opened(Box<Tabletop>),
    /// Whose turn, and in which round.
    TurnBegan(Seat, u32),
    /// A Sick! has cost this turn.
    TurnMissed(Seat),
    Rolled(Seat, Vec<u8>),
    /// Every square stepped on, in order.
    Walked(Seat, Vec<Square>),
    /// A token was fetched from this square with a Rope.
    Fetched(Seat, Square),
    /// The discards became the deck.
    Reshuffled,
    /// No card when both piles were empty.
    Drew(Seat, Option<Card>),
    /// From where, and to where.
    TokenMoved(Square, Square),
    /// Where the tokens now lie.
    TideTurned(Vec<Square>),
    Shunted(Seat, Square),
    Offered(Trade),
    /// Who said no, and to what.
    Declined(Seat, Trade),
    Traded(Trade),
    Discarded(Seat, Card),
    /// A One-use Fire or the Energy Drink was used up.
    Spent(Seat, Card),
    /// Names the card as it was, raw.
    Cooked(Seat, Card),
    Consumed(Seat, Card),
    LetterPlaced(Seat, Card),
    SignalLaid(Seat, Card, Patch),
    SignalLit(Seat),
    SignalDoused,
    FirePlaced(Seat, Patch),
    /// How many more turns the pit will hold them.
    Trapped(Seat, u8),
    /// An event card has run its course and is discarded, with any repeats.
    Ended(Seat, Card),
    /// An Animal Attack! was stopped, by this teammate or else by the Dog.
    Rescued(Seat, Option<Seat>),
    /// An Animal Attack! landed.
    Attacked(Seat),
    DogFound(Seat, Square),
    DogMoved(Square),
    /// His die and his route.
    DogRan(u8, Vec<Square>),
    /// Of Hunger! or Thirst!.
    Died(Seat, Card),
    Won,
    /// Holds the tabletop that play went back to.
    Undone(Seat, Box<Tabletop>),
}

impl Event {
    /// Whether a die or the deck had a say, so that undo must not cross it.
    pub(super) fn is_chance(&self) -> bool {
        use Event::*;
        match self {
            Rolled(..) | Reshuffled | Drew(..) | TokenMoved(..) | TideTurned(_) | DogRan(..) => {
                true
            }
            Opened(_) | TurnBegan(..) | TurnMissed(_) | Walked(..) | Fetched(..) | Shunted(..)
            | Offered(_) | Declined(..) | Traded(_) | Discarded(..) | Spent(..) | Cooked(..)
            | Consumed(..) | LetterPlaced(..) | SignalLaid(..) | SignalLit(_) | SignalDoused
            | FirePlaced(..) | Trapped(..) | Ended(..) | Rescued(..) | Attacked(_)
            | DogFound(..) | DogMoved(_) | Died(..) | Won | Undone(..) => false,
        }
    }
}
