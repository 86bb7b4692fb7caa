//! The forms that a name or a printed word may take in a sentence (rule 15).

use crate::rules::leftovers::story::word::{folded, plain};

/// As a language lists them.
#[derive(Default)]
pub(super) struct Affixes {
    /// What a word may lose from its start.
    pub articles: Vec<&'static str>,
    pub prefixes: Vec<&'static str>,
    /// What a word may lose from its end, to take an ending.
    pub drops: Vec<&'static str>,
    pub endings: Vec<&'static str>,
    /// Letters that people type for one another, as `é=e`.
    pub alike: Vec<&'static str>,
}

/// The same, ready to compare with folded words.
#[derive(Default)]
pub(super) struct Spelling {
    articles: Vec<String>,
    prefixes: Vec<String>,
    drops: Vec<String>,
    endings: Vec<String>,
    alike: Vec<(String, String)>,
}

impl Spelling {
    pub fn new(affixes: &Affixes) -> Self {
        let pairs = affixes.alike.iter().filter_map(|pair| pair.split_once('='));
        let letters = Self {
            alike: pairs.map(|(from, to)| (plain(from), plain(to))).collect(),
            ..Self::default()
        };
        let keys = |list: &[&str]| list.iter().map(|it| letters.level(plain(it))).collect();
        Self {
            articles: keys(&affixes.articles),
            prefixes: keys(&affixes.prefixes),
            drops: keys(&affixes.drops),
            endings: keys(&affixes.endings),
            ..letters
        }
    }

    fn level(&self, mut word: String) -> String {
        for (from, to) in &self.alike {
            if word.contains(from) {
                word = word.replace(from, to);
            }
        }
        word
    }

    /// Whether the `typed` words are the `known` ones, with a prefix, an ending, both or neither.
    pub fn is_form(&self, known: &[&str], typed: &[&str]) -> bool {
        let key = |words: &[&str]| self.level(words.iter().map(|word| folded(word)).collect());
        let (known, typed) = (key(known), key(typed));
        let is_stem = |stem: &&str| stem.chars().nth(1).is_some();
        let bare = self.articles.iter().filter_map(|it| known.strip_prefix(it));
        let mut bases = bare.filter(is_stem).chain([&*known]);
        bases.any(|base| {
            let unprefixed = self.prefixes.iter().filter_map(|it| typed.strip_prefix(it));
            unprefixed.chain([&*typed]).any(|typed| {
                let cut = self.drops.iter().filter_map(|it| base.strip_suffix(it));
                let stems = cut.filter(is_stem).chain([base]);
                let mut rests = stems.filter_map(|stem| typed.strip_prefix(stem));
                typed == base || rests.any(|rest| self.is_ending(rest))
            })
        })
    }

    /// Turkish sets a name's ending off with an apostrophe.
    fn is_ending(&self, rest: &str) -> bool {
        let rest = rest.strip_prefix('\'').unwrap_or(rest);
        self.endings.iter().any(|ending| ending == rest)
    }
}
