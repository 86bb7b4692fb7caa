//! What each column of a map's spreadsheet holds.

use crate::rules::typed::{
    TypedLine, is_number,
    labels::{COUNT, NOTES, has_label, is_numbering, is_total},
    whole_number,
};

const SPACES: [&str; 11] = [
    "spaces", "space", "blanks", "blank", "gap", "gaps", "stones", "length", "steps", "before",
    "after",
];
const WORDS: [&str; 6] = ["word", "words", "item", "items", "scenery", "black"];
const CHAMBERS: [&str; 5] = ["chamber", "chambers", "room", "section", "area"];
const INKS: [&str; 5] = ["ink", "colour", "color", "type", "kind"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Track,
    Spaces,
    Words,
    PinkWords,
    Chamber,
    Ink,
    /// Only numbers the rows.
    Numbering,
    Notes,
    /// Has a heading that we do not know.
    Unknown,
    /// Has no heading.
    Bare,
}

impl Column {
    fn headed(heading: &str) -> Column {
        let has = |labels: &[&str]| has_label(heading, labels);
        match heading {
            "" => Column::Bare,
            _ if has(&NOTES) => Column::Notes,
            _ if has(&["track"]) => Column::Track,
            _ if has(&INKS) || has(&["pink"]) && heading.ends_with('?') => Column::Ink,
            _ if has(&["pink"]) && !has(&["black"]) => Column::PinkWords,
            _ if has(&SPACES) => Column::Spaces,
            _ if has(&WORDS) => Column::Words,
            _ if has(&CHAMBERS) => Column::Chamber,
            _ if is_numbering(heading) => Column::Numbering,
            _ if has(&COUNT) => Column::Spaces,
            _ => Column::Unknown,
        }
    }

    fn is_track(self) -> bool {
        use Column::*;
        matches!(self, Track | Spaces | Words | PinkWords)
    }

    /// What each column holds, if `line` is a header row.
    pub fn all(line: &TypedLine, below: &[TypedLine]) -> Option<Vec<Column>> {
        if !is_plain_words(line) {
            return None;
        }
        let mut columns: Vec<Column> = line.cells.iter().map(|it| Column::headed(it)).collect();
        let count = |wanted: fn(Column) -> bool| columns.iter().filter(|it| wanted(**it)).count();
        let known = count(|column| !matches!(column, Column::Unknown | Column::Bare));
        let is_headings = known > 1 || is_above_a_table(line, below);
        if !(line.could_be_headings() && count(Column::is_track) > 0 && is_headings) {
            return None;
        }
        let width = below.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        columns.resize(width.max(columns.len()), Column::Bare);
        for (at, column) in columns.iter_mut().enumerate() {
            if matches!(column, Column::Spaces | Column::Unknown | Column::Bare)
                && numbers_rows(below, at, 5)
            {
                *column = Column::Numbering;
            }
        }
        // The numbers must be somewhere.
        for at in 0..columns.len() {
            let is_spare = match columns[at] {
                Column::Numbering => !numbers_rows(below, at, 3),
                Column::Unknown => below.iter().any(|row| is_number(row.cell(at))),
                _ => false,
            };
            if is_spare
                && !columns
                    .iter()
                    .any(|it| matches!(it, Column::Spaces | Column::Track))
            {
                columns[at] = Column::Spaces;
            }
        }
        if !columns
            .iter()
            .any(|it| matches!(it, Column::Words | Column::PinkWords | Column::Track))
            && let Some(words) = columns.iter_mut().find(|it| **it == Column::Unknown)
        {
            *words = Column::Words;
        }
        if runs_on(&columns, below) {
            for column in &mut columns {
                if matches!(
                    column,
                    Column::Spaces | Column::Words | Column::Chamber | Column::Bare
                ) {
                    *column = Column::Track;
                }
            }
        }
        Some(columns)
    }

