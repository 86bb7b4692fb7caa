//! What a square of the island is.

use crate::rules::castaway::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Grass,
    Beach,
    Brush,
    Water,
    SlotH,
    SlotE,
    SlotL,
    SlotP,
}

impl Terrain {
    pub const ALL: [Terrain; 8] = [
        Terrain::Grass,
        Terrain::Beach,
        Terrain::Brush,
        Terrain::Water,
        Terrain::SlotH,
        Terrain::SlotE,
        Terrain::SlotL,
        Terrain::SlotP,
    ];

    /// In the order of [`Card::LETTERS`].
    pub const SLOTS: [Terrain; 4] = [
        Terrain::SlotH,
        Terrain::SlotE,
        Terrain::SlotL,
        Terrain::SlotP,
    ];

    /// How it is typed.
    pub fn symbol(self) -> char {
        b".:X~HELP"[self as usize].into()
    }

    pub fn from_symbol(symbol: char) -> Option<Terrain> {
        let mut all = Terrain::ALL.into_iter();
        all.find(|terrain| terrain.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// The letter that goes here, if this is a slot.
    pub fn letter(self) -> Option<Card> {
        let slot = Terrain::SLOTS.iter().position(|slot| *slot == self)?;
        Some(Card::LETTERS[slot])
    }
}
