//! The bullets and numbers that people put before the lines of a list.

use super::{cell::number, columns::counts_up, grid::Row};
use crate::rules::typed::is_digit;

/// Each row's text less its bullet, and less its number if the rows are numbered 1, 2, 3.
pub fn unmarked(rows: &[&Row]) -> Vec<String> {
    let texts: Vec<String> = rows.iter().map(|row| row.joined()).collect();
    let numbers = texts.iter().filter_map(|text| Some(numbered(text)?.0));
    let is_numbered = counts_up(&numbers.collect::<Vec<_>>());
    let bare = |text: &String| match numbered(text).filter(|_| is_numbered) {
        Some((_, rest)) => rest.to_owned(),
        None => without_bullet(text).to_owned(),
    };
    texts.iter().map(bare).collect()
}

/// The likes of `3. mud`, `(3) mud` and `3 mud`.
fn numbered(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(['(', '（']);
    let (digits, marked) = text.split_at(text.find(|c| !is_digit(c))?);
    let rest = marked.trim_start_matches(['.', ')', '）', '．', '、', ':', '-', ',', ' ']);
    (rest.len() < marked.len() && !rest.is_empty()).then_some((number(digits)?, rest))
}

fn without_bullet(text: &str) -> &str {
    let spaced = text
        .strip_prefix(['-', '–', '*', '+'])
        .filter(|rest| rest.starts_with(' '));
    spaced
        .or(text.strip_prefix(['•', '・', '◦', '●']))
        .unwrap_or(text)
        .trim_start()
}
