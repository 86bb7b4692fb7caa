//! The name of an island or a deck.

use crate::rules::typed::{Cause, Mistake, TypedLine, lines, name_line};

/// Takes the `name:` line, if there is one, out of `lines`.
pub fn take_name(lines: &mut Vec<TypedLine>) -> Result<Option<String>, Mistake> {
    let mut named = lines.extract_if(.., |line| line.name().is_some());
    let name = named.next().and_then(|line| line.name()).transpose()?;
    match named.next() {
        Some(line) => Err(line.mistake(Cause::SecondHeader { key: "name" })),
        None => Ok(name),
    }
}

/// A name as it will read back from a file.
pub fn checked_name(name: &str) -> Result<String, Mistake> {
    let read = lines(&name_line(name))?.first().and_then(TypedLine::name);
    read.unwrap_or_else(|| Err(Mistake::on(1, Cause::NotAName)))
}
