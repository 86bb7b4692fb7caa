//! Reading and printing an island's rows.

use std::fmt::{self, Write};

use super::heading::{Heading, name_line};
use crate::rules::castaway::{SIDE, Sketch, Terrain};
use crate::rules::typed::{Cause, Mistake, SEPARATORS, Skip, Skipped, TypedLine, lines};

impl Sketch {
    pub fn read(text: &str) -> Result<Sketch, Mistake> {
        Sketch::read_numbered(text).map(|(sketch, _)| sketch)
    }

    /// Also gives the line that each row was on.
    pub(in crate::rules::castaway) fn read_numbered(
        text: &str,
    ) -> Result<(Sketch, Vec<usize>), Mistake> {
        Sketch::read_skipping(text, &mut Skipped::default())
    }

    /// The titles above a text's rows that are not read. None are known until it can be read.
    pub fn skipped(text: &str) -> Vec<Skip> {
        let mut skipped = Skipped::default();
        Sketch::read_skipping(text, &mut skipped).map_or(Vec::new(), |_| skipped.list())
    }

    fn read_skipping(text: &str, skipped: &mut Skipped) -> Result<(Sketch, Vec<usize>), Mistake> {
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
                return Err(line.mistake(Cause::ExtraRow));
            };
            row.copy_from_slice(&read_row(&line, &symbols)?);
            numbers.push(line.number);
        }
        if numbers.len() < SIDE {
            let rows = numbers.len();
            return Err(Mistake::at(
                numbers.last().copied(),
                Cause::TooFewRows { rows },
            ));
        }
        sketch.name = heading.name_or("Untitled island", skipped);
        Ok((sketch, numbers))
    }
}

/// A line without separators or a row number. Phones turn three dots into an ellipsis.
fn symbols(line: &TypedLine) -> Vec<char> {
    let text = line.text.replace('…', "...");
    text.chars()
        .filter(|c| !SEPARATORS.contains(c) && !matches!(c, ' ' | '"'))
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

fn read_row(line: &TypedLine, symbols: &[char]) -> Result<Vec<Terrain>, Mistake> {
    let read = |(&symbol, place): (&char, usize)| {
        Terrain::from_symbol(symbol)
            .ok_or_else(|| line.mistake(Cause::UnknownTerrain { place, symbol }))
    };
    let row = symbols.iter().zip(1..).map(read);
    let row = row.collect::<Result<Vec<_>, _>>()?;
    match row.len() {
        SIDE => Ok(row),
        squares @ ..SIDE => Err(line.mistake(Cause::ShortRow { squares })),
        squares => Err(line.mistake(Cause::LongRow { squares })),
    }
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
