//! Telling a deck's cards from its titles, header rows, sections and totals.

use super::{
    columns::{Columns, HANDS_LABELS},
    entry::Entry,
    heading::Heading,
    naming::{card_called, card_in, suggestion},
};
use crate::rules::{
    castaway::Card,
    typed::{
        Cause, Mistake, Skipped, TypedLine, is_digit, is_number,
        labels::{COUNT, has_label, is_total},
        lines_and_comments, squeezed, whole_number,
    },
};

/// What people call the parts of a deck.
const SECTIONS: [&str; 6] = ["letters", "events", "items", "tools", "supplies", "hazards"];

/// A card's row, and where it was typed.
pub struct Listed {
    pub card: Card,
    pub count: u32,
    pub hands: u8,
    pub line: TypedLine,
}

pub struct Reading {
    pub name: String,
    pub rows: Vec<Listed>,
    /// False if each row is one card.
    pub has_counts: bool,
    pub skipped: Skipped,
}

/// A line that is neither the name nor a header row.
struct Row<'a> {
    entry: Entry<'a>,
    /// The header row above it.
    header: Option<&'a TypedLine>,
    /// Whether it is under a heading that promises a count.
    needs_count: bool,
    hands_come_first: bool,
}

impl Reading {
    pub fn of(text: &str) -> Result<Reading, Mistake> {
        let lines = lines_and_comments(text)?;
        let (mut heading, mut skipped) = (Heading::default(), Skipped::default());
        let mut rows = rows(&lines, &mut heading, &mut skipped)?;
        drop_row_numbers(&mut rows, &mut skipped);
        let is_counted = |row: &Row| {
            row.entry.card().is_some() && (row.needs_count || !row.entry.numbers.is_empty())
        };
        let has_counts = rows.iter().any(is_counted);
        let mut listed: Vec<Listed> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let line = row.entry.line;
            if listed.is_empty() && row.is_title(index == 0) {
                heading.take_title(line);
            } else if row.is_total(&listed) || row.is_section(&rows, has_counts) {
                skipped.row(line);
            } else {
                listed.push(row.read(has_counts)?);
                for at in &row.entry.unread {
                    let label = row.header.map(|header| header.cell(*at));
                    let label = label.filter(|label| !label.is_empty());
                    skipped.column(*at, label.unwrap_or(line.cell(*at)));
                }
            }
        }
        Ok(Reading {
            name: heading.name_or("Untitled deck", &mut skipped),
            has_counts: has_counts || listed.is_empty(),
            rows: listed,
            skipped,
        })
    }
}

fn rows<'a>(
    lines: &'a [TypedLine],
    heading: &mut Heading,
    skipped: &mut Skipped,
) -> Result<Vec<Row<'a>>, Mistake> {
    let has_numbers = columns_with_numbers(lines);
    let (mut rows, mut header) = (Vec::<Row>::new(), None);
    let (mut columns, mut hands_come_first) = (None::<Columns>, false);
    for (index, line) in lines.iter().enumerate() {
        let sheet = columns.as_ref().filter(|columns| columns.holds(line));
        // Within a sheet, a long note may happen to speak of cards and counts.
        let is_terse = || line.filled_cells().all(|cell| cell.split(' ').count() < 5);
        if heading.take_name(line)? {
            continue;
        }
        let new =
            Columns::read(line, &lines[index + 1..]).filter(|_| sheet.is_none() || is_terse());
        if new.is_none() && line.is_comment() {
            if sheet.is_some() && line.filled_cells().any(|cell| card_in(cell).is_some()) {
                skipped.row(line);
            }
            continue;
        }
        let entry = match sheet {
            Some(columns) => Entry::in_columns(line, columns),
            None => Entry::without_header(line, &has_numbers),
        };
        let order = column_order(&entry);
        if new.is_none() && order.is_none() {
            rows.push(Row {
                entry,
                header,
                needs_count: sheet.is_some_and(|columns| columns.count.is_some()),
                hands_come_first,
            });
            continue;
        }
        // Whatever comes above the first header row is a title, unless it lists cards.
        if header.is_none() && !rows.iter().any(Row::is_meant_for_a_card) {
            (rows.drain(..)).for_each(|row| heading.take_title(row.entry.line));
        }
        hands_come_first = new.is_none() && order == Some(true);
        (columns, header) = (new, Some(line));
    }
    Ok(rows)
}

fn columns_with_numbers(lines: &[TypedLine]) -> Vec<bool> {
    let mut found = Vec::new();
    for line in lines.iter().filter(|line| !line.is_comment()) {
        found.resize(found.len().max(line.cells.len()), false);
        for (found, cell) in found.iter_mut().zip(&line.cells) {
            *found |= is_number(cell);
        }
    }
    found
}

/// If this line labels a count, whether it labels hands before that.
fn column_order(entry: &Entry) -> Option<bool> {
    let place = |labels: &[&str]| entry.words.iter().position(|word| has_label(word, labels));
    let count = place(&COUNT).filter(|_| entry.numbers.is_empty())?;
    Some(place(&HANDS_LABELS).is_some_and(|hands| hands < count))
}

