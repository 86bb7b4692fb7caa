//! What counts as a word, and when two words are the same (rule 15).

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::rules::leftovers::Refusal;

/// The longest word, in characters as a reader sees them.
pub const MAX_WORD: usize = 24;

/// The longest part of a sentence, in code points.
pub const MAX_TEXT: usize = 800;

/// Accents can be stacked on one character without end, so a kept word has a weight limit too.
const MAX_KEPT_BYTES: usize = MAX_WORD * 16;

/// Names to offer a new character.
pub const NAMES: &[&str] = &[
    "Step", "Clik", "Ohno", "Aagh", "Eep", "Thud", "Gulp", "Oops", "Yelp", "Bonk", "Splat", "Uhoh",
    "Wince", "Oof", "Dibs", "Snag", "Plop", "Yikes", "Mope", "Clonk", "Fret", "Erm", "Squib",
    "Welp",
];

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// Where each word of `text` is, with the punctuation that sticks to it.
pub fn ranges(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut opening = None;
    let mut at = 0;
    for piece in text.split_inclusive(is_gap) {
        let run = piece.trim_end_matches(is_gap);
        let (start, end) = (at, at + run.len());
        at += piece.len();
        if run.is_empty() {
            continue;
        }
        let opens = opening.is_some() || run.starts_with(['(', '[', '“', '‘', '«', '¿', '¡']);
        if run.contains(char::is_alphanumeric) {
            words.push(opening.take().unwrap_or(start)..end);
        } else if let Some(last) = words.last_mut().filter(|_| !opens) {
            last.end = end;
        } else {
            opening.get_or_insert(start);
        }
    }
    if let (Some(_), Some(last)) = (opening, words.last_mut()) {
        last.end = text.trim_end_matches(is_gap).len();
    }
    words
}

pub fn split(text: &str) -> Vec<&str> {
    ranges(text).into_iter().map(|word| &text[word]).collect()
}

/// `text` on one line, with single spaces.
pub fn tidy(text: &str) -> String {
    let runs: Vec<&str> = text.split(is_gap).filter(|run| !run.is_empty()).collect();
    runs.join(" ")
}

/// A word without the punctuation round it.
fn core(word: &str) -> &str {
    let word = word.trim_start_matches(|c: char| !c.is_alphanumeric());
    let Some(last) = word.rfind(char::is_alphanumeric) else {
        return word;
    };
    // The last letter keeps its accents.
    &word[..last + word[last..].graphemes(true).next().map_or(0, str::len)]
}

/// Normal form D in lower case. By way of upper case, so that ß matches SS and ς matches σ.
#[cfg(not(target_family = "wasm"))]
fn caseless(word: &str) -> String {
    let decomposed: String = unicode_normalization::UnicodeNormalization::nfd(word).collect();
    decomposed.to_uppercase().to_lowercase()
}

/// The same steps with the browser's tables, which Unicode keeps stable. Ours would add 30 KB.
#[cfg(target_family = "wasm")]
fn caseless(word: &str) -> String {
    let decomposed = js_sys::JsString::from(word).normalize("NFD");
    decomposed.to_upper_case().to_lower_case().into()
}

fn folded(word: &str) -> String {
    let straight = |c| if "’‘ʼ".contains(c) { '\'' } else { c };
    caseless(core(word)).chars().map(straight).collect()
}

/// Ignores case, surrounding punctuation, the style of apostrophes and Unicode normal form.
pub fn same_word(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return core(one).eq_ignore_ascii_case(core(other));
    }
    folded(one) == folded(other)
}

/// "Pudd's" counts as "Pudd" (rule 11).
pub fn names(word: &str, name: &str) -> bool {
    same_word(word, name) || same_word(word, &format!("{}'s", core(name)))
}

fn overlong(text: &str) -> bool {
    text.len() > MAX_WORD && text.graphemes(true).count() > MAX_WORD
}

/// Punctuation is free, so it does not count.
pub fn too_long(word: &str) -> bool {
    overlong(core(word))
}

/// Whether `word` is fit to be a name or a printed word.
pub fn is_keepable(word: &str) -> bool {
    check_name(word).is_ok_and(|name| name == word)
}

/// Whether a name or an owned word from a stored game is safe to play on with. What counts as one
/// word may have changed since, so that is not asked.
pub fn is_storable(word: &str) -> bool {
    (1..=MAX_KEPT_BYTES).contains(&word.len())
}

/// A character's name, trimmed (rule 2).
pub fn check_name(name: &str) -> Result<String, Refusal> {
    let name = name.trim_matches(is_gap);
    if name.contains(is_gap) || !name.contains(char::is_alphanumeric) {
        Err(Refusal::NameNotOneWord)
    } else if name.len() > MAX_KEPT_BYTES || overlong(name) {
        Err(Refusal::NameTooLong)
    } else {
        Ok(name.to_owned())
    }
}
