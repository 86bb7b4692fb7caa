//! A deck as typed or listed, which may not be playable yet.

use std::fmt;

use super::{
    heading::take_name,
    naming::{card_called, suggestion},
};
use crate::rules::{
    castaway::Card,
    typed::{
        self, Cause, Mistake, excerpt, is_digit, name_line, refuse_cells, whole_number,
        without_comment,
    },
};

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
        let mut lines = typed::lines(text)?;
        refuse_cells(&lines, |row| match row.starts_with(is_digit) {
            true => row.replacen(", ", "", 1),
            false => row.to_owned(),
        })?;
        let name = take_name(&mut lines)?.unwrap_or_else(|| "Untitled deck".into());
        let rows = (lines.iter())
            .map(|line| DeckRow::read(without_comment(&line.text)).map_err(|it| line.mistake(it)))
            .collect::<Result<_, _>>()?;
        let numbers = lines.iter().map(|line| line.number).collect();
        Ok((Decklist { name, rows }, numbers))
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

impl DeckRow {
    /// `2 Machete` or `2 Machete, 1 hand`.
    fn read(row: &str) -> Result<DeckRow, Cause> {
        let (counted, hands) = row.split_once(", ").unwrap_or((row, ""));
        let (count, name) = match counted.split_once(' ').unwrap_or((counted, "")) {
            (count, name) if count.contains(is_digit) => (count, name.trim()),
            _ => ("", counted),
        };
        let typed = excerpt(name, 40);
        let card = card_called(name).ok_or_else(|| match suggestion(name) {
            _ if name.is_empty() => Cause::NoCard,
            Some(meant) => Cause::MisspeltCard { typed, meant },
            None => Cause::UnknownCard { typed },
        })?;
        let count = match whole_number(count) {
            Some(count) => count,
            None if count.is_empty() => return Err(Cause::NoCount { card }),
            None => {
                let typed = excerpt(count, 20);
                return Err(Cause::NotACount { typed });
            }
        };
        let label = hands.to_ascii_lowercase();
        let number = label.strip_suffix("hands").or(label.strip_suffix("hand"));
        let hands = match whole_number(number.unwrap_or(&label).trim()) {
            Some(number) => number.try_into().unwrap_or(u8::MAX),
            None if hands.is_empty() => card.usual_hands(),
            None => {
                let typed = excerpt(hands, 20);
                return Err(Cause::NotHands { typed });
            }
        };
        Ok(DeckRow { card, count, hands })
    }

    /// Its line, with the card called `name`.
    pub fn line(self, name: &str) -> String {
        match (self.count, self.hands) {
            (count, hands) if hands == self.card.usual_hands() => format!("{count} {name}"),
            (count, 1) => format!("{count} {name}, 1 hand"),
            (count, hands) => format!("{count} {name}, {hands} hands"),
        }
    }
}

impl fmt::Display for DeckRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(self.card.printed().typed_name()))
    }
}

impl fmt::Display for Decklist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", name_line(&self.name))?;
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