/// Numbers that rise down the page cannot be counts, as a deck has one of each letter.
fn drop_row_numbers(rows: &mut [Row], skipped: &mut Skipped) {
    let place = |row: &Row| {
        row.entry.numbering?;
        Some((row.entry.card()?, whole_number(row.entry.numbers.first()?)?))
    };
    let places: Vec<(Card, u32)> = rows.iter().filter_map(place).collect();
    let mut letters: Vec<u32> = (places.iter())
        .filter_map(|(card, number)| card.is_letter().then_some(*number))
        .collect();
    letters.dedup();
    if letters.len() < 3 || !places.is_sorted_by_key(|(_, number)| *number) {
        return;
    }
    for row in rows.iter_mut().filter(|row| !row.entry.numbers.is_empty()) {
        if let Some(at) = row.entry.numbering {
            let number = row.entry.numbers.remove(0);
            skipped.column(at, row.header.map_or(&number, |header| header.cell(at)));
            row.needs_count = false;
        }
    }
}

impl Row<'_> {
    fn is_meant_for_a_card(&self) -> bool {
        let entry = &self.entry;
        entry.card().is_some() || entry.has_numbers() && suggestion(&entry.name()).is_some()
    }

    fn is_named_as_a_section(&self) -> bool {
        SECTIONS.contains(&&*squeezed(&self.entry.name()))
    }

    /// A title may hold a number ("Deck 2") only at the very top, and not where a count would be.
    fn is_title(&self, at_the_top: bool) -> bool {
        let entry = &self.entry;
        let has_count = (entry.line.filled_cells()).any(|cell| cell.starts_with(is_digit));
        self.header.is_none()
            && !self.is_meant_for_a_card()
            && !self.is_named_as_a_section()
            && (!entry.has_numbers() || at_the_top && !has_count)
    }

    /// A total is called one, or else names no card and adds up the rows above it.
    fn is_total(&self, above: &[Listed]) -> bool {
        let entry = &self.entry;
        let mut sums = above.iter().rev().scan(0, |sum: &mut u32, row| {
            *sum = sum.saturating_add(row.count);
            Some(*sum)
        });
        let count = entry.numbers.first().and_then(|count| whole_number(count));
        match entry.words.is_empty() {
            true => {
                entry.line.filled_cells().any(is_total)
                    || self.needs_count
                        && sums.nth(1).is_some_and(|sum| {
                            Some(sum) == count || sums.any(|sum| Some(sum) == count)
                        })
            }
            false => entry.words.iter().any(|word| is_total(word)),
        }
    }

    /// Whether this is a heading or a remark among the cards.
    fn is_section(&self, rows: &[Row], has_counts: bool) -> bool {
        let (entry, name) = (&self.entry, self.entry.name());
        let is_alone = entry.line.filled_cells().count() == 1;
        if let Some(card) = entry.card() {
            // "FOOD", above the rows for Food and Raw Food.
            let is_listed = |row: &Row| row.entry.card() == Some(card) && row.entry.has_numbers();
            let stands_out = self.needs_count || is_marked(entry.line);
            return stands_out && is_alone && !entry.has_numbers() && rows.iter().any(is_listed);
        }
        let is_near_a_card = suggestion(&name).is_some()
            || entry
                .words
                .iter()
                .any(|word| word.len() > 1 && card_called(word).is_some());
        let is_remark = self.needs_count && is_alone && !name.is_empty() && !is_near_a_card;
        if self.is_named_as_a_section() {
            true
        } else if !entry.numbers.is_empty() {
            is_remark
                && !entry
                    .line
                    .text
                    .trim_start_matches(['\t', ',', ';', '"'])
                    .starts_with(is_digit)
        } else if self.needs_count {
            is_alone || suggestion(&name).is_none()
        } else {
            let is_plain_heading = has_counts && !is_near_a_card;
            let is_shouted = name == name.to_uppercase() && (has_counts || !is_near_a_card);
            entry.hands.is_empty() && (is_marked(entry.line) || is_plain_heading || is_shouted)
        }
    }

    fn read(&self, has_counts: bool) -> Result<Listed, Mistake> {
        let (entry, one) = (&self.entry, &"1".to_owned());
        let card = entry.sound_card()?;
        let is_one = !has_counts || card.is_letter() && !self.needs_count;
        let (count, hands) = match (&entry.numbers[..], &entry.hands[..]) {
            ([], [] | [_]) if is_one => (one, entry.hands.first()),
            ([], _) => return Err(entry.line.mistake(Cause::NoCount { card })),
            ([count], []) => (count, None),
            ([hands, count], []) if self.hands_come_first => (count, Some(hands)),
            ([count], [hands]) | ([count, hands], []) => (count, Some(hands)),
            _ => return Err(entry.line.mistake(Cause::TooManyNumbers { card })),
        };
        let hands = hands.map(|hands| entry.number(hands)).transpose()?;
        Ok(Listed {
            card,
            count: entry.number(count)?,
            hands: hands.map_or(card.usual_hands(), |it| it.try_into().unwrap_or(u8::MAX)),
            line: entry.line.clone(),
        })
    }
}

/// "Items:", "[Items]" or "== Items ==".
fn is_marked(line: &TypedLine) -> bool {
    let first = line.filled_cells().next().unwrap_or_default();
    first.ends_with([':', ']', '=', '-', '*'])
}
