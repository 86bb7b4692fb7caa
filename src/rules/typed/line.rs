//! The lines and headers of a typed file, as people really type them.

use super::{
    cells::{Record, SEPARATORS, is_padding, unquote},
    labels::is_failed_formula,
    mistake::{Cause, Mistake},
    number::is_number,
};

/// The most that a map, island or deck may weigh, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// The longest name of a map, island or deck, in characters.
pub const MAX_NAME: usize = 60;

/// A line that says something, or a spreadsheet's row, which a quoted cell may take over several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedLine {
    pub number: usize,
    /// The number of the line that it ends on.
    pub last: usize,
    /// Trimmed, with plain spaces and straight quotes. Tabs are kept, as they may separate cells.
    pub text: String,
    pub separator: Option<char>,
    /// Trimmed and unquoted. There is always one.
    pub cells: Vec<String>,
}

/// The lines of a typed file, less blank lines, empty spreadsheet rows, `#` comments and the fences
/// that chat apps put round text.
pub fn lines(text: &str) -> Result<Vec<TypedLine>, Mistake> {
    let mut lines = lines_and_comments(text)?;
    lines.retain(|line| !line.is_comment());
    Ok(lines)
}

pub fn lines_and_comments(text: &str) -> Result<Vec<TypedLine>, Mistake> {
    read(text, row_length)
}

/// The lines of a text that we printed, where a quote is only ever part of a name or a title.
pub fn unbroken_lines(text: &str) -> Result<Vec<TypedLine>, Mistake> {
    read(text, line_length)
}

fn read(text: &str, length: fn(&str) -> usize) -> Result<Vec<TypedLine>, Mistake> {
    if text.len() > MAX_BYTES {
        return Err(too_big());
    }
    let plain: String = (text.replace("\r\n", "\n").chars())
        .filter_map(plain)
        .collect();
    let (mut rows, mut rest, mut number) = (Vec::new(), &*plain, 1);
    while !rest.is_empty() {
        let (row, after) = rest.split_at(length(rest));
        let start = row.trim_start_matches(is_lead);
        let is_excels_note = start.starts_with("sep=") && start.trim_end().len() <= 6;
        if !(start.is_empty() || start.starts_with("```") || is_excels_note) {
            rows.push((number, row, splits(row)));
        }
        number += 1 + row.matches('\n').count();
        rest = after.get(1..).unwrap_or_default();
    }
    // A sheet has one separator. Any other is part of a note or of a number.
    let users = |separator: &char| {
        let splits = rows.iter().flat_map(|(.., splits)| splits);
        splits.filter(|(own, _)| own == separator).count()
    };
    let usual = SEPARATORS.into_iter().rev().max_by_key(users);
    let line = |(number, row, mut splits): (usize, &str, Vec<(char, Record)>)| {
        let at = splits.iter().position(|(own, _)| Some(*own) == usual);
        let split = (!splits.is_empty()).then(|| splits.swap_remove(at.unwrap_or(0)));
        let text = tidy(row).trim_start_matches(' ').trim_end().to_owned();
        TypedLine {
            number,
            last: number + row.matches('\n').count(),
            separator: split.as_ref().map(|(separator, _)| *separator),
            cells: match split {
                Some((_, record)) => (record.cells.iter())
                    .map(|cell| tidy(cell).trim().to_owned())
                    .collect(),
                None => vec![unquote(&text)],
            },
            text,
        }
    };
    Ok(rows.into_iter().map(line).collect())
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// A row goes on past its line only in a cell that is quoted as a spreadsheet does it. A quote that
/// a typist left open swallows nothing.
fn row_length(text: &str) -> usize {
    let line = &text[..line_length(text)];
    if line.matches('"').count().is_multiple_of(2) || line.trim_start().starts_with("# ") {
        return line.len();
    }
    let mut records = SEPARATORS.into_iter().map(|by| Record::read(text, by));
    let record = records.find(|record| record.is_regular);
    record.map_or(line.len(), |record| record.length)
}

/// Each way that a row falls into several cells. Ways that cut through a quoted cell count only if
/// all do.
fn splits(row: &str) -> Vec<(char, Record)> {
    // Curly quotes are part of a cell, unless they are what became of the straight ones.
    let row = match row.contains('"') {
        true => row.to_owned(),
        false => tidy(row),
    };
    let present = SEPARATORS.into_iter().filter(|by| row.contains(*by));
    let mut splits: Vec<_> = present.map(|by| (by, Record::read(&row, by))).collect();
    if splits.iter().any(|(_, record)| record.is_regular) {
        splits.retain(|(_, record)| record.is_regular);
    }
    splits.retain(|(_, record)| record.cells.len() > 1);
    splits
}

pub fn too_big() -> Mistake {
    Mistake::overall(Cause::TooBig)
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn plain(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}' => None,
        _ if is_line_break(c) => Some('\n'),
        '‘' | '’' => Some('\''),
        '\t' => Some('\t'),
        _ if c.is_whitespace() || c.is_control() => Some(' '),
        _ => Some(c),
    }
}

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

