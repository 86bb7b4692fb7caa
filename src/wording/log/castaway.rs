//! Castaway's events as lines of the log.

use super::seat_name;
use crate::{
    rules::{
        castaway::{Card, Event, Trade},
        seat::Seat,
    },
    wording::{cards, list, t},
};

/// Routine events have no line.
pub fn line(event: &Event, names: &[String]) -> Option<String> {
    let who = |seat: &Seat| seat_name(*seat, names);
    Some(match event {
        Event::TurnBegan(..) | Event::DogMoved(_) => return None,
        Event::Opened(_) => t!("log-opened"),
        Event::TurnMissed(seat) => t!("log-turn-missed", name = who(seat)),
        Event::Rolled(seat, dice) => {
            let dice = list(dice.iter().map(u8::to_string));
            t!("log-rolled", name = who(seat), dice)
        }
        Event::Walked(seat, route) => t!(
            "log-walked",
            name = who(seat),
            square = route.last()?.to_string()
        ),
        Event::Fetched(seat, at) => t!("log-fetched", name = who(seat), square = at.to_string()),
        Event::Reshuffled => t!("log-reshuffled"),
        Event::Drew(seat, Some(card)) if card.is_event() => t!(
            "log-drew-event",
            name = who(seat),
            card = cards::phrase(*card)
        ),
        Event::Drew(seat, Some(card)) => {
            t!("log-drew", name = who(seat), card = cards::phrase(*card))
        }
        Event::Drew(seat, None) => t!("log-drew-nothing", name = who(seat)),
        Event::TokenMoved(_, to) => t!("log-token-moved", square = to.to_string()),
        Event::TideTurned(_) => t!("log-tide-turned"),
        Event::Shunted(seat, to) => t!("log-shunted", name = who(seat), square = to.to_string()),
        Event::Offered(trade) => offered(trade, who(&trade.from), who(&trade.to)),
        Event::Declined(seat, trade) if *seat == trade.from => t!("log-withdrew", name = who(seat)),
        Event::Declined(seat, trade) => {
            t!("log-declined", name = who(seat), other = who(&trade.from))
        }
        Event::Traded(trade) => traded(trade, who(&trade.from), who(&trade.to)),
        Event::Discarded(seat, card) => t!(
            "log-discarded",
            name = who(seat),
            card = cards::phrase(*card)
        ),
        Event::Spent(seat, card) => {
            t!("log-used-up", name = who(seat), card = cards::phrase(*card))
        }
        Event::Cooked(seat, card) => cooked(*card, who(seat))?,
        Event::Consumed(seat, card) => consumed(*card, who(seat))?,
        Event::LetterPlaced(seat, card) => t!(
            "log-letter-placed",
            name = who(seat),
            card = cards::phrase(*card)
        ),
        Event::SignalLaid(seat, _, patch) => t!(
            "log-signal-laid",
            name = who(seat),
            square = patch.corner.to_string()
        ),
        Event::SignalLit(seat) => t!("log-signal-lit", name = who(seat)),
        Event::SignalDoused => t!("log-signal-doused"),
        Event::FirePlaced(_, patch) => t!("log-fire-placed", square = patch.corner.to_string()),
        Event::Trapped(seat, turns) => t!("log-trapped", turns, name = who(seat)),
        Event::Ended(seat, card) => ended(*card, who(seat))?,
        Event::Rescued(seat, Some(by)) => t!("log-rescued", helper = who(by), name = who(seat)),
        Event::Rescued(seat, None) => t!("log-rescued-by-dog", name = who(seat)),
        Event::Attacked(seat) => t!("log-attacked", name = who(seat)),
        Event::DogFound(seat, _) => t!("log-dog-found", name = who(seat)),
        Event::DogRan(die, route) => t!("log-dog-ran", die, square = route.last()?.to_string()),
        Event::Died(seat, card) => died(*card, who(seat))?,
        Event::Won => t!("log-won"),
        Event::Undone(seat, _) => t!("log-undone", name = who(seat)),
    })
}

fn offered(trade: &Trade, name: String, other: String) -> String {
    let (give, take) = (cards::listed(&trade.give), cards::listed(&trade.take));
    if trade.give.is_empty() {
        t!("log-asked", name, other, take)
    } else {
        t!("log-offered", name, other, give, take)
    }
}

fn traded(trade: &Trade, name: String, other: String) -> String {
    let (give, take) = (cards::listed(&trade.give), cards::listed(&trade.take));
    if trade.take.is_empty() {
        t!("log-gave", name, other, give)
    } else if trade.give.is_empty() {
        t!("log-took", name, take, other)
    } else {
        t!("log-swapped", name, other, give, take)
    }
}

fn cooked(card: Card, name: String) -> Option<String> {
    use Card::*;
    match card {
        RawFood => Some(t!("log-cooked", name)),
        RawWater => Some(t!("log-boiled", name)),
        LetterH | LetterE | LetterL | LetterP | Hunger | Thirst | AnimalAttack | Snakebite
        | Pitfall | BrushFire | Storm | Sick | Dog | Food | Water | Fire | OneUseFire
        | Branches | HollowLog | Machete | FloatationDevice | Backpack | Rope | Gum
        | EnergyDrink | CookedFood | BoiledWater => None,
    }
}

fn consumed(card: Card, name: String) -> Option<String> {
    use Card::*;
    match card {
        Gum => Some(t!("log-chewed", name)),
        Food | CookedFood => Some(t!("log-ate", name)),
        Water | BoiledWater => Some(t!("log-drank", name)),
        LetterH | LetterE | LetterL | LetterP | Hunger | Thirst | AnimalAttack | Snakebite
        | Pitfall | BrushFire | Storm | Sick | Dog | RawFood | RawWater | Fire | OneUseFire
        | Branches | HollowLog | Machete | FloatationDevice | Backpack | Rope | EnergyDrink => None,
    }
}

fn ended(card: Card, name: String) -> Option<String> {
    use Card::*;
    match card {
        Snakebite => Some(t!("log-snakebite-ended", name)),
        Pitfall => Some(t!("log-pitfall-ended", name)),
        BrushFire => Some(t!("log-brush-fire-ended")),
        Storm => Some(t!("log-storm-ended")),
        LetterH | LetterE | LetterL | LetterP | Hunger | Thirst | AnimalAttack | Sick | Dog
        | Food | RawFood | Water | RawWater | Fire | OneUseFire | Branches | HollowLog
        | Machete | FloatationDevice | Backpack | Rope | Gum | EnergyDrink | CookedFood
        | BoiledWater => None,
    }
}

fn died(card: Card, name: String) -> Option<String> {
    use Card::*;
    match card {
        Hunger => Some(t!("log-died-of-hunger", name)),
        Thirst => Some(t!("log-died-of-thirst", name)),
        LetterH | LetterE | LetterL | LetterP | AnimalAttack | Snakebite | Pitfall | BrushFire
        | Storm | Sick | Dog | Food | RawFood | Water | RawWater | Fire | OneUseFire | Branches
        | HollowLog | Machete | FloatationDevice | Backpack | Rope | Gum | EnergyDrink
        | CookedFood | BoiledWater => None,
    }
}
