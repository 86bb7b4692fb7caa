//! How the game ended, and the score.

use super::{
    caption::{Caption, Picture},
    viewpoint::Viewpoint,
};
use crate::{
    rules::castaway::{Card, CastawayView},
    wording::{cards, t},
};

pub fn headline(here: &Viewpoint) -> String {
    match here.view.death() {
        Some((seat, cause)) => t!("castaway-died", name = here.name(seat), want = want(cause)),
        None => t!("castaway-rescued"),
    }
}

pub fn cause_of_death(view: &CastawayView) -> Option<Caption> {
    let (_, cause) = view.death()?;
    let lead = t!("castaway-died.cause", card = cards::name(cause));
    let more = t!("castaway-died.more", want = want(cause));
    Some(Caption::new(Picture::Card(cause), lead, more).look("danger"))
}

fn want(cause: Card) -> &'static str {
    if cause == Card::Hunger {
        "hunger"
    } else {
        "thirst"
    }
}

/// Each number, with what it counts.
pub fn figures(view: &CastawayView) -> [(String, String); 3] {
    let (rounds, drawn) = (view.rounds(), view.cards_drawn());
    let letters = format!("{}/{}", view.now().letters.len(), Card::LETTERS.len());
    [
        (rounds.to_string(), t!("castaway-figure-rounds", rounds)),
        (drawn.to_string(), t!("castaway-figure-cards", drawn)),
        (letters, t!("castaway-figure-letters")),
    ]
}
