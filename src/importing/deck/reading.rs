//! Telling a deck's cards from its sections and totals, and writing each as a plain line.

use super::{entry::Entry, guessing::guess};
use crate::{
    importing::{
        cell::{is_failed_formula, number, required_number},
        columns::{Cells, Meanings},
        draft::{Draft, label},
        grid::Row,
        guess::Meaning,
        list::unmarked,
        outline::{Outline, Shape},
        terms::{Term, Terms},
    },
    rules::{
        castaway::{Card, DeckRow},
        typed::{Cause, is_digit},
    },
};

const SHAPE: Shape = Shape {
    headings: &[
        Term::Card,
        Term::Name,
        Term::Count,
        Term::Hands,
        Term::Notes,
        Term::Numbering,
    ],
    holds: |row| {
        let is_count = |cell: &str| {
            cell.split(' ')
                .next()
                .and_then(number)
                .is_some_and(|it| it < 1000)
        };
        let is_section = Terms::exactly(row.first()).has(Term::Section);
        is_section
            || row
                .filled()
                .any(|cell| is_count(cell) || Entry::of(cell).card.is_some())
    },
    is_map: false,
};

pub fn read(rows: &[Row], draft: &mut Draft) {
    let outline = Outline::of(rows, &SHAPE, draft);
    let rows = &outline.body;
    let meanings = outline.is_sheet().then(|| {
        let mut columns = Cells::all(&outline);
        guess(&mut columns);
        Meanings::settle(columns, &outline, draft)
    });
    let entries: Vec<Entry> = match &meanings {
        Some(meanings) => rows.iter().map(|row| in_columns(row, meanings)).collect(),
        None => unmarked(rows).iter().map(|text| Entry::of(text)).collect(),
    };
    let mut counted: Vec<Card> = Vec::new();
    for card in entries
        .iter()
        .filter(|it| !it.numbers.is_empty())
        .filter_map(|it| it.card)
    {
        counted.extend((!counted.contains(&card)).then_some(card));
    }
    let is_letter = |entry: &&Entry| entry.card.is_some_and(Card::is_letter);
    let mut deck = Listing {
        hands_come_first: entries
            .iter()
            .find(is_letter)
            .is_some_and(|it| it.numbers == ["2", "1"]),
        is_sheet: meanings.is_some(),
        counted,
        sums: [0; 2],
    };
    for (row, entry) in rows.iter().zip(&entries) {
        if deck.is_aside(row, entry) {
            deck.sums[1] = 0;
            draft.skip_row(row);
            continue;
        }
        let unread = meanings
            .as_ref()
            .map_or(Ok(()), |it| leave_out(row, entry, it, draft));
        match unread.and_then(|()| deck.line(row, entry)) {
            Ok(line) => draft.write(row.line, line),
            Err(cause) => draft.refuse(row, cause),
        }
    }
}

fn in_columns(row: &Row, meanings: &Meanings) -> Entry {
    // A line that was typed among the rows.
    if row.cells.len() == 1 {
        return Entry::of(row.first());
    }
    let under = |meaning| {
        row.placed()
            .filter(move |(at, _)| meanings.of(*at) == meaning)
            .map(|(_, cell)| cell)
    };
    let mut entry = Entry::of(&under(Meaning::Card).collect::<Vec<_>>().join(" "));
    // A cell that is no number is kept whole, to be quoted in its refusal.
    let numbers = |cell: &str| match Entry::of(cell) {
        found if found.name.is_empty() && found.has_numbers() => {
            [found.numbers, found.hands].concat()
        }
        _ => vec![cell.to_owned()],
    };
    let counts: Vec<String> = under(Meaning::Count).flat_map(numbers).collect();
    entry.numbers.splice(0..0, counts);
    for cell in under(Meaning::Hands).filter(|cell| *cell != "#N/A") {
        match Terms::exactly(cell).has(Term::No) {
            true => entry.hands.push("0".into()),
            false if entry.card.is_some_and(Card::is_event) && !cell.contains(is_digit) => {}
            false => entry.hands.extend(numbers(cell)),
        }
    }
    entry
}

