//! Where one word ends and the next begins (rule 15).
//!
//! Spaces and punctuation part words by rule. Inside a run of Chinese, Japanese or Thai it takes a
//! dictionary, and no two agree, so there the writer says where the breaks are.

use std::ops::Range;

use icu_properties::props::{BinaryProperty, Dash, Script, TerminalPunctuation};
use unicode_segmentation::UnicodeSegmentation;

use super::letter::{is_gap, is_invisible, is_letter, is_opener, is_unspaced, script};

const HYPHENS: &str = "-‐‑֊־゠";
/// Marks that are part of a word's spelling, or of something that is not prose.
const INNER_MARKS: &str = "'’‘`´·_*@=<>׳״་";
const IN_NUMBERS: &str = ".,:/'’٫٬．，：";
const THOUSANDS_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];
const ZERO_WIDTH_SPACE: char = '\u{200b}';
/// Marks that end a quotation or an aside. A straight double quote may, too.
const CLOSERS: &str = "”’')]」』）〉》";
/// How many bytes on either side of a comma show whether it is in a number.
const NUMBER_REACH: usize = 64;

/// A place where a word begins, or may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joint {
    pub byte: usize,
    /// The code points before it, which is how a break is sent and stored.
    pub place: usize,
    /// Whether words part here whatever the writer says.
    pub is_firm: bool,
    /// The letters on either side.
    pub before: char,
    pub after: char,
}

impl Joint {
    /// Whether it is beside a script without spaces.
    pub fn is_unspaced(&self) -> bool {
        is_unspaced(self.before) || is_unspaced(self.after)
    }
}

/// The bytes of each letter, with its accents, and the letter without them.
fn letters(text: &str) -> Vec<(Range<usize>, char)> {
    let letter = |(at, cluster): (usize, &str)| {
        let base = cluster.chars().next().filter(|base| is_letter(*base))?;
        Some((at..at + cluster.len(), base))
    };
    match text.is_ascii() {
        true => text.match_indices(is_letter).filter_map(letter).collect(),
        false => text.grapheme_indices(true).filter_map(letter).collect(),
    }
}

pub fn joints(text: &str) -> Vec<Joint> {
    let letters = letters(text);
    let mut joints: Vec<Joint> = Vec::new();
    let (mut quotes, mut quotes_end) = (0, 0);
    for pair in letters.windows(2) {
        let ((left, before), (right, after)) = (pair[0].clone(), pair[1].clone());
        let between = left.end..right.start;
        let is_open = is_unspaced(before) || is_unspaced(after);
        quotes += text[quotes_end..between.end].matches('"').count();
        quotes_end = between.end;
        let is_quoted = quotes % 2 == 1;
        let is_firm = !between.is_empty()
            && !is_korean_particle(&text[between.clone()], after, is_quoted)
            && parts(text, between.clone(), is_open);
        if is_firm || is_open {
            let byte = next_word_start(text, between, is_quoted);
            let (from, counted) = joints.last().map_or((0, 0), |it| (it.byte, it.place));
            joints.push(Joint {
                byte,
                place: counted + text[from..byte].chars().count(),
                is_firm,
                before,
                after,
            });
        }
    }
    joints
}

/// Korean joins a particle to the end of a quotation, as in "배고프다"라고.
fn is_korean_particle(marks: &str, after: char, is_quoted: bool) -> bool {
    marks.ends_with(|c| CLOSERS.contains(c) || c == '"' && !is_quoted)
        && script(after) == Script::Hangul
        && !marks.contains(is_gap)
}

/// Whether the spaces and punctuation between two letters put them in different words.
fn parts(text: &str, between: Range<usize>, is_unspaced: bool) -> bool {
    let (before, after) = (&text[..between.start], &text[between.end..]);
    let shown = |c: &char| *c == ZERO_WIDTH_SPACE || !is_invisible(*c);
    let marks: Vec<char> = text[between].chars().filter(shown).collect();
    if let [mark] = marks[..]
        && is_inside_number(before, mark, after)
    {
        return false;
    }
    let count = |of: &str| marks.iter().filter(|mark| of.contains(**mark)).count();
    let is_divider = |mark: &char| match *mark {
        '.' | ':' => false,
        '…' | '‥' | '⋯' | ZERO_WIDTH_SPACE => true,
        mark if HYPHENS.contains(mark) => false,
        mark => is_gap(mark) || Dash::for_char(mark) || TerminalPunctuation::for_char(mark),
    };
    if marks.iter().any(is_divider) || count(HYPHENS) > 1 || count(".") > 1 {
        return true;
    }
    // Other marks stand between words, as in "and/or", unless they join initials, as in "U.S.A.".
    let is_word = |side: &mut dyn Iterator<Item = char>| {
        side.take(2)
            .filter(|c| c.is_alphanumeric() || !c.is_ascii() && !is_gap(*c))
            .count()
            == 2
    };
    count(HYPHENS) + count(INNER_MARKS) < marks.len()
        && (is_unspaced || is_word(&mut before.chars().rev()) && is_word(&mut after.chars()))
}

