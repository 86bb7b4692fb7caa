//! The phrase bank. `phrases.txt` explains its own marks.

use std::sync::LazyLock;

use crate::rules::leftovers::Theme;

/// The marks that stand for a word chosen later.
pub const SLOTS: [char; 6] = ['@', '$', '?', '=', '%', '&'];

pub struct Phrase {
    section: &'static str,
    /// Empty for a phrase that suits every map.
    theme: &'static str,
    pub words: Vec<&'static str>,
    /// The start of its longest word, which is how a story shows that it has been used.
    pub stem: &'static str,
}

impl Phrase {
    pub fn is_themed(&self) -> bool {
        !self.theme.is_empty()
    }
}

static BANK: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let (mut section, mut theme) = ("", "");
    let mut bank = Vec::new();
    for line in include_str!("phrases.txt").lines() {
        if let Some(title) = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            (section, theme) = title.split_once(' ').unwrap_or((title, ""));
        } else if !line.is_empty() && !line.starts_with('#') {
            bank.extend(line.split(" | ").map(|text| Phrase {
                section,
                theme,
                words: text.split(' ').collect(),
                stem: stem(text),
            }));
        }
    }
    bank
});

fn stem(text: &str) -> &str {
    let runs = text.split(|c: char| !c.is_ascii_lowercase());
    let longest = runs.rev().max_by_key(|run| run.len()).unwrap_or("");
    &longest[..longest.len().min(6)]
}

pub fn phrases(section: &str, theme: Theme) -> impl Iterator<Item = &'static Phrase> {
    BANK.iter().filter(move |phrase| {
        phrase.section == section && (!phrase.is_themed() || phrase.theme == theme.key())
    })
}
