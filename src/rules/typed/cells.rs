//! A spreadsheet's cells, as `csv-core` reads them.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// What separates cells. Those that are least often part of a cell's text come first.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

thread_local! {
    /// Building one costs far more than reading a row.
    static READERS: RefCell<[Reader; 3]> = RefCell::new(
        SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator as u8).build()),
    );
}

/// The first row of some text.
pub struct Record {
    pub cells: Vec<String>,
    /// In bytes, less the line break at its end.
    pub length: usize,
    /// Whether its quotes are as a spreadsheet writes them, and so not a typist's own.
    pub is_regular: bool,
}

impl Record {
    pub fn read(text: &str, separator: char) -> Record {
        let which = SEPARATORS.iter().position(|known| *known == separator);
        READERS.with_borrow_mut(|readers| {
            let reader = &mut readers[which.unwrap_or_default()];
            reader.reset();
            Record::read_with(reader, text, separator)
        })
    }

    fn read_with(reader: &mut Reader, text: &str, separator: char) -> Record {
        let (mut cells, mut is_regular, mut rest) = (Vec::new(), true, text);
        loop {
            // People put a space after a comma, even before a quote.
            let start = rest.trim_start_matches(' ');
            let (cell, used, is_last) = read_cell(reader, start.as_bytes());
            rest = &start[used..];
            let typed = &start[..used];
            let typed = typed.strip_suffix([separator, '\n']).unwrap_or(typed);
            is_regular &= !typed.contains('"')
                || typed.trim_end() == format!("\"{}\"", cell.trim_end().replace('"', "\"\""))
                || typed == format!("\"{}\"", cell.replace('"', "\"\""));
            cells.push(cell);
            if is_last {
                let row = &text[..text.len() - rest.len()];
                let length = row.strip_suffix('\n').unwrap_or(row).len();
                return Record {
                    cells,
                    length,
                    is_regular,
                };
            }
        }
    }
}

/// A cell, how many bytes it took, and whether it ends its row.
fn read_cell(reader: &mut Reader, input: &[u8]) -> (String, usize, bool) {
    let (mut cell, mut used, mut buffer) = (Vec::new(), 0, [0; 64]);
    let is_last = loop {
        let (result, read, written) = reader.read_field(&input[used..], &mut buffer);
        used += read;
        cell.extend(&buffer[..written]);
        match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::Field { record_end } => break record_end,
            ReadFieldResult::End => break true,
        }
    };
    (String::from_utf8_lossy(&cell).into_owned(), used, is_last)
}

/// What a spreadsheet leaves round a cell.
pub fn is_padding(c: char) -> bool {
    c == ' ' || SEPARATORS.contains(&c)
}

/// Text without its padding, and without its quotes if it is one quoted cell.
pub fn unquote(text: &str) -> String {
    let text = text.trim_matches(is_padding);
    let record = text.starts_with('"').then(|| Record::read(text, ','));
    match record.filter(|record| record.is_regular && record.cells.len() == 1) {
        Some(record) => record.cells[0].trim().to_owned(),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_cell_holds_separators_quotes_and_line_breaks() {
        let text = "a, \"b,\"\"c\"\"\nd\",\nnext";
        let record = Record::read(text, ',');
        assert_eq!(record.cells, ["a", "b,\"c\"\nd", ""]);
        assert_eq!(&text[record.length..], "\nnext");
        assert!(record.is_regular);
    }

    #[test]
    fn a_typists_own_quotes_are_told_from_a_spreadsheets() {
        for text in ["a,\"b\nc", "a,\"b\n5\" nail", "\"a\" b"] {
            assert!(!Record::read(text, ',').is_regular, "{text}");
        }
        assert_eq!(unquote(",\"say \"\"hi\"\"\";"), "say \"hi\"");
        assert_eq!(unquote("\"a\" and \"b\""), "\"a\" and \"b\"");
    }
}
