//! A track, as it is gathered from cells.

use crate::{
    importing::cell::{is_failed_formula, is_number, number, required_number},
    rules::typed::{Cause, without_comment},
};

/// What parts one entry of a list from the next, and the items of a loosely typed track.
const COMMAS: [char; 6] = [',', ';', '|', '、', '，', '،'];

pub enum Piece {
    Title(String),
    Blanks(u32),
    /// A word or a phrase, which takes a space for each of its words.
    Entry {
        words: Vec<String>,
        is_pink: bool,
    },
}

#[derive(Default)]
pub struct Track {
    /// Each with the line that it came from.
    pub pieces: Vec<(usize, Piece)>,
    pub blanks: u32,
    pub words: u32,
}

impl Piece {
    pub fn plain(&self) -> String {
        match self {
            Self::Title(title) => format!("[{title}]"),
            Self::Blanks(count) => count.to_string(),
            Self::Entry { words, is_pink } => {
                let star = |word: &String| {
                    if *is_pink && !word.starts_with('*') {
                        "*"
                    } else {
                        ""
                    }
                };
                Vec::from_iter(words.iter().map(|word| format!("{}{word}", star(word)))).join(" ")
            }
        }
    }
}

impl Track {
    pub fn length(&self) -> u32 {
        self.blanks.saturating_add(self.words)
    }

    pub fn add_blanks(&mut self, line: usize, count: u32) {
        self.blanks = self.blanks.saturating_add(count);
        match self.pieces.last_mut() {
            Some((_, Piece::Blanks(before))) => *before = before.saturating_add(count),
            _ if count > 0 => self.pieces.push((line, Piece::Blanks(count))),
            _ => {}
        }
    }

    pub fn add_title(&mut self, line: usize, title: &str) {
        self.pieces.push((line, Piece::Title(title.trim().into())));
    }

    /// Adds a cell that may hold anything. What is wrong with a word is left for the rules to say.
    pub fn add_cell(&mut self, line: usize, cell: &str, is_pink: bool) -> Result<(), Cause> {
        if is_number(cell) || is_failed_formula(cell) {
            self.add_blanks(
                line,
                required_number(cell, |typed| Cause::NotSpaces { typed })?,
            );
            return Ok(());
        }
        let mut rest = without_comment(cell);
        while let Some((before, opened)) = rest.split_once(['[', '［']) {
            self.add_items(line, before, is_pink);
            let is_wide = rest[before.len()..].starts_with('［');
            let closing = opened.split_once(|c| c == ']' || is_wide && c == '］');
            let (title, after) = closing.ok_or(Cause::UnclosedTitle)?;
            self.add_title(line, title);
            rest = after;
        }
        self.add_items(line, rest, is_pink);
        Ok(())
    }

    fn add_items(&mut self, line: usize, text: &str, is_pink: bool) {
        let text = text
            .replace('＊', "*")
            .replace('＿', "_")
            .replace(['"', '“', '”', '„'], " ");
        for entry in text.split(COMMAS) {
            let mut is_open = false;
            for item in entry.split_whitespace() {
                let underscores = item
                    .bytes()
                    .all(|byte| byte == b'_')
                    .then_some(item.len() as u32);
                if let Some(count) = underscores.or_else(|| number(item)) {
                    self.add_blanks(line, count);
                    is_open = false;
                    continue;
                }
                self.words += 1;
                match self.pieces.last_mut() {
                    Some((_, Piece::Entry { words, .. })) if is_open => words.push(item.into()),
                    _ => self.pieces.push((
                        line,
                        Piece::Entry {
                            words: vec![item.into()],
                            is_pink,
                        },
                    )),
                }
                is_open = true;
            }
        }
    }

    /// The plain text's lines: one for each that the pieces came from.
    pub fn lines(&self) -> impl Iterator<Item = (usize, String)> {
        self.pieces
            .chunk_by(|one, next| one.0 == next.0)
            .map(|pieces| {
                let items = Vec::from_iter(pieces.iter().map(|(_, piece)| piece.plain()));
                (pieces[0].0, items.join(" "))
            })
    }
}
