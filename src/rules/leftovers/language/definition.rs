//! What the rules know of a language, as `free-words.txt` gives it.

use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::spelling::{Affixes, Spelling};
use crate::rules::leftovers::story::typography::Typography;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreeWord {
    And,
    But,
    Monster,
}

impl FreeWord {
    pub const ALL: [Self; 3] = [Self::And, Self::But, Self::Monster];
}

/// What comes between words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Joining {
    #[default]
    Spaces,
    /// As in Japanese.
    None,
    /// Spaces, but "and" is joined to the word after it, as in Arabic.
    Prefix,
}

#[derive(Default)]
pub(super) struct Definition {
    /// None for words that players typed.
    pub tag: Option<&'static str>,
    pub name: &'static str,
    pub english_name: &'static str,
    /// By [`FreeWord`]. Each has at least one form, and the first is the one that is shown.
    pub forms: [Vec<String>; 3],
    pub joining: Joining,
    pub typography: Typography,
    pub comma: &'static str,
    /// The forms that a comma comes before, when they begin a part.
    pub after_comma: Vec<&'static str>,
    /// Whether a plain space may stand between a number's thousands.
    pub spaces_thousands: bool,
    /// Words that only seem to hold an "and" or a "but".
    pub whole_words: Vec<&'static str>,
    pub affixes: Affixes,
    pub spelling: OnceLock<Spelling>,
}

impl Definition {
    pub fn spelling(&self) -> &Spelling {
        self.spelling.get_or_init(|| Spelling::new(&self.affixes))
    }
}

/// English comes first.
pub(super) static LISTED: LazyLock<Vec<Arc<Definition>>> = LazyLock::new(|| {
    let text = include_str!(concat!(env!("OUT_DIR"), "/free-words.txt"));
    let blocks = text.split("\n[").skip(1);
    blocks.map(|block| Arc::new(read(block))).collect()
});

fn read(block: &'static str) -> Definition {
    let (heading, lines) = block.split_once('\n').unwrap_or_default();
    let (tag, names) = heading.split_once("] ").unwrap_or_default();
    let (name, english_name) = names.split_once(", ").unwrap_or((names, names));
    let value = |key: &str| {
        let mut lines = lines.lines();
        lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
    };
    let list = |key| value(key).map_or(Vec::new(), |list| list.split(", ").collect());
    let script = Typography::of(value("monster").unwrap_or_default()).unwrap_or_default();
    Definition {
        tag: Some(tag),
        name,
        english_name,
        forms: ["and", "but", "monster"].map(|key| list(key).into_iter().map(Into::into).collect()),
        joining: match value("joining") {
            Some("none") => Joining::None,
            Some("prefix") => Joining::Prefix,
            _ => Joining::Spaces,
        },
        typography: Typography {
            full_stop: value("full stop").map_or(script.full_stop, |stop| stop.chars().next()),
            ..script
        },
        comma: value("comma").unwrap_or(","),
        after_comma: list("comma before"),
        spaces_thousands: value("thousands") == Some("space"),
        whole_words: list("whole words"),
        affixes: Affixes {
            articles: list("article"),
            prefixes: list("prefixes"),
            drops: list("drops"),
            endings: list("endings"),
            alike: list("alike"),
        },
        spelling: OnceLock::new(),
    }
}
