//! What Castaway's cards are called, and what they do.

use super::t;
use crate::rules::castaway::Card;

pub fn name(card: Card) -> String {
    card.name().to_owned()
}

pub fn effect(card: Card) -> String {
    card.effect().to_owned()
}

/// The name as it goes in a sentence: "a Rope", "the Gum", "Water".
pub fn phrase(card: Card) -> String {
    card.phrase()
}

/// "a Rope and Water", or "nothing".
pub fn listed(cards: &[Card]) -> String {
    let phrases = cards.iter().map(|card| phrase(*card));
    phrases
        .reduce(|first, second| t!("list-and", first, second))
        .unwrap_or_else(|| t!("cards-none"))
}

/// "2 hands", "no hands", or "event" for a card that nobody carries.
pub fn weight(card: Card, hands: usize) -> String {
    if card.is_event() {
        t!("cards-event")
    } else {
        t!("cards-hands", hands)
    }
}
