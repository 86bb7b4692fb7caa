//! A spreadsheet's header row, which says where a deck's cards, counts and hands are.

use super::naming::card_in;
use crate::rules::typed::{
    TypedLine, is_number,
    labels::{COUNT, NOTES, has_label, is_numbering},
};

pub const HANDS_LABELS: [&str; 2] = ["hands", "hand"];

const CARD_LABELS: [&str; 5] = ["name", "card", "cards", "item", "title"];

pub struct Columns {
    pub header: TypedLine,
    pub card: usize,
    /// Without one, each row is one card.
    pub count: Option<usize>,
    pub hands: Option<usize>,
}

impl Columns {
    /// None unless the line says where the cards are, and leaves no doubt about the counts.
    pub fn read(header: &TypedLine, below: &[TypedLine]) -> Option<Columns> {
        if !header.could_be_headings() || header.filled_cells().any(|it| card_in(it).is_some()) {
            return None;
        }
        let all = 0..header.cells.len();
        let labelled = |labels: &'static [&str]| {
            let all = all.clone();
            labels.iter().flat_map(move |label| {
                (all.clone()).filter(move |at| has_label(header.cell(*at), &[label]))
            })
        };
        let hands = labelled(&HANDS_LABELS).next();
        labelled(&CARD_LABELS).chain(labelled(&COUNT)).next()?;

        // "Card number", "Set name" and "Card type" are all labelled like the cards' own column.
        let cards_under = |at: &usize| {
            let rows = below.iter().take(40);
            rows.filter(|row| card_in(row.cell(*at)).is_some()).count()
        };
        let numbering = all.clone().filter(|at| is_numbering(header.cell(*at)));
        let count = labelled(&COUNT)
            .chain(numbering)
            .find(|at| Some(*at) != hands);
        let likely = labelled(&CARD_LABELS).filter(|at| Some(*at) != count);
        let mut likely: Vec<usize> = likely.collect();
        // With odd headings, a column of numbers may be the hands, so the rows are read as if typed.
        let may_be_hands = |at: usize| {
            let heading = header.cell(at);
            Some(at) != count
                && !has_label(heading, &NOTES)
                && !is_numbering(heading)
                && below.iter().any(|row| is_number(row.cell(at)))
        };
        if hands.is_some() || header.filled_cells().count() > 3 || !all.clone().any(may_be_hands) {
            likely.extend(
                all.clone()
                    .filter(|at| !header.cell(*at).is_empty() && cards_under(at) > 0),
            );
        }
        let card = likely.into_iter().rev().max_by_key(cards_under)?;
        let is_known = |at: usize| {
            let heading = header.cell(at);
            at == card || Some(at) == hands || heading.is_empty() || has_label(heading, &NOTES)
        };
        let has_counts = count.is_some_and(|at| {
            has_label(header.cell(at), &COUNT) || all.clone().all(|it| it == at || is_known(it))
        });
        let needs_none = header.title().is_none() || hands.is_some();
        (has_counts || needs_none && all.clone().all(is_known)).then(|| Columns {
            header: header.clone(),
            card,
            count,
            hands,
        })
    }

    /// False for a line that was typed among the rows.
    pub fn holds(&self, line: &TypedLine) -> bool {
        line.separator == self.header.separator
    }

    pub fn is_read(&self, column: usize) -> bool {
        [Some(self.card), self.count, self.hands].contains(&Some(column))
    }
}