fn tidy(text: &str) -> String {
    text.replace(CURLY_QUOTES, "\"").replace('\n', " ")
}

/// What may come before a row's first word.
fn is_lead(c: char) -> bool {
    is_padding(c) || c == '"' || c == '\n' || CURLY_QUOTES.contains(&c)
}

/// Text up to any comment at its end, which starts with a `#` that stands alone.
pub fn without_comment(text: &str) -> &str {
    let stands_alone = |at: &usize| {
        let (before, after) = (&text[..*at], &text[at + 1..]);
        let is_in_title = before.rfind('[') > before.rfind(']');
        (before.is_empty() || before.ends_with(is_lead))
            && (after.is_empty() || after.starts_with(' '))
            && !is_in_title
    };
    let mut marks = text.match_indices('#').map(|(at, _)| at);
    marks
        .find(stands_alone)
        .map_or(text, |at| text[..at].trim_end())
}

impl TypedLine {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> + Clone {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    /// A reader may yet take it for a header row whose first heading is `#`.
    pub fn is_comment(&self) -> bool {
        self.text.trim_start_matches(is_lead).starts_with('#')
            && !self.filled_cells().next().is_some_and(is_failed_formula)
    }

    /// Whether this could be a header row: words, none of them commented out, in several cells.
    pub fn could_be_headings(&self) -> bool {
        let first = self.filled_cells().next().unwrap_or_default();
        let is_heading = first == "#" || first.to_ascii_lowercase().starts_with("# of ");
        (is_heading || !self.is_comment())
            && self.filled_cells().count() > 1
            && !self.filled_cells().any(is_number)
    }

    /// The value, if this line is `key: value` in any letter case, in one cell or two.
    pub fn header(&self, key: &str) -> Option<String> {
        if self.separator.is_some() && self.text.trim_start_matches(is_padding).starts_with('"') {
            let mut cells = self.filled_cells();
            let (found, own) = cells.next()?.split_once([':', '：'])?;
            let value = Some(own.trim())
                .filter(|own| !own.is_empty())
                .or(cells.next());
            return (found.trim().eq_ignore_ascii_case(key))
                .then(|| value.unwrap_or_default().to_owned());
        }
        let whole = unquote(&self.text);
        let (found, value) = whole.split_once([':', '：'])?;
        if !found
            .trim_matches(['"', ' ', '\t'])
            .eq_ignore_ascii_case(key)
        {
            return None;
        }
        if let Some(cell) = self.name_cell().filter(|_| key == "name") {
            return Some(cell.to_owned());
        }
        let unclosed = value.strip_prefix('"').filter(|_| found.starts_with('"'));
        Some(unquote(unclosed.unwrap_or(value)))
    }

    /// The name, where it is in a sheet and what follows belongs to other columns.
    fn name_cell(&self) -> Option<&str> {
        let mut cells = self.filled_cells();
        let value = cells.next()?.split_once([':', '：'])?.1.trim();
        // A name may have commas, and its spaces may have become tabs.
        let is_in_cells = match self.separator? {
            '\t' => self.text.contains(' '),

            by => {
                let (_, after_key) = self.text.split_once([':', '：'])?;
                let value = after_key.strip_prefix(by)?;
                value.starts_with('"') || !after_key.contains(&format!("{by} "))
            }
        };
        let value = Some(value).filter(|value| !value.is_empty());
        value.or(cells.next()).filter(|_| is_in_cells)
    }

    /// The value, if this row has `key` with no colon in one cell, and the value in the next.
    pub fn labelled(&self, key: &str) -> Option<&str> {
        let mut cells = self.filled_cells();
        let found = cells.next()?;
        cells.next().filter(|_| found.eq_ignore_ascii_case(key))
    }

