//! What each column of a deck's sheet holds. A deck has one of each letter, which takes two hands,
//! so the letters' rows tell what a heading does not.

use std::collections::BTreeSet;

use super::entry::Entry;
use crate::importing::{
    cell::number,
    columns::Cells,
    guess::Meaning::{self, *},
    terms::Term,
};

pub fn guess(columns: &mut [Cells]) {
    let cards_in = |column: &Cells| {
        let cards = column.texts().filter(|it| Entry::of(it).card.is_some());
        (
            cards.count(),
            column.terms.has_any(&[Term::Card, Term::Name]),
        )
    };
    let Some(cards) = (0..columns.len())
        .rev()
        .max_by_key(|at| cards_in(&columns[*at]))
    else {
        return;
    };
    columns[cards].meaning = Card;
    let entries = columns[cards]
        .cells
        .iter()
        .map(|(row, cell)| (row.line, Entry::of(cell)));
    let (mut letters, mut is_counted) = (BTreeSet::new(), false);
    for (line, entry) in entries.filter(|(_, entry)| entry.card.is_some()) {
        is_counted |= !entry.numbers.is_empty();
        letters.extend(entry.card.filter(|card| card.is_letter()).map(|_| line));
    }
    let gives_letters = |column: &Cells, wanted: u32| {
        let cells = column
            .cells
            .iter()
            .filter(|(row, _)| letters.contains(&row.line));
        cells
            .filter_map(|(_, cell)| number(cell))
            .all(|it| it == wanted)
    };
    let is_bare = |it: &Cells| it.is_numeric() && !it.terms.has(Term::Notes) && !it.counts_rows();
    let speaks_of_hands = |it: &Cells| it.texts().any(|cell| !Entry::of(cell).hands.is_empty());

    choose(columns, Hands, |it| {
        it.terms.has(Term::Hands) || it.heading.is_empty() && speaks_of_hands(it)
    });
    let is_unheaded = columns.iter().all(|it| it.heading.is_empty());
    let _ = choose(columns, Count, |it| {
        it.terms.has(Term::Count) && !it.terms.has(Term::Notes)
    }) || is_counted
        || choose(columns, Count, |it| {
            is_bare(it) && gives_letters(it, 1) && (!letters.is_empty() || !is_unheaded)
        })
        || choose_first(columns, Count, |it| {
            is_bare(it) && !it.rises() && is_unheaded
        });
    let could_be_hands = |it: &Cells| {
        is_bare(it) && gives_letters(it, 2) && it.numbers.iter().all(|hands| *hands <= 3)
    };
    if !columns.iter().any(|it| it.meaning == Hands)
        && let Some(column) = columns
            .iter_mut()
            .find(|it| it.meaning == Skipped && could_be_hands(it))
    {
        (column.meaning, column.or) = (Hands, Some(Skipped).filter(|_| !is_unheaded));
    }
}

fn choose_first(columns: &mut [Cells], meaning: Meaning, fits: impl Fn(&Cells) -> bool) -> bool {
    let first = columns
        .iter_mut()
        .find(|it| it.meaning == Skipped && fits(it));
    first.map(|column| column.meaning = meaning).is_some()
}

/// Gives a meaning to the first column that fits. If another fits and differs, both are in doubt.
fn choose(columns: &mut [Cells], meaning: Meaning, fits: impl Fn(&Cells) -> bool) -> bool {
    let mut fitting = columns
        .iter_mut()
        .filter(|it| it.meaning == Skipped && fits(it));
    let Some(first) = fitting.next() else {
        return false;
    };
    first.meaning = meaning;
    for other in fitting.filter(|it| it.is_numeric() && it.numbers != first.numbers) {
        (first.or, other.or) = (Some(Skipped), Some(meaning));
    }
    true
}
