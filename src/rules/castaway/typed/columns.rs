//! A spreadsheet's header row, which says where a deck's cards, counts and hands are.

use super::heading::CELL_BREAKS;
use crate::rules::typed::{TypedLine, squeezed};

/// Likeliest first, as a sheet may have both a card's number and its count.
pub const COUNT_LABELS: [&str; 7] = [
    "count", "qty", "quantity", "copies", "amount", "many", "number",
];

pub const HANDS_LABELS: [&str; 2] = ["hands", "hand"];

const CARD_LABELS: [&str; 5] = ["name", "card", "cards", "item", "title"];

pub struct Columns {
    separator: char,
    card: usize,
    count: usize,
    hands: Option<usize>,
}

impl Columns {
    /// None unless the card and the count each have a labelled cell.
    pub fn read(header: &TypedLine) -> Option<Columns> {
        let mut separators = CELL_BREAKS.into_iter();
        let separator = separators.find(|separator| header.text.contains(*separator))?;
        let cells = cells(header, separator);
        let place = |labels: &[&str], taken: Option<usize>| {
            labels.iter().find_map(|label| {
                let has_label =
                    |at: &usize| cells[*at].split(' ').any(|word| squeezed(word) == *label);
                (0..cells.len())
                    .filter(|at| Some(*at) != taken)
                    .find(has_label)
            })
        };
        let hands = place(&HANDS_LABELS, None);
        let count = place(&COUNT_LABELS, hands)?;
        let card = place(&CARD_LABELS, Some(count))?;
        Some(Columns {
            separator,
            card,
            count,
            hands,
        })
    }

    /// A row as it would be typed, less any other columns. None if the line is no row of the sheet.
    pub fn typed(&self, row: &TypedLine) -> Option<TypedLine> {
        let cells = Some(cells(row, self.separator)).filter(|cells| cells.len() > 1)?;
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let (card, count) = (cell(self.card), cell(self.count));
        let text = match count.contains(|c: char| c.is_ascii_digit()) {
            true => format!("{count},{card},{}", self.hands.map_or("", cell)),
            // The hands would be taken for the missing count.
            false => card.to_owned(),
        };
        Some(TypedLine {
            number: row.number,
            text,
        })
    }
}

/// A separator inside quotes is part of its cell.
pub fn cells(line: &TypedLine, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let is_break = |c: char| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    line.text.split(is_break).collect()
}
