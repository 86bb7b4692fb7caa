//! An island from a grid of cells, which may have a title, row numbers and column labels.

use super::{
    cell::is_number,
    draft::Draft,
    grid::{Row, SEPARATORS},
    outline::{Outline, Shape},
};
use crate::rules::{
    castaway::{SIDE, Terrain},
    typed::{half_width, is_digit},
};

const SHAPE: Shape = Shape {
    headings: &[],
    holds: |row| {
        is_a_row(&symbols(row))
            || row.filled().filter(|it| it.len() == 1).count() >= SIDE
            || labels_the_columns(&symbols(row))
    },
    is_map: false,
};

pub fn read(rows: &[Row], draft: &mut Draft) {
    for row in Outline::of(rows, &SHAPE, draft).body {
        let mut symbols = symbols(row);
        // Where each square has its own cell, a longer one past the last square is a note.
        let squares = row.placed().filter(|(_, cell)| !is_number(cell));
        let (squares, others): (Vec<_>, Vec<_>) =
            squares.partition(|(_, cell)| cell.chars().count() == 1);
        if squares.len() == SIDE && others.first() > squares.last() {
            symbols = squares
                .iter()
                .flat_map(|(_, cell)| cell.chars().map(half_width))
                .collect();
            others
                .iter()
                .for_each(|(at, cell)| draft.skip_column(*at, cell));
        }
        if !labels_the_columns(&symbols) {
            draft.write(row.line, symbols);
        }
    }
}

/// A row without its separators or its number. Phones turn three dots into an ellipsis.
fn symbols(row: &Row) -> String {
    let text = row.text.replace('…', "...").replace('〜', "~");
    let symbols = text.chars().map(half_width);
    let symbols = symbols.filter(|c| !SEPARATORS.contains(c) && !matches!(c, ' ' | '"'));
    symbols.skip_while(|c| is_digit(*c)).collect()
}

/// Tells a first row, even a faulty one, from a title.
fn is_a_row(symbols: &str) -> bool {
    let known = symbols.chars().filter_map(Terrain::from_symbol).count();
    let least = if symbols.contains(char::is_alphabetic) {
        SIDE / 2
    } else {
        1
    };
    known >= least.max(symbols.chars().count() * 2 / 3)
}

fn labels_the_columns(symbols: &str) -> bool {
    let label = symbols.to_ascii_lowercase();
    label.is_empty() || label.ends_with("pqrst") || label.ends_with("181920")
}
