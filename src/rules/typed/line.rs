//! The lines and headers of a typed file, as people really type them.

use super::{Cause, Mistake};

/// The most that a map, island or deck may weigh, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// The longest name of a map, island or deck, in characters.
pub const MAX_NAME: usize = 60;

/// A line that says something: trimmed, with plain spaces and straight quotes. Tabs are kept, as
/// they may separate a spreadsheet's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedLine {
    pub number: usize,
    pub text: String,
}

/// The lines of a typed file, less blank lines, empty spreadsheet rows, `#` comments and the fences
/// that chat apps put round text.
pub fn lines(text: &str) -> Result<Vec<TypedLine>, Mistake> {
    if text.len() > MAX_BYTES {
        return Err(too_big());
    }
    let plain: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect();
    let said = plain.split('\n').zip(1..).filter_map(|(line, number)| {
        let start = line.trim_start_matches(|c| is_padding(c) || c == '"');
        let is_silent = start.is_empty() || start.starts_with('#') || start.starts_with("```");
        (!is_silent).then(|| TypedLine {
            number,
            text: line.trim_start_matches(' ').trim_end().to_owned(),
        })
    });
    Ok(said.collect())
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
        '“' | '”' | '„' => Some('"'),
        '\t' => Some('\t'),
        _ if c.is_whitespace() || c.is_control() => Some(' '),
        _ => Some(c),
    }
}

/// What a spreadsheet leaves round a cell.
fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';')
}

/// A cell's text without a spreadsheet's padding and quotes.
pub fn unquote(cell: &str) -> String {
    let cell = cell.trim_matches(is_padding);
    match cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        // Quotes inside a quoted cell are doubled; a lone one means these were the typist's own.
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"").trim().to_owned()
        }
        _ => cell.to_owned(),
    }
}

impl TypedLine {
    /// The value, if this line is `key: value` in any letter case, in one cell or two.
    pub fn header(&self, key: &str) -> Option<String> {
        let whole = unquote(&self.text);
        let (found, value) = whole.split_once(':')?;
        let quoted_alone = found.starts_with('"');
        let value = value
            .strip_prefix('"')
            .filter(|_| quoted_alone)
            .unwrap_or(value);
        let is_key = found
            .trim_matches(['"', ' ', '\t'])
            .eq_ignore_ascii_case(key);
        is_key.then(|| unquote(value))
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
    let lines = lines(text).ok()?;
    lines
        .iter()
        .find_map(|line| Some((line.number, line.header(key)?)))
}

/// The text with its `key:` line set, or added after the name, and every other line as it was.
pub fn with_header(text: &str, key: &str, value: &str) -> String {
    let new = format!("{key}: {value}");
    let text: String = text.replace("\r\n", "\n");
    let mut lines: Vec<&str> = text.split(is_line_break).collect();
    match header(&text, key) {
        Some((number, _)) => lines[number - 1] = &new,
        None => lines.insert(header(&text, "name").map_or(0, |(number, _)| number), &new),
    }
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
        ] {
            let name = lines(text).unwrap()[0].name();
            assert_eq!(name, Some(Ok("Lean, Mean".into())), "{text}");
        }
    }
}
