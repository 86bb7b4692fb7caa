//! Reading text as people really save and type it. Every typed format starts here.

use std::fmt;

/// The most that a map, island or deck may weigh, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// The longest name of a map, island or deck, in characters.
pub const MAX_NAME: usize = 60;

/// What is wrong with a typed file: where, the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1; none when the file as a whole is at fault.
    pub line: Option<usize>,
    pub message: String,
}

impl Mistake {
    pub fn on(line: usize, message: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            message: message.into(),
        }
    }

    pub fn overall(message: impl Into<String>) -> Self {
        Self {
            line: None,
            message: message.into(),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// A file's bytes as text: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units)
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    usize::from(byte)
        .checked_sub(0x80)
        .and_then(|at| FROM_0X80.chars().nth(at))
        .unwrap_or(byte.into())
}

/// A line that says something: trimmed, with plain spaces and straight quotes. Tabs are kept, as
/// they may separate a spreadsheet's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// The lines of a typed file, less blank lines, empty spreadsheet rows, `#` comments and the fences
/// that chat apps put round text.
pub fn lines(text: &str) -> Result<Vec<Line>, Mistake> {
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
        (!is_silent).then(|| Line {
            number,
            text: line.trim_start_matches(' ').trim_end().to_owned(),
        })
    });
    Ok(said.collect())
}

pub fn too_big() -> Mistake {
    Mistake::overall(format!(
        "this is over {} KB, the limit for a map, island or deck; check that it is the right file",
        MAX_BYTES / 1024
    ))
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

impl Line {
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
            0 => Err(self.mistake("the name is empty; type one after 'name:'")),
            1..=MAX_NAME => Ok(name),
            long => Err(self.mistake(format!(
                "the name has {long} characters; shorten it to {MAX_NAME}"
            ))),
        })
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake::on(self.number, message)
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

/// The choice that `typed` is probably a misspelling of.
pub fn did_you_mean<'a>(typed: &str, choices: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_ascii_lowercase();
    choices
        .map(|choice| {
            (
                strsim::levenshtein(&typed, &choice.to_ascii_lowercase()),
                choice,
            )
        })
        .filter(|(distance, choice)| *distance <= 1 + choice.len() / 4 && *distance < choice.len())
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, choice)| choice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "name: Café’s";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &little[..]].concat(),
            [b"\xFE\xFF", &big[..]].concat(),
            little,
            big,
            b"name: Caf\xE9\x92s".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }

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
