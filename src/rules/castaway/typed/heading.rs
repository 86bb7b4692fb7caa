//! What comes before the rows of an island or a deck: a `name:` line, or a spreadsheet's title.

use crate::rules::typed::{Cause, MAX_NAME, Mistake, TypedLine, lines, unquote};

/// What separates a spreadsheet's cells.
pub const CELL_BREAKS: [char; 3] = ['\t', ',', ';'];

#[derive(Default)]
pub struct Heading {
    name: Option<String>,
    title: Option<String>,
}

impl Heading {
    /// Takes the line if it is the `name:` line, and says whether it was.
    pub fn take_name(&mut self, line: &TypedLine) -> Result<bool, Mistake> {
        let Some(name) = line.name().transpose()? else {
            return Ok(false);
        };
        match self.name.replace(name) {
            Some(_) => Err(line.mistake(Cause::SecondHeader { key: "name" })),
            None => Ok(true),
        }
    }

    /// Notes a title, which stands in for a missing name.
    pub fn take_title(&mut self, line: &TypedLine) {
        // Excel notes its separator on a line of its own.
        if self.title.is_some() || line.text.starts_with("sep=") {
            return;
        }
        let title = match line.text.split_once(CELL_BREAKS) {
            Some((key, value)) if unquote(key).eq_ignore_ascii_case("name") => unquote(value),
            _ => unquote(&line.text),
        };
        self.title = checked_name(&title.chars().take(MAX_NAME).collect::<String>()).ok();
    }

    pub fn name_or(self, untitled: &str) -> String {
        self.name.or(self.title).unwrap_or_else(|| untitled.into())
    }
}

/// The `name:` line, quoted where reading would otherwise trim the name.
pub fn name_line(name: &str) -> String {
    const TRIMMED: [char; 3] = ['"', ',', ';'];
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.starts_with(TRIMMED) || name.ends_with(TRIMMED) {
        format!("name: \"{}\"", name.replace('"', "\"\""))
    } else {
        format!("name: {name}")
    }
}

/// A name as it will read back from a file.
pub fn checked_name(name: &str) -> Result<String, Mistake> {
    let read = lines(&name_line(name))?.first().and_then(TypedLine::name);
    read.unwrap_or_else(|| Err(Mistake::on(1, Cause::NotAName)))
}