    /// The name that a line above the rows would give, if there is no `name:` line.
    pub fn title(&self) -> Option<String> {
        let keys = ["name", "title", "deck", "island", "map"];
        let is_prose = self
            .separator
            .is_some_and(|by| self.text.contains(&format!("{by} ")));
        match keys.iter().find_map(|key| self.labelled(key)) {
            Some(_) if is_prose => Some(unquote(self.text.split_once(SEPARATORS)?.1)),
            Some(value) => Some(value.to_owned()),
            None if self.filled_cells().count() == 1 => {
                self.filled_cells().next().map(str::to_owned)
            }
            None => is_prose.then(|| unquote(&self.text)),
        }
    }

    /// The name, if this is the `name:` line.
    pub fn name(&self) -> Option<Result<String, Mistake>> {
        let words = self.header("name")?;
        let name = words.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(match name.chars().count() {
            0 => Err(self.mistake(Cause::EmptyName)),
            1..=MAX_NAME => Ok(name),
            length => Err(self.mistake(Cause::LongName { length })),
        })
    }

    pub fn mistake(&self, cause: Cause) -> Mistake {
        Mistake::on(self.number, cause)
    }
}

/// The number and value of the first `key:` line, whatever is wrong with the rest of the text.
pub fn header(text: &str, key: &str) -> Option<(usize, String)> {
    let line = header_line(text, key)?;
    Some((line.number, line.header(key)?))
}

fn header_line(text: &str, key: &str) -> Option<TypedLine> {
    let mut lines = lines(text).ok()?.into_iter();
    lines.find(|line| line.header(key).is_some())
}

/// The text with its `key:` line set, or added after the name, and every other line as it was.
pub fn with_header(text: &str, key: &str, value: &str) -> String {
    let new = format!("{key}: {value}");
    let text: String = text.replace("\r\n", "\n");
    let mut lines: Vec<&str> = text.split(is_line_break).collect();
    let place = match (header_line(&text, key), header_line(&text, "name")) {
        (Some(old), _) => old.number - 1..old.last,
        (None, Some(name)) => name.last..name.last,
        (None, None) => 0..0,
    };
    lines.splice(place, [&*new]);
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_past_blanks_and_comments() {
        let found = lines("# note\r\n\r\n,,;\r\n a\u{a0}b \rc").unwrap();
        let found: Vec<_> = found
            .iter()
            .map(|line| (line.number, &*line.text))
            .collect();
        assert_eq!(found, [(4, "a b"), (5, "c")]);
    }

    #[test]
    fn only_a_spreadsheets_quotes_take_a_row_past_its_line() {
        let spans = |text| -> Vec<_> {
            let lines = lines(text).unwrap().into_iter();
            lines.map(|line| (line.number, line.last)).collect()
        };
        assert_eq!(spans("a;\"b\r\n\r\n# c\"\r\nd"), [(1, 3), (4, 4)]);
        assert_eq!(spans("a,\"b\nc,5\" nail\nd"), [(1, 1), (2, 2), (3, 3)]);
    }

    #[test]
    fn a_sheets_other_separators_are_part_of_its_cells() {
        for (text, cell) in [
            ("a;b\nc;2,00", "2,00"),
            ("a,b\nc,old; bent", "old; bent"),
            ("c,\"x;y\"", "x;y"),
            ("c,\"say “hi”, then\"", "say \"hi\", then"),
        ] {
            assert_eq!(lines(text).unwrap().pop().unwrap().cells, ["c", cell]);
        }
    }

    #[test]
    fn setting_a_header_leaves_every_other_line_alone() {
        for (before, after) in [
            ("# par: 1\r\n PAR : 3\u{2028}8  ", "# par: 1\npar: 9\n8  "),
            ("\nname: A\n8\n", "\nname: A\npar: 9\n8\n"),
            ("", "par: 9\n"),
        ] {
            assert_eq!(with_header(before, "par", "9"), after);
        }
    }

    #[test]
    fn a_header_reads_the_same_from_a_spreadsheet() {
        for text in [
            "name: Lean, Mean",
            "NAME :Lean, Mean,,,",
            "\"name: Lean, Mean\";;",
            "name:\tLean, Mean",
            "\"Name:\",\"Lean, Mean\"",
            "name:,\"Lean,\nMean\",checked",
            "\"\",\"name: Lean, Mean\",\"\"",
            "name：Lean, Mean\tchecked",
        ] {
            let name = lines(text).unwrap()[0].name();
            assert_eq!(name, Some(Ok("Lean, Mean".into())), "{text}");
        }
    }
}
