//! An island that has been checked, so a game on it can always be finished.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::rules::castaway::typed::checked_name;
use crate::rules::castaway::{Card, Patch, Sketch, Square, SquareSet, Terrain};
use crate::rules::seat::SEATS;
use crate::rules::typed::{Cause, Mistake};

const BUILT_IN: [&str; 3] = [
    include_str!("../content/driftwood-cay.island"),
    include_str!("../content/hourglass-isle.island"),
    include_str!("../content/bramble-rings.island"),
];

/// How many rows deep the beach at the bottom is taken to be.
const LANDING_ROWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Island {
    sketch: Sketch,
    /// Printed once, because every save holds it.
    text: String,
    brush: SquareSet,
    water: SquareSet,
    landing: SquareSet,
    slots: Vec<Patch>,
    slot_squares: SquareSet,
}

/// Why a sketch is not an island yet, and where to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub mistake: Mistake,
    pub squares: Vec<Square>,
}

impl Flaw {
    fn at(squares: SquareSet, cause: Cause) -> Flaw {
        // A printed sketch has its name on line 1.
        let line = squares.first().map(|square| square.row() + 2);
        Flaw {
            mistake: Mistake::at(line, cause),
            squares: squares.iter().collect(),
        }
    }
}

impl Sketch {
    pub fn check(&self) -> Result<Island, Flaw> {
        let mut sketch = self.clone();
        sketch.name = checked_name(&self.name).map_err(|mistake| Flaw {
            mistake,
            squares: Vec::new(),
        })?;
        let slots = self.slots()?;
        let island = Island {
            text: sketch.to_string(),
            sketch,
            brush: self.squares_of(Terrain::Brush),
            water: self.squares_of(Terrain::Water),
            landing: self.landing()?,
            slot_squares: slots
                .iter()
                .flat_map(|slot| slot.squares().iter())
                .collect(),
            slots,
        };
        island.check_land()?;
        Ok(island)
    }

    fn slots(&self) -> Result<Vec<Patch>, Flaw> {
        let mut slots: Vec<Patch> = Vec::new();
        for terrain in Terrain::SLOTS {
            let (letter, squares) = (terrain.symbol(), self.squares_of(terrain));
            let Some(corner) = squares.first() else {
                return Err(Flaw::at(squares, Cause::NoSlot { letter }));
            };
            let shapes = [false, true].map(|upright| Patch { corner, upright });
            let is_slot = |patch: &Patch| patch.fits() && patch.squares() == squares;
            let Some(slot) = shapes.into_iter().find(is_slot) else {
                return Err(Flaw::at(
                    squares,
                    Cause::MisshapenSlot {
                        letter,
                        squares: squares.len(),
                        corner,
                    },
                ));
            };
            if slots.last().is_some_and(|last| !reads_after(slot, *last)) {
                return Err(Flaw::at(squares, Cause::SlotsOutOfOrder { letter }));
            }
            slots.push(slot);
        }
        Ok(slots)
    }

    /// The southernmost beach, deep enough for a full table.
    fn landing(&self) -> Result<SquareSet, Flaw> {
        let beach = self.squares_of(Terrain::Beach);
        let from_south = Square::all().rev().filter(|square| beach.contains(*square));
        let rows: Vec<usize> = from_south.map(Square::row).collect();
        let Some(&last_needed) = rows.get(SEATS.end() - 1) else {
            return Err(Flaw::at(
                beach,
                Cause::SmallBeach {
                    squares: rows.len(),
                },
            ));
        };
        let top = last_needed.min((rows[0] + 1).saturating_sub(LANDING_ROWS));
        Ok(beach.iter().filter(|square| square.row() >= top).collect())
    }
}

/// Further right and not wholly above, or else on a lower line.
fn reads_after(slot: Patch, last: Patch) -> bool {
    let above = slot.corner.row() + slot.height() < last.corner.row();
    let below = slot.corner.row() >= last.corner.row() + last.height();
    below || (slot.corner.column() >= last.corner.column() + last.width() && !above)
}

impl Island {
    pub fn parse(text: &str) -> Result<Island, Mistake> {
        let (sketch, lines) = Sketch::read_numbered(text)?;
        sketch.check().map_err(|flaw| Mistake {
            line: flaw.squares.first().map(|square| lines[square.row()]),
            ..flaw.mistake
        })
    }

    pub fn built_in() -> Vec<Island> {
        BUILT_IN.into_iter().map(Island::shipped).collect()
    }

    fn shipped(text: &str) -> Island {
        Island::parse(text).unwrap_or_else(|mistake| panic!("a built-in island: {mistake}"))
    }

    fn check_land(&self) -> Result<(), Flaw> {
        let cut_off = self.open() - self.open().joined_to(self.slots[0].corner);
        if let Some(square) = cut_off.first() {
            return Err(Flaw::at(cut_off, Cause::CutOffLand { square }));
        }
        if !self.has_room_for_a_signal(SquareSet::NONE) {
            return Err(Flaw::at(SquareSet::NONE, Cause::NoRoomForSignal));
        }
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.sketch.name
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        self.sketch.terrain(square)
    }

    pub fn brush(&self) -> SquareSet {
        self.brush
    }

    pub fn water(&self) -> SquareSet {
        self.water
    }

    /// Land that takes no tool to enter.
    pub fn open(&self) -> SquareSet {
        SquareSet::ALL - self.brush - self.water
    }

    /// Where a player may start: the free beach at the bottom.
    pub fn landing(&self) -> SquareSet {
        self.landing
    }

    /// Where a letter goes; none for any other card.
    pub fn slot(&self, letter: Card) -> Option<Patch> {
        let slot = Card::LETTERS.iter().position(|known| *known == letter)?;
        self.slots.get(slot).copied()
    }

    pub(in crate::rules::castaway) fn slot_squares(&self) -> SquareSet {
        self.slot_squares
    }
}

impl Default for Island {
    fn default() -> Island {
        Island::shipped(BUILT_IN[0])
    }
}

impl fmt::Display for Island {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Island {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl TryFrom<String> for Island {
    type Error = Mistake;

    fn try_from(text: String) -> Result<Island, Mistake> {
        Island::parse(&text)
    }
}