/// Notes a row's skipped cells. With no heading to say that one is a note, a card in it is a mistake.
fn leave_out(
    row: &Row,
    entry: &Entry,
    meanings: &Meanings,
    draft: &mut Draft,
) -> Result<(), Cause> {
    for (at, cell) in row
        .placed()
        .filter(|(at, _)| row.cells.len() > 1 && meanings.of(*at) == Meaning::Skipped)
    {
        let is_unexplained = !draft.choices.columns.contains_key(&at) && !meanings.is_headed(at);
        if is_unexplained
            && Entry::of(cell)
                .card
                .is_some_and(|card| Some(card) != entry.card)
        {
            return Err(Cause::SeveralCards);
        }
        meanings.skip(at, cell, draft);
    }
    Ok(())
}

struct Listing {
    is_sheet: bool,
    hands_come_first: bool,
    /// The cards that have a count somewhere. With none, each row is one card.
    counted: Vec<Card>,
    /// Of all the counts so far, and of those in this section.
    sums: [u32; 2],
}

impl Listing {
    /// Whether a row is a total, a section's heading or a remark.
    fn is_aside(&self, row: &Row, entry: &Entry) -> bool {
        let is_marked = row.first().ends_with([':', ']', '=', '-', '*']);
        if let Some(card) = entry.card {
            // "FOOD", above the rows for Food and Raw Food.
            let stands_out = !row.is_wide() && (self.is_sheet || is_marked);
            return stands_out && !entry.has_numbers() && self.counted.contains(&card);
        }
        let count = entry.numbers.first().and_then(|count| number(count));
        let is_total = row
            .filled()
            .any(|cell| Terms::within(cell).has(Term::Total))
            || entry.name.is_empty()
                && self.is_sheet
                && count.is_some_and(|it| it > 1 && self.sums.contains(&it));
        let is_shouted =
            entry.name.contains(char::is_uppercase) && !entry.name.contains(char::is_lowercase);
        let is_remark = || match entry.has_numbers() {
            true => {
                self.is_sheet
                    && !row.is_wide()
                    && !row.first().starts_with(is_digit)
                    && !entry.name.is_empty()
            }
            false => is_marked || is_shouted || !self.counted.is_empty(),
        };
        is_total
            || Terms::exactly(&entry.name).has(Term::Section)
            || is_remark() && !row.filled().any(is_failed_formula) && !entry.is_near_a_card()
    }

    /// A card that we do not know is written as it is, for the rules to refuse.
    fn line(&mut self, row: &Row, entry: &Entry) -> Result<String, Cause> {
        let Some(card) = entry.card else {
            return match row.filled().find(|cell| is_failed_formula(cell)) {
                Some(cell) => Err(Cause::FailedFormula { typed: label(cell) }),
                None => Ok(format!(
                    "{} {}",
                    entry.numbers.first().and_then(|it| number(it)).unwrap_or(1),
                    entry.name
                )),
            };
        };
        let is_one = self.counted.is_empty() || card.is_letter() && !self.is_sheet;
        let (count, hands) = match (&entry.numbers[..], &entry.hands[..]) {
            ([], [] | [_]) if is_one => ("1", entry.hands.first()),
            ([], _) => return Err(Cause::NoCount { card }),
            ([count], []) => (&**count, None),
            ([count, hands], []) if hands == "0" && row.text.contains(&format!("{count},0")) => {
                return Err(Cause::DecimalOrHands { card });
            }
            ([hands, count], []) if self.hands_come_first => (&**count, Some(hands)),
            ([count], [hands]) | ([count, hands], []) => (&**count, Some(hands)),
            _ => return Err(Cause::TooManyNumbers { card }),
        };
        let count = required_number(count, |typed| Cause::NotACount { typed })?;
        let hands = hands.map(|hands| required_number(hands, |typed| Cause::NotHands { typed }));
        let hands = hands
            .transpose()?
            .map_or(card.usual_hands(), |it| it.try_into().unwrap_or(u8::MAX));
        self.sums = self.sums.map(|sum| sum.saturating_add(count));
        Ok(DeckRow { card, count, hands }.line(&entry.name))
    }
}
