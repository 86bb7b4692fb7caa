//! The lines and headers of a plain text.

use super::mistake::{Cause, Mistake};

/// The most that a map, island or deck may weigh, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// The longest name of a map, island or deck, in characters.
pub const MAX_NAME: usize = 60;

/// What a spreadsheet puts between and round its cells.
const CELL_MARKS: [char; 4] = ['\t', ',', ';', '"'];

/// A line that says something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedLine {
    pub number: usize,
    /// Trimmed, with plain spaces and straight quotes.
    pub text: String,
}

/// The lines of a text, less blank lines and `#` comments.
pub fn lines(text: &str) -> Result<Vec<TypedLine>, Mistake> {
    let text = tidied(text)?.replace(['“', '”', '„'], "\"");
    let all = text.split('\n').map(str::trim).zip(1..);
    let said = all.filter(|(text, _)| !text.is_empty() && !text.starts_with('#'));
    let line = |(text, number): (&str, usize)| TypedLine {
        number,
        text: text.to_owned(),
    };
    Ok(said.map(line).collect())
}

/// The text with one kind of line break, space and apostrophe. Tabs are kept.
pub fn tidied(text: &str) -> Result<String, Mistake> {
    let plain = |c| match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}' => None,
        _ if is_line_break(c) => Some('\n'),
        '‘' | '’' => Some('\''),
        '\t' => Some('\t'),
        _ if c.is_whitespace() || c.is_control() => Some(' '),
        _ => Some(c),
    };
    if text.len() > MAX_BYTES {
        return Err(too_big());
    }
    Ok(text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect())
}

pub fn too_big() -> Mistake {
    Mistake::overall(Cause::TooBig)
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Refuses a spreadsheet as one, ahead of whatever its title or header row would be refused for.
/// `body` gives the part of a line that may hold no separator or quote.
pub fn refuse_cells(lines: &[TypedLine], body: fn(&str) -> String) -> Result<(), Mistake> {
    let has_cells = |line: &&TypedLine| {
        line.header("name").is_none() && body(without_comment(&line.text)).contains(CELL_MARKS)
    };
    (lines.iter().find(has_cells)).map_or(Ok(()), |line| Err(line.mistake(Cause::Cells)))
}

/// Text up to any comment at its end, which starts with a `#` that stands alone outside a title.
pub fn without_comment(text: &str) -> &str {
    let (mut is_in_title, mut before) = (false, ' ');
    for (at, c) in text.char_indices() {
        match c {
            '[' | ']' => is_in_title = c == '[',
            '#' if !is_in_title
                && before.is_whitespace()
                && text[at + 1..].chars().next().is_none_or(|next| next == ' ') =>
            {
                return text[..at].trim_end();
            }
            _ => {}
        }
        before = c;
    }
    text
}

/// A header's value without the separators at its ends, and without its quotes if it is quoted.
pub fn unquote(value: &str) -> String {
    let value = value.trim_matches([' ', '\t', ',', ';']);
    match value.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        // Quotes inside quotes are doubled. A lone one means that all are part of the value.
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"").trim().to_owned()
        }
        _ => value.to_owned(),
    }
}

/// The `name:` line, quoted where reading would otherwise trim the name.
pub fn name_line(name: &str) -> String {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.starts_with(CELL_MARKS) || name.ends_with(CELL_MARKS) {
        format!("name: \"{}\"", name.replace('"', "\"\""))
    } else {
        format!("name: {name}")
    }
}

impl TypedLine {
    /// The value, if this line is `key: value` in any letter case.
    pub fn header(&self, key: &str) -> Option<String> {
        let (found, value) = self.text.split_once(':')?;
        (found.trim_end().eq_ignore_ascii_case(key)).then(|| unquote(value))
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
    let mut lines = lines(text).ok()?.into_iter();
    lines.find_map(|line| Some((line.number, line.header(key)?)))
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
        let found = lines("# note\r\n\r\n\t\r\n a\u{a0}b \rc").unwrap();
        let found: Vec<_> = found.iter().map(|it| (it.number, &*it.text)).collect();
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
    fn a_comment_starts_at_a_hash_that_stands_alone_outside_a_title() {
        assert_eq!(without_comment("[A # B] 8 c#d # e"), "[A # B] 8 c#d");
    }
}
