//! Events as lines of the log.

use super::{Card, Event, Trade};
use crate::rules::counted;
use crate::rules::seat::Seat;

impl Event {
    /// The line for the log, given the players' names by seat. Routine events have none.
    pub fn tell(&self, names: &[String]) -> Option<String> {
        let name = |seat: &Seat| names.get(seat.index()).map_or("Someone", String::as_str);
        let (who, what) = match self {
            Event::Opened(_) => ("The castaways", "washed up on the beach".into()),
            Event::TurnBegan(..) | Event::DogMoved(_) => return None,
            Event::TurnMissed(seat) => (name(seat), "was sick and missed a turn".into()),
            Event::Rolled(seat, dice) => (name(seat), rolled(dice)),
            Event::Walked(seat, route) => (name(seat), format!("walked to {}", route.last()?)),
            Event::Fetched(seat, at) => (name(seat), format!("roped in the token at {at}")),
            Event::Reshuffled => ("The discards", "were shuffled into a new deck".into()),
            Event::Drew(seat, Some(card)) => (name(seat), did("drew", *card)),
            Event::Drew(seat, None) => (name(seat), "found no card left to draw".into()),
            Event::TokenMoved(_, to) => ("The token", format!("went to {to}")),
            Event::TideTurned(_) => ("The tide", "moved every token and cost a round".into()),
            Event::Shunted(seat, to) => (name(seat), format!("was shunted to {to}")),
            Event::Offered(trade) => (name(&trade.from), offered(trade, name(&trade.to))),
            Event::Declined(seat, trade) if *seat == trade.from => {
                (name(seat), "withdrew an offer".into())
            }
            Event::Declined(seat, trade) => {
                (name(seat), format!("said no to {}", name(&trade.from)))
            }
            Event::Traded(trade) => (name(&trade.from), traded(trade, name(&trade.to))),
            Event::Discarded(seat, card) => (name(seat), did("discarded", *card)),
            Event::Spent(seat, card) => (name(seat), did("used up", *card)),
            Event::Cooked(seat, Card::RawWater) => (name(seat), "boiled some Water".into()),
            Event::Cooked(seat, _) => (name(seat), "cooked some Food".into()),
            Event::Consumed(seat, card) => (name(seat), consumed(*card).into()),
            Event::LetterPlaced(seat, card) => (name(seat), did("laid down", *card)),
            Event::SignalLaid(seat, _, patch) => {
                (name(seat), format!("built the signal at {}", patch.corner))
            }
            Event::SignalLit(seat) => (name(seat), "lit the signal".into()),
            Event::SignalDoused => ("The storm", "put out the signal".into()),
            Event::FirePlaced(_, patch) => ("Fire", format!("broke out at {}", patch.corner)),
            Event::Trapped(seat, turns) => {
                let turns = counted((*turns).into(), "more turn");
                (name(seat), format!("is stuck in the pit for {turns}"))
            }
            Event::Ended(seat, Card::Snakebite) => (name(seat), "got over the snakebite".into()),
            Event::Ended(seat, Card::Pitfall) => (name(seat), "is out of the pit".into()),
            Event::Ended(_, Card::BrushFire) => ("The fire", "found nothing to burn".into()),
            Event::Ended(..) => ("The storm", "blew over".into()),
            Event::Rescued(seat, by) => (
                by.as_ref().map_or("The Dog", name),
                format!("scared the animal away from {}", name(seat)),
            ),
            Event::Attacked(seat) => (name(seat), "was attacked and lost every item".into()),
            Event::DogFound(seat, _) => ("The Dog", format!("took a liking to {}", name(seat))),
            Event::DogRan(die, route) => (
                "The Dog",
                format!("rolled {die} and ran to {}", route.last()?),
            ),
            Event::Died(seat, Card::Hunger) => (name(seat), "died of hunger".into()),
            Event::Died(seat, _) => (name(seat), "died of thirst".into()),
            Event::Won => ("A ship", "saw the smoke. Everyone is rescued!".into()),
            Event::Undone(seat, _) => (name(seat), "took that back".into()),
        };
        let stop = if what.ends_with('!') { "" } else { "." };
        Some(format!("{who} {what}{stop}"))
    }
}

fn did(verb: &str, card: Card) -> String {
    format!("{verb} {}", listed(&[card]))
}

fn rolled(dice: &[u8]) -> String {
    let faces: Vec<String> = dice.iter().map(u8::to_string).collect();
    format!("rolled {}", faces.join(" and "))
}

fn consumed(card: Card) -> &'static str {
    match card.cures() {
        _ if card == Card::Gum => "chewed the Gum and is less hungry",
        Some(Card::Hunger) => "ate, which cured a Hunger!",
        _ => "drank, which cured a Thirst!",
    }
}

fn offered(trade: &Trade, other: &str) -> String {
    let (give, take) = (listed(&trade.give), listed(&trade.take));
    if give.is_empty() {
        format!("asked {other} for {take}")
    } else {
        format!("offered {other} {give} for {take}")
    }
}

fn traded(trade: &Trade, other: &str) -> String {
    let (give, take) = (listed(&trade.give), listed(&trade.take));
    if take.is_empty() {
        format!("gave {other} {give}")
    } else if give.is_empty() {
        format!("took {take} from {other}")
    } else {
        format!("gave {other} {give} for {take}")
    }
}

/// "a Rope and Water".
fn listed(cards: &[Card]) -> String {
    let phrases: Vec<String> = cards.iter().map(|card| card.phrase()).collect();
    phrases.join(" and ")
}

impl Card {
    /// The name as it goes in a sentence: "a Rope", "the Gum", "Water".
    pub fn phrase(self) -> String {
        use Card::*;
        let article = match self {
            LetterH | LetterE | LetterL | LetterP | HollowLog | Gum | EnergyDrink => "the ",
            Fire | OneUseFire | Machete | FloatationDevice | Backpack | Rope => "a ",
            _ => "",
        };
        format!("{article}{}", self.name())
    }
}
