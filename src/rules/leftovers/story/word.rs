//! How long a word may be, and when two words are the same (rule 15).

use unicode_segmentation::UnicodeSegmentation;

use super::letter::{is_gap, is_invisible, is_letter};

/// The longest word that a map may print, in characters as a reader sees them. A written word may
/// be as long as its part.
pub const MAX_WORD: usize = 48;

/// The longest name, counted the same way.
pub const MAX_NAME: usize = 24;

/// The longest part of a sentence, in code points.
pub const MAX_TEXT: usize = 800;

/// Accents can be stacked on one character without end, so a kept word has a weight limit too.
const MAX_KEPT_BYTES: usize = 384;

/// Words are compared by this many code points, as normal form can make one several times longer.
const COMPARED: usize = 160;

/// `text` on one line, with single spaces.
pub fn tidy(text: &str) -> String {
    let runs: Vec<&str> = text.split(is_gap).filter(|run| !run.is_empty()).collect();
    runs.join(" ")
}

/// The same, but a space keeps its kind: French has unbreakable ones, and Japanese wide ones.
pub fn one_line(text: &str) -> String {
    let mut line = String::new();
    for c in text.trim_matches(is_gap).chars() {
        match c {
            _ if !is_gap(c) => line.push(c),
            _ if line.ends_with(is_gap) => {}
            '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => line.push(c),
            _ => line.push(' '),
        }
    }
    line
}

/// The first so many code points of `text`.
pub fn head(text: &str, most: usize) -> &str {
    let cut = text.char_indices().nth(most);
    cut.map_or(text, |(at, _)| &text[..at])
}

/// A word without the punctuation round it.
pub fn core(word: &str) -> &str {
    let word = word.trim_start_matches(|c: char| !is_letter(c));
    let Some(last) = word.rfind(is_letter) else {
        return word;
    };
    // The last letter keeps its accents.
    &word[..last + word[last..].graphemes(true).next().map_or(0, str::len)]
}

/// Normal form KD in lower case. By way of upper case, so that ß matches SS and ς matches σ.
#[cfg(not(target_family = "wasm"))]
fn caseless(word: &str) -> String {
    let decomposed = unicode_normalization::UnicodeNormalization::nfkd(word);
    let decomposed: String = decomposed.take(COMPARED).collect();
    decomposed.to_uppercase().to_lowercase()
}

/// The same steps with the browser's tables, which Unicode keeps stable. Ours would add 30 KB.
#[cfg(target_family = "wasm")]
fn caseless(word: &str) -> String {
    let decomposed = String::from(js_sys::JsString::from(word).normalize("NFKD"));
    let decomposed = js_sys::JsString::from(head(&decomposed, COMPARED));
    decomposed.to_upper_case().to_lower_case().into()
}

/// Arabic's and Hebrew's vowel marks, and Arabic's stretching stroke, which a writer may leave out.
fn is_optional(c: char) -> bool {
    matches!(c, '\u{640}' | '\u{64b}'..='\u{652}' | '\u{591}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}')
}

/// What is left of a word to compare.
pub fn folded(word: &str) -> String {
    if word.is_ascii() {
        return head(core(word), COMPARED).to_ascii_lowercase();
    }
    plain(core(word))
}

/// The same for a piece of a word, which may end in an apostrophe or start with a vowel sign.
pub fn plain(text: &str) -> String {
    let plain = |c| match c {
        '’' | '‘' | 'ʼ' | '`' | '´' => Some('\''),
        '‐' | '‑' => Some('-'),
        // Normal form would spell this blessing out in eighteen letters.
        'ﷺ' => Some('\u{610}'),
        c => Some(c).filter(|c| !is_invisible(*c) && !is_optional(*c)),
    };
    let word: String = text.chars().filter_map(plain).take(COMPARED).collect();
    // The capital of a Turkish i keeps its dot.
    caseless(&word).replace("i\u{307}", "i")
}

/// Ignores case, surrounding punctuation, the style of apostrophes and Unicode normal form.
/// To look for a word among many, use a `Lexicon`, which folds each of them once.
pub fn same_word(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

fn is_within(text: &str, most: usize) -> bool {
    text.len() <= MAX_KEPT_BYTES && text.graphemes(true).nth(most).is_none()
}

/// Whether a printed word is small enough, with its punctuation.
pub fn fits(word: &str) -> bool {
    is_within(word, MAX_WORD)
}

pub fn fits_a_name(name: &str) -> bool {
    is_within(name, MAX_NAME)
}

/// Whether `word` is fit to be printed on a map.
pub fn is_keepable(word: &str) -> bool {
    !word.contains(is_gap) && word.contains(char::is_alphanumeric) && fits(word)
}

/// Whether a name or an owned word from a stored game is safe to play on with. What counts as one
/// word may have changed since, so that is not asked.
pub fn is_storable(word: &str) -> bool {
    (1..=MAX_KEPT_BYTES).contains(&word.len())
}
