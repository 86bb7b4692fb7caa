//! How the party is doing: progress towards rescue, and what everyone carries.

use super::{caption::Picture, viewpoint::Viewpoint};
use crate::{
    rules::{castaway::Card, seat::Seat},
    wording::{cards, t},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    NotBegun,
    Begun,
    Done,
}

/// One of the things that a rescue needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub picture: Picture,
    pub progress: Progress,
    pub carrier: Option<Seat>,
    /// For screen readers.
    pub description: String,
}

pub fn letter_goal(here: &Viewpoint, card: Card) -> Goal {
    let (view, letter) = (&here.view, cards::name(card));
    let carrier = Seat::all(view.seats()).find(|seat| view.player(*seat).holds(card));
    let (progress, description) = match carrier {
        Some(seat) => (
            Progress::Begun,
            t!("castaway-goal-letter.held", letter, name = here.name(seat)),
        ),
        None if view.now().letters.contains(&card) => {
            (Progress::Done, t!("castaway-goal-letter.laid", letter))
        }
        None => (
            Progress::NotBegun,
            t!("castaway-goal-letter.missing", letter),
        ),
    };
    Goal {
        picture: Picture::Card(card),
        progress,
        carrier,
        description,
    }
}

pub fn signal_goal(here: &Viewpoint) -> Goal {
    let (progress, drawing, description) = match here.view.now().signal {
        None => (
            Progress::NotBegun,
            "wood-pile",
            t!("castaway-goal-signal.missing"),
        ),
        Some(signal) if signal.lit => (Progress::Done, "flame", t!("castaway-goal-signal.lit")),
        Some(_) => (
            Progress::Begun,
            "wood-pile",
            t!("castaway-goal-signal.laid"),
        ),
    };
    Goal {
        picture: Picture::Drawing(drawing),
        progress,
        carrier: None,
        description,
    }
}

/// One card of a hand that may hold others of its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub card: Card,
    /// How many of its kind come before it.
    pub repeat: usize,
}

impl Held {
    pub fn key(&self) -> (usize, usize) {
        (self.card as usize, self.repeat)
    }
}

pub fn held_cards(cards: &[Card]) -> Vec<Held> {
    let held = |(at, &card): (usize, &Card)| Held {
        card,
        repeat: cards[..at].iter().filter(|other| **other == card).count(),
    };
    cards.iter().enumerate().map(held).collect()
}