/// "3.5", "3,5", "10,000" and "12:30" are numbers, but "1,2,3" is a list.
fn is_inside_number(before: &str, mark: char, after: &str) -> bool {
    if !before.ends_with(char::is_numeric) || !after.starts_with(char::is_numeric) {
        return false;
    }
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(NUMBER_REACH))..];
    let after = &after[..after.floor_char_boundary(NUMBER_REACH)];
    if THOUSANDS_SPACES.contains(&mark) {
        return digits(after) == 3;
    } else if !",，".contains(mark) {
        return IN_NUMBERS.contains(mark);
    }
    let is_outside = |c: char| !c.is_numeric() && c != mark;
    let head = before.rsplit(is_outside).next().unwrap_or_default();
    let tail = after.split(is_outside).next().unwrap_or_default();
    let groups = head.split(mark).chain(tail.split(mark)).map(digits);
    let groups: Vec<usize> = groups.filter(|digits| *digits > 0).collect();
    match groups[..] {
        // Chinese has no decimal comma.
        [_, last] => mark == ',' || last == 3,
        // India groups all but the last three digits in twos.
        [_, ref middle @ .., 3] => middle.iter().all(|digits| (2..=3).contains(digits)),
        _ => false,
    }
}

fn digits(group: &str) -> usize {
    group.chars().take_while(|c| c.is_numeric()).count()
}

/// Whether `byte` follows the plain space in a number such as "10 000".
pub fn is_after_thousands(text: &str, byte: usize) -> bool {
    let before = text[..byte].strip_suffix(' ').unwrap_or_default();
    let group = before.chars().rev().take_while(|c| c.is_alphanumeric());
    let group: String = group.take(4).collect();
    (1..=3).contains(&group.len()) && digits(&group) == group.len() && digits(&text[byte..]) == 3
}

/// Punctuation sticks to the word before it, unless it opens something or follows the last space.
fn next_word_start(text: &str, between: Range<usize>, is_quoted: bool) -> usize {
    let marks = &text[between.clone()];
    let gaps = marks.match_indices(is_gap);
    let mut runs = gaps.map(|(at, gap)| between.start + at + gap.len());
    if let Some(last) = runs.clone().next_back() {
        return (runs.find(|run| text[*run..].starts_with(is_opener))).unwrap_or(last);
    }
    let opens_quote = marks.ends_with('"') && is_quoted;
    let closing = marks.trim_end_matches(|c| is_opener(c) || c == '"' && opens_quote);
    between.start + closing.len()
}

/// The words of `text`, each with its punctuation, if the second and later begin at these bytes.
pub fn cut(text: &str, starts: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let mut start = text.len() - text.trim_start_matches(is_gap).len();
    let ends = starts.into_iter().chain([text.len()]);
    ends.map(|next| {
        let word = text.get(start..next).unwrap_or_default();
        let start = std::mem::replace(&mut start, next);
        start..start + word.trim_end_matches(is_gap).len()
    })
    .collect()
}

/// The words of `text`, with the writer's `breaks`, which are in order. One that is not among the
/// `joints` has no effect.
pub fn ranges(text: &str, joints: &[Joint], breaks: &[usize]) -> Vec<Range<usize>> {
    if joints.is_empty() && letters(text).is_empty() {
        return Vec::new();
    }
    let is_parted = |joint: &&Joint| joint.is_firm || breaks.binary_search(&joint.place).is_ok();
    cut(text, joints.iter().filter(is_parted).map(|it| it.byte))
}

/// As far as spaces and punctuation part it.
pub fn split(text: &str) -> Vec<&str> {
    let words = ranges(text, &joints(text), &[]).into_iter();
    words.map(|word| &text[word]).collect()
}

/// The words of a stored part that has no breaks: white space alone parts them. Stored stories
/// depend on this, so it never changes.
pub fn spaced(text: &str) -> Vec<Range<usize>> {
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
