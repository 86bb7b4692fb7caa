//! The story as it is stored, and as it reads (rule 16).

use serde::{Deserialize, Serialize};

use super::word;
use crate::rules::seat::Seat;

/// What pays for a word (rule 10).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payer {
    /// One of the writer's dice: a BLANK, an AND or a BUT, by role.
    Die,
    Token,
    /// The role's own free word: the name, "The Monster", "and" or "but".
    Free,
    Pink,
    Black,
    /// It was printed on the map, and is now claimed.
    Printed,
}

/// One writer's share of a sentence. A pass has no words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub seat: Seat,
    pub text: String,
    /// One for each word.
    pub paid: Vec<Payer>,
}

impl Part {
    pub fn is_pass(&self) -> bool {
        self.paid.is_empty()
    }

    pub(in crate::rules::leftovers) fn paid_by(&self, payer: Payer) -> usize {
        self.paid.iter().filter(|paid| **paid == payer).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    /// Whether it is about The Monster.
    pub bust: bool,
    /// The Storyteller's, the right Ally's and the left Ally's.
    pub parts: Vec<Part>,
}

/// One author's words as they read. Passages are joined with a space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub seat: Seat,
    pub text: String,
}

impl Sentence {
    /// Closed with a full stop, if its last writer left it open. Empty if everyone passed.
    pub fn passages(&self) -> Vec<Passage> {
        let mut passages = passages(&self.parts);
        if let Some(last) = passages.last_mut() {
            last.text.truncate(last.text.trim_end_matches(PAUSES).len());
            if !last.text.trim_end_matches(CLOSERS).ends_with(ENDINGS) {
                last.text.push('.');
            }
        }
        passages
    }

    pub fn text(&self) -> String {
        let passages = self.passages();
        let texts: Vec<&str> = passages.iter().map(|passage| &*passage.text).collect();
        texts.join(" ")
    }
}

const STOPS: [char; 4] = ['.', '。', '।', '۔'];
const ENDINGS: [char; 11] = ['.', '。', '।', '۔', '!', '?', '…', '！', '？', '؟', '—'];
const PAUSES: [char; 4] = [',', ';', ':', ' '];
const CLOSERS: [char; 6] = ['"', '\'', '”', '’', '»', ')'];

/// One passage for each part that is not a pass.
pub fn passages(parts: &[Part]) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    for part in parts.iter().filter(|part| !part.is_pass()) {
        let mut text = part.text.as_str();
        if let Some(earlier) = passages.last_mut() {
            drop_full_stop(&mut earlier.text);
            // A comma that opens a part belongs to the word before it.
            let rest = text.trim_start_matches(PAUSES);
            if !earlier.text.ends_with(PAUSES) {
                earlier
                    .text
                    .push_str(text[..text.len() - rest.len()].trim());
            }
            text = rest;
        }
        passages.push(Passage {
            seat: part.seat,
            text: text.to_owned(),
        });
    }
    passages
}

/// An ellipsis stays, as it asks to be continued.
fn drop_full_stop(text: &mut String) {
    let inside = text.trim_end_matches(CLOSERS);
    if let Some(before) = inside
        .strip_suffix(STOPS)
        .filter(|rest| !rest.ends_with('.'))
    {
        *text = [before.trim_end(), &text[inside.len()..]].concat();
    }
}

/// Each word of `parts` in order, as it reads, with its author and what paid for it.
pub fn words(parts: &[Part]) -> Vec<(String, Seat, Payer)> {
    let written = parts.iter().filter(|part| !part.is_pass());
    let mut words = Vec::new();
    for (part, passage) in written.zip(passages(parts)) {
        for (word, payer) in word::split(&passage.text).into_iter().zip(&part.paid) {
            words.push((word.to_owned(), part.seat, *payer));
        }
    }
    words
}
