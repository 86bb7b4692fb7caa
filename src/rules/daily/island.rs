//! A day's island, and a deck small enough to get through in about five minutes.

use super::Day;
use crate::rules::castaway::{Card, Deck, DeckRow, Decklist, Island, SquareSet, Terrain};

/// Each has a name in the catalogue. A column has one landscape.
#[rustfmt::skip]
pub(super) const PLACES: [&str; 24] = [
    "flamingo", "parrot", "crab", "goat",
    "bathtub", "tangle", "sunburn", "picnic",
    "mermaid", "monkey", "sandcastle", "puffin",
    "puddle", "mosquito", "treasure", "lighthouse",
    "jellyfish", "banana", "turtle", "volcano",
    "teacup", "sloth", "mirage", "dodo",
];

/// Keeps an island's seed apart from the dice's.
const SHORES: u64 = 2 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landscape {
    /// Water where the brush would be.
    Lagoons,
    /// Brush where the water would be, but for the sea.
    Jungle,
    /// Sand where the grass would be.
    Dunes,
    Meadows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckTwist {
    Drought,
    Beasts,
    SugarRush,
    Squalls,
    Potholes,
    RawDeal,
    Bulky,
}

#[derive(Clone, Copy)]
pub struct Isle(pub Day);

impl Isle {
    pub fn place(self) -> &'static str {
        PLACES[self.0.turn() % PLACES.len()]
    }

    pub fn landscape(self) -> Landscape {
        use Landscape::*;
        [Lagoons, Jungle, Dunes, Meadows][self.0.turn() % 4]
    }

    pub fn twist(self) -> DeckTwist {
        use DeckTwist::*;
        [
            Drought, Beasts, SugarRush, Squalls, Potholes, RawDeal, Bulky,
        ][self.0.turn() % 7]
    }

    /// None if `name` cannot be an island's.
    pub fn island(self, name: &str) -> Option<Island> {
        let found = Island::surprise(SHORES + self.0.turn() as u64);
        let mut sketch = found.sketch().clone();
        let on_sand = sketch.squares_of(Terrain::Beach).spread();
        let (squares, terrain) = match self.landscape() {
            Landscape::Lagoons => (found.brush(), Terrain::Water),
            Landscape::Jungle => (found.water() - sea(&found, on_sand), Terrain::Brush),
            Landscape::Dunes => (sketch.squares_of(Terrain::Grass), Terrain::Beach),
            Landscape::Meadows => (found.brush(), Terrain::Brush),
        };
        squares.iter().for_each(|at| sketch.paint(at, terrain));
        name.clone_into(&mut sketch.name);
        sketch.check().ok()
    }

    /// None if `name` cannot be a deck's.
    pub fn deck(self, name: &str) -> Option<Deck> {
        use Card::*;
        let always = [(1, LetterH), (1, LetterE), (1, LetterL), (1, LetterP)];
        let usual = [(2, Branches), (1, Backpack), (3, Hunger), (3, Thirst)];
        let tools = match self.landscape() {
            Landscape::Lagoons => [(1, FloatationDevice), (1, HollowLog)],
            Landscape::Jungle => [(1, Machete), (1, Machete)],
            Landscape::Dunes | Landscape::Meadows => [(1, Machete), (1, FloatationDevice)],
        };
        let cards = [&always[..], &usual, &tools, self.twist().cards()].concat();
        let row = |(count, card): (u32, Card)| DeckRow {
            card,
            count,
            hands: match self.twist() {
                DeckTwist::Bulky if matches!(card, Food | Water | Fire) => 2,
                _ => card.usual_hands(),
            },
        };
        let list = Decklist {
            name: name.to_owned(),
            rows: cards.into_iter().map(row).collect(),
        };
        list.check().ok()
    }
}

/// The water that reaches a beach.
fn sea(island: &Island, on_sand: SquareSet) -> SquareSet {
    let shallows = (island.water() & on_sand).iter();
    shallows.fold(SquareSet::NONE, |sea, at| match sea.contains(at) {
        true => sea,
        false => sea | island.water().joined_to(at),
    })
}

impl DeckTwist {
    /// The food, the water and the fire, and whatever else the day brings.
    #[rustfmt::skip]
    fn cards(self) -> &'static [(u32, Card)] {
        use Card::*;
        match self {
            Self::Drought => &[(2, Thirst), (2, Water), (2, RawWater), (2, Food), (2, Fire)],
            Self::Beasts => &[(3, AnimalAttack), (1, Snakebite), (1, Dog), (1, Food), (2, Water), (2, Fire)],
            Self::SugarRush => &[(4, EnergyDrink), (1, Gum), (1, Sick), (2, Water), (2, Fire)],
            Self::Squalls => &[(3, Storm), (2, Food), (2, Water), (3, OneUseFire)],
            Self::Potholes => &[(3, Pitfall), (2, Rope), (1, Food), (2, Water), (2, Fire)],
            Self::RawDeal => &[(3, RawFood), (3, RawWater), (2, Fire), (1, OneUseFire), (1, BrushFire)],
            Self::Bulky => &[(2, Food), (3, Water), (2, Fire), (2, Backpack), (1, OneUseFire)],
        }
    }
}
