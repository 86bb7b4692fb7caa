//! An island as typed or painted, which may not be playable yet.

use std::fmt::{self, Write};

use super::heading::{CELL_BREAKS, Heading, name_line};
use super::{Card, SIDE, Square, SquareSet};
use crate::rules::counted;
use crate::rules::typed::{Line, Mistake, lines};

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

    pub fn name(self) -> &'static str {
        [
            "grass", "beach", "brush", "water", "H slot", "E slot", "L slot", "P slot",
        ][self as usize]
    }

    /// The letter that goes here, if this is a slot.
    pub fn letter(self) -> Option<Card> {
        let slot = Terrain::SLOTS.iter().position(|slot| *slot == self)?;
        Some(Card::LETTERS[slot])
    }
}

/// A name and 400 squares. [`Sketch::check`] makes an island of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub name: String,
    terrain: [Terrain; SIDE * SIDE],
}

impl Sketch {
    /// All grass.
    pub fn blank(name: &str) -> Sketch {
        Sketch {
            name: name.into(),
            terrain: [Terrain::Grass; SIDE * SIDE],
        }
    }

    pub fn read(text: &str) -> Result<Sketch, Mistake> {
        Sketch::read_numbered(text).map(|(sketch, _)| sketch)
    }

    /// Also gives the line that each row was on.
    pub(super) fn read_numbered(text: &str) -> Result<(Sketch, Vec<usize>), Mistake> {
        let mut heading = Heading::default();
        let mut sketch = Sketch::blank("");
        let mut numbers = Vec::new();
        for line in lines(text)? {
            if heading.take_name(&line)? {
                continue;
            }
            let symbols = symbols(&line);
            if numbers.is_empty() && !looks_like_a_row(&symbols) {
                if !labels_the_columns(&symbols) {
                    heading.take_title(&line);
                }
                continue;
            }
            let Some(row) = sketch.terrain.chunks_mut(SIDE).nth(numbers.len()) else {
                return Err(line.mistake("the island already has its 20 rows; remove this one"));
            };
            row.copy_from_slice(&read_row(&line, &symbols)?);
            numbers.push(line.number);
        }
        if numbers.len() < SIDE {
            return Err(Mistake {
                line: numbers.last().copied(),
                message: format!(
                    "the island has {}, not 20; add {} more",
                    counted(numbers.len(), "row"),
                    SIDE - numbers.len()
                ),
            });
        }
        sketch.name = heading.name_or("Untitled island");
        Ok((sketch, numbers))
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        self.terrain[square.index()]
    }

    pub fn paint(&mut self, square: Square, terrain: Terrain) {
        self.terrain[square.index()] = terrain;
    }

    pub fn squares_of(&self, terrain: Terrain) -> SquareSet {
        Square::all()
            .filter(|square| self.terrain(*square) == terrain)
            .collect()
    }
}

/// A line without separators or a row number. Phones turn three dots into an ellipsis.
fn symbols(line: &Line) -> Vec<char> {
    let text = line.text.replace('…', "...");
    text.chars()
        .filter(|c| !CELL_BREAKS.contains(c) && !matches!(c, ' ' | '"'))
        .skip_while(char::is_ascii_digit)
        .collect()
}

/// Tells a first row, even a faulty one, from a title.
fn looks_like_a_row(symbols: &[char]) -> bool {
    let known = symbols.iter().filter_map(|c| Terrain::from_symbol(*c));
    let wordy = symbols.iter().any(|c| c.is_alphabetic());
    let least = if wordy { SIDE / 2 } else { 1 };
    known.count() >= least.max(symbols.len() * 2 / 3)
}

fn labels_the_columns(symbols: &[char]) -> bool {
    let label: String = symbols.iter().map(char::to_ascii_lowercase).collect();
    label.is_empty() || label.ends_with("pqrst") || label.ends_with("181920")
}

fn read_row(line: &Line, symbols: &[char]) -> Result<Vec<Terrain>, Mistake> {
    let read = |(symbol, place): (&char, usize)| {
        Terrain::from_symbol(*symbol).ok_or_else(|| {
            line.mistake(format!(
                "square {place} is '{symbol}', which is not a terrain; \
                 use . for grass, : for beach, X for brush, ~ for water, or H, E, L or P"
            ))
        })
    };
    let row = symbols.iter().zip(1..).map(read);
    let row = row.collect::<Result<Vec<_>, _>>()?;
    if row.len() == SIDE {
        return Ok(row);
    }
    let fix = if row.len() < SIDE { "add" } else { "remove" };
    Err(line.mistake(format!(
        "this row has {}, not 20; {fix} {}",
        counted(row.len(), "square"),
        row.len().abs_diff(SIDE)
    )))
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", name_line(&self.name))?;
        for row in self.terrain.chunks(SIDE) {
            for terrain in row {
                f.write_char(terrain.symbol())?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
