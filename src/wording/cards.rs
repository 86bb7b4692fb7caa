//! What Castaway's cards are called, and what they do.

use super::{list, t};
use crate::rules::castaway::Card;

/// A card's name, its phrase and its effect.
#[rustfmt::skip]
fn words(card: Card) -> [fn() -> String; 3] {
    use Card::*;
    match card {
        LetterH => [|| t!("card-letter-h"), || t!("card-letter-h.phrase"), || t!("card-letter-h.effect")],
        LetterE => [|| t!("card-letter-e"), || t!("card-letter-e.phrase"), || t!("card-letter-e.effect")],
        LetterL => [|| t!("card-letter-l"), || t!("card-letter-l.phrase"), || t!("card-letter-l.effect")],
        LetterP => [|| t!("card-letter-p"), || t!("card-letter-p.phrase"), || t!("card-letter-p.effect")],
        Hunger => [|| t!("card-hunger"), || t!("card-hunger.phrase"), || t!("card-hunger.effect")],
        Thirst => [|| t!("card-thirst"), || t!("card-thirst.phrase"), || t!("card-thirst.effect")],
        AnimalAttack => [|| t!("card-animal-attack"), || t!("card-animal-attack.phrase"), || t!("card-animal-attack.effect")],
        Snakebite => [|| t!("card-snakebite"), || t!("card-snakebite.phrase"), || t!("card-snakebite.effect")],
        Pitfall => [|| t!("card-pitfall"), || t!("card-pitfall.phrase"), || t!("card-pitfall.effect")],
        BrushFire => [|| t!("card-brush-fire"), || t!("card-brush-fire.phrase"), || t!("card-brush-fire.effect")],
        Storm => [|| t!("card-storm"), || t!("card-storm.phrase"), || t!("card-storm.effect")],
        Sick => [|| t!("card-sick"), || t!("card-sick.phrase"), || t!("card-sick.effect")],
        Dog => [|| t!("card-dog"), || t!("card-dog.phrase"), || t!("card-dog.effect")],
        Food => [|| t!("card-food"), || t!("card-food.phrase"), || t!("card-food.effect")],
        RawFood => [|| t!("card-raw-food"), || t!("card-raw-food.phrase"), || t!("card-raw-food.effect")],
        Water => [|| t!("card-water"), || t!("card-water.phrase"), || t!("card-water.effect")],
        RawWater => [|| t!("card-raw-water"), || t!("card-raw-water.phrase"), || t!("card-raw-water.effect")],
        Fire => [|| t!("card-fire"), || t!("card-fire.phrase"), || t!("card-fire.effect")],
        OneUseFire => [|| t!("card-one-use-fire"), || t!("card-one-use-fire.phrase"), || t!("card-one-use-fire.effect")],
        Branches => [|| t!("card-branches"), || t!("card-branches.phrase"), || t!("card-branches.effect")],
        HollowLog => [|| t!("card-hollow-log"), || t!("card-hollow-log.phrase"), || t!("card-hollow-log.effect")],
        Machete => [|| t!("card-machete"), || t!("card-machete.phrase"), || t!("card-machete.effect")],
        FloatationDevice => [|| t!("card-floatation-device"), || t!("card-floatation-device.phrase"), || t!("card-floatation-device.effect")],
        Backpack => [|| t!("card-backpack"), || t!("card-backpack.phrase"), || t!("card-backpack.effect")],
        Rope => [|| t!("card-rope"), || t!("card-rope.phrase"), || t!("card-rope.effect")],
        Gum => [|| t!("card-gum"), || t!("card-gum.phrase"), || t!("card-gum.effect")],
        EnergyDrink => [|| t!("card-energy-drink"), || t!("card-energy-drink.phrase"), || t!("card-energy-drink.effect")],
        CookedFood => [|| t!("card-cooked-food"), || t!("card-cooked-food.phrase"), || t!("card-cooked-food.effect")],
        BoiledWater => [|| t!("card-boiled-water"), || t!("card-boiled-water.phrase"), || t!("card-boiled-water.effect")],
    }
}

pub fn name(card: Card) -> String {
    let [name, _, _] = words(card);
    name()
}

pub fn effect(card: Card) -> String {
    let [_, _, effect] = words(card);
    effect()
}

/// The name as it goes in a sentence: "a Rope", "the Gum", "Water".
pub fn phrase(card: Card) -> String {
    let [_, phrase, _] = words(card);
    phrase()
}

/// "a Rope and Water", or "nothing".
pub fn listed(cards: &[Card]) -> String {
    match cards {
        [] => t!("cards-none"),
        cards => list(cards.iter().map(|card| phrase(*card))),
    }
}

/// "2 hands", "no hands", or "event" for a card that nobody carries.
pub fn weight(card: Card, hands: usize) -> String {
    if card.is_event() {
        t!("cards-event")
    } else {
        t!("cards-hands", hands)
    }
}
