//! Reading and printing an island's rows.

use std::fmt::{self, Write};

use super::heading::take_name;
use crate::rules::castaway::{SIDE, Sketch, Terrain};
use crate::rules::typed::{Cause, Mistake, TypedLine, lines, name_line, refuse_cells};

impl Sketch {
    pub fn read(text: &str) -> Result<Sketch, Mistake> {
        Sketch::read_numbered(text).map(|(sketch, _)| sketch)
    }

    /// Also gives the line that each row was on.
    pub(in crate::rules::castaway) fn read_numbered(
        text: &str,
    ) -> Result<(Sketch, Vec<usize>), Mistake> {
        let mut lines = lines(text)?;
        refuse_cells(&lines, str::to_owned)?;
        let name = take_name(&mut lines)?;
        let mut sketch = Sketch::blank("");
        let mut numbers = Vec::new();
        for line in lines {
            let Some(row) = sketch.terrain.chunks_mut(SIDE).nth(numbers.len()) else {
                return Err(line.mistake(Cause::ExtraRow));
            };
            row.copy_from_slice(&read_row(&line)?);
            numbers.push(line.number);
        }
        if numbers.len() < SIDE {
            let rows = numbers.len();
            return Err(Mistake::at(
                numbers.last().copied(),
                Cause::TooFewRows { rows },
            ));
        }
        sketch.name = name.unwrap_or_else(|| "Untitled island".into());
        Ok((sketch, numbers))
    }
}

fn read_row(line: &TypedLine) -> Result<Vec<Terrain>, Mistake> {
    let read = |(symbol, place): (char, usize)| {
        Terrain::from_symbol(symbol)
            .ok_or_else(|| line.mistake(Cause::UnknownTerrain { place, symbol }))
    };
    // Phones turn three dots into an ellipsis.
    let symbols = line.text.replace('…', "...").replace(' ', "");
    let row = symbols.chars().zip(1..).map(read);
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
