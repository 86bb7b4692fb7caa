//! A text as rows of cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::cell::{is_blank, is_failed_formula};
use crate::rules::typed::{Cause, Mistake, is_digit, tidied};

/// Those that are least often part of a cell's text come first.
pub const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// Three times what the longest map needs, with a row for each space and six columns. It keeps a
/// file of the shortest rows from holding up a phone.
const MOST_ROWS: usize = 2_000;
const MOST_CELLS: usize = 12_000;

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// A row that says something.
pub struct Row {
    /// The line that it starts on.
    pub line: usize,
    /// As it was typed, on one line.
    pub text: String,
    /// Trimmed and unquoted.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// The cells that say something, with their columns.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !is_blank(cell))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.placed().map(|(_, cell)| cell)
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub fn is_comment(&self) -> bool {
        self.first().starts_with(['#', '＃']) && !is_failed_formula(self.first())
    }

    pub fn joined(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}

/// Unless `has_cells`, each line is one cell.
pub fn rows(text: &str, has_cells: bool) -> Result<Vec<Row>, Mistake> {
    let text = tidied(text)?;
    let mut records = records(&text, has_cells);
    // A chat app's code fences, and Excel's note of its separator.
    let is_said =
        |text: &str| !(text.starts_with("```") || text.starts_with("sep=") && text.len() <= 6);
    records.retain(|(_, text)| is_said(text.trim().trim_start_matches('"')));
    // A sheet has one separator. Any other is part of a note or of a number.
    let users = |separator: &char| {
        let parts = |text: &str| text.split('"').step_by(2).any(|it| it.contains(*separator));
        (records
            .iter()
            .filter(|(_, text)| !text.starts_with("# ") && parts(text)))
        .count()
    };
    let separator = SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(users)
        .unwrap_or(',');
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let row = |(line, text): (usize, String)| Row {
        line,
        cells: match has_cells {
            true => cells(&mut reader, &without_decimal_zeros(&text)),
            false => vec![text.trim().to_owned()],
        },
        text: text.trim().to_owned(),
    };
    let (mut rows, mut said, mut filled) = (Vec::new(), 0, 0);
    for row in records
        .into_iter()
        .map(row)
        .filter(|row| !row.first().is_empty())
    {
        said += usize::from(!row.is_comment());
        filled += row.filled().count();
        if said > MOST_ROWS || filled > MOST_CELLS {
            return Err(Mistake::on(row.line, Cause::HugeSheet));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Each row's line and text. It goes on past its line only in a cell that is quoted as a spreadsheet
/// does it, so a quote that a typist left open swallows nothing.
fn records(text: &str, has_cells: bool) -> Vec<(usize, String)> {
    let lines: Vec<&str> = text.split('\n').collect();
    let is_uneven = |line: &&str| line.matches('"').count() % 2 == 1;
    let opens = |line: &str| {
        let line = line.replace("\"\"", "");
        let before = line
            .rsplit_once('"')
            .unwrap_or_default()
            .0
            .trim_end_matches(' ');
        !line.starts_with("# ") && (before.is_empty() || before.ends_with(SEPARATORS))
    };
    let closes = |line: &str| {
        let line = line.replace("\"\"", "");
        let after = line
            .split_once('"')
            .unwrap_or_default()
            .1
            .trim_start_matches(' ');
        after.is_empty() || after.starts_with(SEPARATORS)
    };
    let (mut records, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let (mut last, mut is_open) = (at, has_cells && is_uneven(&lines[at]) && opens(lines[at]));
        if is_open && let Some(ahead) = lines[at + 1..].iter().position(is_uneven) {
            is_open = closes(lines[at + 1 + ahead]);
            last += usize::from(is_open) * (1 + ahead);
        }
        let record = lines[at..=last].join(" ");
        // Curly quotes are part of a cell, unless they are what became of the straight ones.
        records.push(match record.contains('"') {
            true => (at + 1, record),
            false => (at + 1, record.replace(CURLY_QUOTES, "\"")),
        });
        at = last + 1;
    }
    records
}

/// `2,00` as `2`, where its comma could be taken for a separator.
fn without_decimal_zeros(text: &str) -> String {
    let mut pieces = text.split(",00");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if !kept.ends_with(is_digit) || piece.starts_with(is_digit) {
            kept += ",00";
        }
        kept += piece;
    }
    kept
}

fn cells(reader: &mut Reader, text: &str) -> Vec<String> {
    reader.reset();
    let (mut cells, mut rest) = (Vec::<String>::new(), text.as_bytes());
    let (mut buffer, mut is_in_title) = (vec![0; text.len() + 1], false);
    let after_titles = text.rsplit(']').next().unwrap_or_default().len();
    loop {
        // People put a space after a comma, even before a quote.
        rest = &rest[rest.iter().take_while(|byte| **byte == b' ').count()..];
        let (result, read, written) = reader.read_field(rest, &mut buffer);
        let cell = String::from_utf8_lossy(&buffer[..written]);
        // A chamber's title may have a comma in it.
        match cells.last_mut().filter(|_| is_in_title) {
            Some(title) => title.extend([&*cell]),
            None => cells.push(cell.to_string()),
        }
        is_in_title = cell
            .rfind(['[', ']'])
            .map_or(is_in_title, |at| cell[at..].starts_with('['))
            && rest.len() - read > after_titles;
        if !matches!(result, ReadFieldResult::Field { .. }) {
            return cells.iter().map(|cell| cell.trim().to_owned()).collect();
        }
        if let Some(title) = cells.last_mut().filter(|_| is_in_title) {
            title.extend([char::from(rest[read - 1]), ' ']);
        }
        rest = &rest[read..];
        if rest.iter().all(|byte| *byte == b' ') {
            cells.push(String::new());
            return cells.iter().map(|cell| cell.trim().to_owned()).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_cells(text: &str) -> Vec<String> {
        rows(text, true).unwrap().pop().unwrap().cells
    }

    #[test]
    fn only_a_spreadsheets_quotes_take_a_row_past_its_line() {
        let lines = |text| Vec::from_iter(rows(text, true).unwrap().iter().map(|row| row.line));
        assert_eq!(lines("a;\"b\r\n\r\n# c\"\r\nd"), [1, 4]);
        assert_eq!(lines("a,\"b\nc,5\" nail\nd"), [1, 2, 3]);
    }

    #[test]
    fn a_sheets_other_separators_are_part_of_its_cells() {
        for (text, cell) in [
            ("a;b\nc;2,50", "2,50"),
            ("a,b\nd,e\nc,old; bent", "old; bent"),
            ("c, \"x;\"\"y\"\"\"", "x;\"y\""),
            ("c,[Den, upper]", "[Den, upper]"),
            ("c,", ""),
        ] {
            assert_eq!(last_cells(text), ["c", cell]);
        }
    }
}
