//! What each column of a map's sheet holds.

use crate::{
    importing::{
        cell::is_number,
        columns::Cells,
        guess::Meaning::{self, *},
        outline::Outline,
        terms::{Term, Terms},
    },
    rules::leftovers,
};

pub const WORDS: [Meaning; 2] = [Words, PinkWords];

/// What a cell says of its row's word, if we know.
pub fn ink(cell: &str) -> Option<leftovers::Ink> {
    let terms = Terms::exactly(cell);
    let pink = terms
        .has_any(&[Term::Pink, Term::Yes])
        .then_some(leftovers::Ink::Pink);
    pink.or(terms
        .has_any(&[Term::Black, Term::No])
        .then_some(leftovers::Ink::Black))
}

/// Whether a column has numbers whose heading does not say how they place the words.
type IsVague = bool;

pub fn guess(columns: &mut [Cells], outline: &Outline) {
    let mut vague = Vec::new();
    let known: Vec<_> = columns.iter().map(headed).collect();
    let is_headed = |wanted: &[Meaning]| known.iter().flatten().any(|(it, _)| wanted.contains(it));
    let mut has_words = is_headed(&[Words, PinkWords, Track]);
    let counts_spaces = |(column, known): (&Cells, &Option<(Meaning, IsVague)>)| match known {
        Some((meaning, is_vague)) => {
            [SpacesBefore, SpacesAfter, Track].contains(meaning)
                && !(*is_vague && column.counts_rows())
        }
        None => outline.header.is_none() && column.is_numeric() && !column.counts_rows(),
    };
    let has_spaces = columns.iter().zip(&known).any(counts_spaces);
    let last_numbers = columns
        .iter()
        .rposition(|column| !column.numbers.is_empty());
    let last_row = outline.body.last().map(|row| row.line);
    for (at, column) in columns.iter_mut().enumerate() {
        let reaches_the_end = column.cells.last().map(|(row, _)| row.line) == last_row;
        let is_ink = |cell| Terms::exactly(cell).has_any(&[Term::Pink, Term::Black]);
        let (meaning, is_vague) = match known[at] {
            Some(known) => known,
            None if column.cells.is_empty() => (Skipped, false),
            None if outline.header.is_none() && is_mixed(column) => (Track, false),
            None if column.is_numeric() && (!has_spaces || outline.header.is_none()) => {
                (SpacesBefore, true)
            }
            None if has_words && column.texts().all(is_ink) => (Ink, false),
            None if outline.header.is_some() => (
                if has_words || column.is_numeric() {
                    Skipped
                } else {
                    Words
                },
                false,
            ),
            // No track ends on a word, so these are notes, or else more of a list.
            None if has_words && Some(at) > last_numbers && reaches_the_end => {
                column.or = Some(Words).filter(|_| !has_spaces);
                (Skipped, false)
            }
            None => (Words, false),
        };
        has_words |= WORDS.contains(&meaning);
        column.meaning = meaning;
        if is_vague {
            vague.push(at);
        }
    }
    if outline.header.is_some() && runs_on(columns, has_spaces) {
        let is_track = |it: &&mut Cells| it.meaning != Skipped || it.heading.is_empty();
        return (columns.iter_mut().filter(is_track)).for_each(|it| it.meaning = Track);
    }

    let words = Printed::of(columns.iter().filter(|it| WORDS.contains(&it.meaning)));
    for at in vague {
        place_numbers(&mut columns[at], &words, has_spaces);
    }
}

/// Whether a column has both words and numbers, or chambers' titles.
fn is_mixed(column: &Cells) -> bool {
    (1..column.cells.len()).contains(&column.numbers.len())
        || column.texts().any(|cell| cell.contains('['))
}

fn headed(column: &Cells) -> Option<(Meaning, IsVague)> {
    let has = |term| column.terms.has(term);
    let is_numeric = column.is_numeric();
    Some(match () {
        _ if has(Term::Notes) => (Skipped, false),
        _ if has(Term::Track) => (Track, false),
        _ if has(Term::Ink) || has(Term::Pink) && column.heading.ends_with('?') => (Ink, false),
        _ if has(Term::Position) => (Position, true),
        _ if has(Term::Before) && is_numeric => (SpacesBefore, false),
        _ if has(Term::After) && is_numeric => (SpacesAfter, false),
        _ if has(Term::Spaces) => (SpacesBefore, true),
        _ if has(Term::Numbering) && is_numeric && column.rises() => (Position, true),
        _ if has(Term::Pink)
            && !has(Term::Black)
            && !Terms::exactly(column.heading).has(Term::Word) =>
        {
            (PinkWords, false)
        }
        _ if has(Term::Word) || has(Term::Black) => (Words, false),
        _ if has(Term::Chamber) => (Chamber, false),
        _ if has(Term::Count) => (SpacesBefore, true),
        _ => return None,
    })
}

/// Whether the track runs from cell to cell with no regard for the headings.
fn runs_on(columns: &[Cells], has_spaces: bool) -> bool {
    columns.iter().any(|column| match column.meaning {
        Words => has_spaces && column.texts().any(is_number),
        SpacesBefore | Chamber => column.texts().any(|cell| cell.starts_with('*')),
        Skipped => {
            column.heading.is_empty()
                && !column.counts_rows()
                && column
                    .texts()
                    .any(|it| is_number(it) || it.starts_with(['*', '[', '_']))
        }
        _ => false,
    })
}

/// Where a sheet's words are.
struct Printed {
    last_column: Option<usize>,
    /// The lines of the first and the last.
    lines: (usize, usize),
    count: usize,
}

impl Printed {
    fn of<'a>(columns: impl Iterator<Item = &'a Cells<'a>> + Clone) -> Self {
        let lines = columns
            .clone()
            .flat_map(|it| &it.cells)
            .map(|(row, _)| row.line);
        Printed {
            last_column: columns.map(|it| it.index).max(),
            lines: (
                lines.clone().min().unwrap_or(0),
                lines.clone().max().unwrap_or(0),
            ),
            count: lines.count(),
        }
    }
}

/// Numbers may count blank spaces before or after a word, give its space, or only number the rows.
fn place_numbers(column: &mut Cells, words: &Printed, has_spaces: bool) {
    let mut lines = column.cells.iter().map(|(row, _)| row.line);
    let (first, last) = (lines.next(), lines.next_back());
    let is_position = column.meaning == Position;
    let side = if words.last_column < Some(column.index) && words.count > 0 {
        SpacesAfter
    } else {
        SpacesBefore
    };
    let is_explained =
        column.heading.is_empty() || column.terms.has_any(&[Term::Spaces, Term::Count]);
    let is_long_enough = column.numbers.last() >= Some(&(*leftovers::SPACES.start() as u32));
    (column.meaning, column.or) = match column.counts_rows() {
        true if has_spaces || words.count >= column.numbers.len() => (Skipped, None),
        true if 2 * words.count < column.numbers.len() => (Position, None),
        _ if is_position && has_spaces => (Skipped, None),
        _ if column.terms.has(Term::Position) => (Position, None),
        _ if column.rises() && is_long_enough => (side, Some(Position)),
        // With a word on every row it may be a list, and these its scores or page numbers.
        _ if !is_explained && words.count >= column.numbers.len() => (side, Some(Skipped)),
        // A last row of spaces alone is what a sheet needs if each row's spaces come first.
        _ if side == SpacesAfter && first >= Some(words.lines.0) && last > Some(words.lines.1) => {
            (side, Some(SpacesBefore))
        }
        _ => (side, None),
    };
}
