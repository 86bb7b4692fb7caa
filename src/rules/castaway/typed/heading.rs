//! What comes before the rows of an island or a deck: a `name:` line, or a spreadsheet's title.

use crate::rules::typed::{Cause, MAX_NAME, Mistake, Skipped, TypedLine, lines};

#[derive(Default)]
pub struct Heading {
    name: Option<(String, TypedLine)>,
    titles: Vec<TypedLine>,
}

impl Heading {
    /// Takes the line if it is the `name:` line, and says whether it was.
    pub fn take_name(&mut self, line: &TypedLine) -> Result<bool, Mistake> {
        let Some(name) = line.name().transpose()? else {
            return Ok(false);
        };
        match self.name.replace((name, line.clone())) {
            Some(_) => Err(line.mistake(Cause::SecondHeader { key: "name" })),
            None => Ok(true),
        }
    }

    /// Notes a title, which stands in for a missing name.
    pub fn take_title(&mut self, line: &TypedLine) {
        self.titles.push(line.clone());
    }

    /// Every title that does not become the name is skipped.
    pub fn name_or(self, untitled: &str, skipped: &mut Skipped) -> String {
        let as_name =
            |title: String| checked_name(&String::from_iter(title.chars().take(MAX_NAME))).ok();
        let mut name = self.name.map(|(name, line)| {
            skipped.beside(&line, &name);
            name
        });
        for line in &self.titles {
            match line.title().filter(|_| name.is_none()).and_then(as_name) {
                Some(title) => name = Some(title),
                None => skipped.row(line),
            }
        }
        name.unwrap_or_else(|| untitled.into())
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
