//! One language's words for the daily dungeon.

use crate::rules::leftovers::StoryLanguage;

/// Each line is a key, a colon and a list with commas between.
const FILE: &str = "daily.txt";

/// False too while a browser has yet to fetch them.
pub fn has_words(language: &StoryLanguage) -> bool {
    language.text(FILE).is_some()
}

pub(super) fn list(language: &StoryLanguage, key: &str) -> Vec<&'static str> {
    let mut lines = language.text(FILE).unwrap_or_default().lines();
    let list = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
    list.map_or_else(Vec::new, |list| list.split(',').map(str::trim).collect())
}
