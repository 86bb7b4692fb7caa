//! What a reader passed over. It is shown, so that a wrong guess is never silent.

use super::line::TypedLine;

/// Enough of a row or a heading to know it by, in characters.
const EXCERPT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skip {
    /// Counted from 1. `text` is its heading, or else the first of its cells.
    Column {
        number: usize,
        text: String,
    },
    Row {
        line: usize,
        text: String,
    },
}

/// Columns from left to right, then rows from top to bottom, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped(Vec<Skip>);

impl Skipped {
    pub fn row(&mut self, line: &TypedLine) {
        let cells: Vec<&str> = line.filled_cells().collect();
        self.add(Skip::Row {
            line: line.number,
            text: excerpt(&cells.join(", "), EXCERPT),
        });
    }

    pub fn column(&mut self, index: usize, text: &str) {
        let is_it =
            |skip: &Skip| matches!(skip, Skip::Column { number, .. } if *number == index + 1);
        if !self.0.iter().any(is_it) {
            self.add(Skip::Column {
                number: index + 1,
                text: excerpt(text, EXCERPT),
            });
        }
    }

    /// Notes the cells that follow a header's value.
    pub fn beside(&mut self, line: &TypedLine, value: &str) {
        let cells = line.cells.iter().enumerate();
        let after = cells.skip_while(|(_, cell)| !cell.ends_with(value)).skip(1);
        for (at, cell) in after.filter(|(_, cell)| !cell.is_empty()) {
            self.column(at, cell);
        }
    }

    fn add(&mut self, skip: Skip) {
        if let Err(at) = self.0.binary_search(&skip) {
            self.0.insert(at, skip);
        }
    }

    pub fn list(self) -> Vec<Skip> {
        self.0
    }
}

pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