    /// What the columns of a sheet with no header row hold, where some are plainly not track.
    pub fn guessed(rows: &[&TypedLine]) -> Option<Vec<Column>> {
        let wide: Vec<TypedLine> = (rows.iter().filter(|row| row.filled_cells().count() > 1))
            .map(|row| (*row).clone())
            .collect();
        let mut columns = vec![Column::Track; wide.iter().map(|row| row.cells.len()).max()?];
        let counts_next = |row: &TypedLine| is_number(row.cell(1)) || row.cell(1).starts_with('[');
        if numbers_rows(&wide, 0, 3) && wide.iter().all(counts_next) {
            columns[0] = Column::Numbering;
        }
        // No track ends on a word, so a later column of words down to the last row is notes.
        let last = wide.last()?;
        for at in (2..columns.len())
            .rev()
            .take_while(|at| !is_number(last.cell(*at)))
        {
            let is_note =
                |row: &TypedLine| !row.cell(at).is_empty() && !has_track_marks(row.cell(at));
            let ends_track = rows.last().is_some_and(|row| row.number == last.number)
                || last.cell(at - 1).is_empty();
            if ends_track && wide.len() > 1 && wide.iter().all(is_note) {
                columns[at] = Column::Notes;
            }
        }
        columns
            .iter()
            .any(|it| *it != Column::Track)
            .then_some(columns)
    }
}

/// Whether the track runs from cell to cell with no regard for the headings.
fn runs_on(columns: &[Column], below: &[TypedLine]) -> bool {
    let is_row = |row: &&TypedLine| {
        let is_key = row
            .filled_cells()
            .next()
            .is_some_and(|cell| cell.contains(':') && !cell.starts_with('['));
        let is_sum = row.filled_cells().any(is_total) && row.filled_cells().count() < 3;
        row.separator.is_some()
            && !row.is_comment()
            && !is_key
            && row.labelled("par").is_none()
            && !is_sum
    };
    let is_blanks = |cell: &str| is_number(cell) || cell.starts_with('_');
    let has_spaces = columns.contains(&Column::Spaces);
    let is_astray = |(column, cell): (&Column, &String)| match column {
        Column::Words => has_spaces && is_blanks(cell),
        Column::Spaces => cell.starts_with('*'),
        Column::Bare => is_blanks(cell) || cell.starts_with(['*', '[']),
        Column::Chamber => cell.starts_with('*') || !has_spaces && is_blanks(cell),
        _ => false,
    };
    let mut rows = below.iter().filter(is_row);
    rows.any(|row| columns.iter().zip(&row.cells).any(is_astray))
}

/// Whether a line is only the likes of "Track" or "Spaces Word", in one cell.
pub fn is_lone_heading(line: &TypedLine) -> bool {
    let labels = ["track", "spaces", "word", "words", "chamber", "notes"];
    let words: Vec<&str> = line
        .filled_cells()
        .flat_map(str::split_whitespace)
        .collect();
    is_plain_words(line)
        && words.iter().all(|word| has_label(word, &labels))
        && (words.len() > 1
            || has_label(words[0], &labels[..2]) && words[0].starts_with(char::is_uppercase))
}

pub fn has_track_marks(text: &str) -> bool {
    text.contains(['[', '*'])
        || text.starts_with(|c: char| c.is_numeric() || c == '_')
        || text.contains(" _")
}

pub fn is_plain_words(line: &TypedLine) -> bool {
    line.filled_cells().next().is_some() && !line.filled_cells().any(has_track_marks)
}

/// Whether one of a line's words has nothing but numbers under it.
pub fn is_above_a_table(line: &TypedLine, below: &[TypedLine]) -> bool {
    let is_row =
        |row: &&TypedLine| row.separator == line.separator && !row.text.contains([':', '[', '#']);
    let rows = below.iter().filter(is_row);
    let has_numbers = |at: usize| {
        let cells = rows
            .clone()
            .map(move |row| row.cell(at))
            .filter(|cell| !cell.is_empty());
        !line.cell(at).is_empty() && cells.clone().count() > 1 && cells.clone().all(is_number)
    };
    line.could_be_headings() && (0..line.cells.len()).any(has_numbers)
}

/// Whether a column counts 1, 2, 3 for at least so many rows, and has no other number.
fn numbers_rows(rows: &[TypedLine], at: usize, least: usize) -> bool {
    let numbers: Vec<u32> = rows
        .iter()
        .filter_map(|row| whole_number(row.cell(at)))
        .collect();
    numbers.len() >= least
        && numbers[0] <= 1
        && numbers
            .windows(2)
            .all(|it| it[1].checked_sub(it[0]) == Some(1))
}
