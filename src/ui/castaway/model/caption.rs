//! A picture with a few words beside it.

use crate::rules::{castaway::Card, seat::Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Icon(&'static str),
    Drawing(&'static str),
    Card(Card),
    Piece(Seat),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub picture: Picture,
    /// The line in bold.
    pub lead: String,
    pub more: String,
    /// A class: `danger`, `advice`, `relief`, `last-card` or none.
    pub look: &'static str,
}

impl Caption {
    pub fn new(picture: Picture, lead: String, more: String) -> Self {
        Self {
            picture,
            lead,
            more,
            look: "",
        }
    }

    pub fn look(self, look: &'static str) -> Self {
        Self { look, ..self }
    }
}
