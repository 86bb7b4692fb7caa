//! The forms that a name or a printed word may take in a sentence (rule 15).

use crate::rules::leftovers::story::word::plain;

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

/// Part of a word, and whether an ending follows it. Two words that share one are forms of each
/// other.
pub(super) type Stem<'a> = (&'a str, bool);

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

    /// A folded word, with the letters that are alike made the same.
    pub fn level(&self, mut word: String) -> String {
        for (from, to) in &self.alike {
            if word.contains(from) {
                word = word.replace(from, to);
            }
        }
        word
    }

    /// What a levelled word may be reduced to: without its article, and cut to take an ending.
    pub fn stems_of_known<'a>(&self, known: &'a str) -> Vec<Stem<'a>> {
        let is_stem = |stem: &&str| stem.chars().nth(1).is_some();
        let bare = self.articles.iter().filter_map(|it| known.strip_prefix(it));
        let mut stems = Vec::new();
        for base in bare.filter(is_stem).chain([known]) {
            stems.push((base, false));
            if !self.endings.is_empty() {
                let cut = self.drops.iter().filter_map(|it| base.strip_suffix(it));
                stems.extend(cut.filter(is_stem).chain([base]).map(|stem| (stem, true)));
            }
        }
        stems
    }

    /// What a levelled word may have been made from, with a prefix, an ending, both or neither.
    pub fn stems_of_typed<'a>(&self, typed: &'a str) -> Vec<Stem<'a>> {
        let unprefixed = self.prefixes.iter().filter_map(|it| typed.strip_prefix(it));
        let mut stems = Vec::new();
        for base in unprefixed.chain([typed]) {
            stems.push((base, false));
            for stem in self.endings.iter().filter_map(|it| base.strip_suffix(it)) {
                // Turkish sets a name's ending off with an apostrophe.
                let forms = [stem].into_iter().chain(stem.strip_suffix('\''));
                stems.extend(forms.map(|stem| (stem, true)));
            }
        }
        stems
    }
}
