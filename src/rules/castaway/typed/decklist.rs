//! A deck as typed or listed, which may not be playable yet.

use std::fmt;

use super::{
    columns::Columns, entry::Entry, heading::name_line, naming::card_in, reading::Reading,
};
use crate::rules::castaway::Card;
use crate::rules::typed::{Mistake, Skip, TypedLine, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeckRow {
    pub card: Card,
    pub count: u32,
    pub hands: u8,
}

/// A name and rows of cards. [`Decklist::check`] makes a deck of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decklist {
    pub name: String,
    pub rows: Vec<DeckRow>,
}

impl Decklist {
    pub fn read(text: &str) -> Result<Decklist, Mistake> {
        Decklist::read_numbered(text).map(|(list, _)| list)
    }

    /// Also gives the line that each row was on.
    pub(in crate::rules::castaway) fn read_numbered(
        text: &str,
    ) -> Result<(Decklist, Vec<usize>), Mistake> {
        let reading = Reading::of(text)?;
        let numbers = reading.rows.iter().map(|row| row.line.number).collect();
        Ok((Decklist::from(&reading), numbers))
    }

    /// The rows and columns of a text that are not read. None are known until it can be read.
    pub fn skipped(text: &str) -> Vec<Skip> {
        Reading::of(text).map_or(Vec::new(), |reading| reading.skipped.list())
    }

    /// Whether a line has a count and a card.
    pub fn is_row(line: &TypedLine) -> bool {
        let entry = Entry::whole(line);
        let is_hands = |hands: &String| whole_number(hands).is_some_and(|hands| hands <= 3);
        let is_typed = match &entry.numbers[..] {
            [count, hands @ ..] => {
                whole_number(count).is_some() && hands.len() < 2 && hands.iter().all(is_hands)
            }
            [] => false,
        };
        // In a spreadsheet's row, the other cells may hold anything.
        let mut cells = line.cells.iter().take(2).filter(|_| line.cells.len() > 1);
        is_typed && entry.card().is_some() || cells.any(|cell| card_in(cell).is_some())
    }

    /// Whether a line is a card's name and no more.
    pub fn is_name(line: &TypedLine) -> bool {
        let entry = Entry::whole(line);
        entry.card().is_some() && entry.numbers.is_empty()
    }

    /// Whether there is a header row with a card under it.
    pub fn has_sheet(lines: &[TypedLine]) -> bool {
        (0..lines.len()).any(|at| {
            let (header, below) = (&lines[at], &lines[at + 1..]);
            Columns::read(header, below).is_some_and(|columns| {
                (below.iter()).any(|row| card_in(row.cell(columns.card)).is_some())
            })
        })
    }

    /// One row for every kind of card, in the usual order, as an editor lists them.
    pub fn every_row(&self) -> Vec<DeckRow> {
        let gather = |card: Card| {
            let rows = self.rows.iter().filter(|row| row.card.printed() == card);
            DeckRow {
                card,
                count: rows
                    .clone()
                    .fold(0, |sum, row| row.count.saturating_add(sum)),
                hands: rows
                    .max_by_key(|row| row.count)
                    .map_or(card.usual_hands(), |row| row.hands),
            }
        };
        Card::ALL.into_iter().map(gather).collect()
    }
}

impl fmt::Display for Decklist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", name_line(&self.name))?;
        for row in &self.rows {
            write!(f, "{} {}", row.count, row.card.printed().typed_name())?;
            if row.hands != row.card.usual_hands() {
                let label = if row.hands == 1 { "hand" } else { "hands" };
                write!(f, ", {} {label}", row.hands)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl From<&Reading> for Decklist {
    fn from(reading: &Reading) -> Decklist {
        let rows = reading.rows.iter().map(|row| DeckRow {
            card: row.card,
            count: row.count,
            hands: row.hands,
        });
        Decklist {
            name: reading.name.clone(),
            rows: rows.collect(),
        }
    }
}
