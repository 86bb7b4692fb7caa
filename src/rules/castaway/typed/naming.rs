//! The ways that people write a card's name.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::rules::{
    castaway::Card,
    leftovers::folded,
    typed::{did_you_mean, squeezed},
};

/// Other ways that people write a card, in lower case without punctuation.
const ALIASES: [(&str, Card); 9] = [
    ("h", Card::LetterH),
    ("e", Card::LetterE),
    ("l", Card::LetterL),
    ("p", Card::LetterP),
    ("flotationdevice", Card::FloatationDevice),
    ("flotation", Card::FloatationDevice),
    ("floatation", Card::FloatationDevice),
    ("onetimeusefire", Card::OneUseFire),
    ("fireoneuse", Card::OneUseFire),
];

/// The English names, and each language's from lines such as `rope = Cuerda`.
static NAMES: LazyLock<BTreeMap<String, Card>> = LazyLock::new(|| {
    let lines = include_str!(concat!(env!("OUT_DIR"), "/card-names.txt")).lines();
    let translated = lines.filter_map(|line| {
        let (slug, name) = line.split_once(" = ")?;
        Some((name, Card::ALL.into_iter().find(|it| it.slug() == slug)?))
    });
    let english = Card::ALL.map(|card| (card.typed_name(), card));
    let mut names = BTreeMap::new();
    for (name, card) in translated.chain(english).chain(ALIASES) {
        names.insert(plain(name), card);
    }
    names
});

/// Without case, accents or punctuation, in any script.
fn plain(name: &str) -> String {
    squeezed(&folded(name))
}

pub fn card_called(name: &str) -> Option<Card> {
    let name = plain(name);
    let singular = || NAMES.get(name.strip_suffix('s')?);
    NAMES.get(&name).or_else(singular).copied()
}

/// The card whose name this may be a misspelling of.
pub fn suggestion(name: &str) -> Option<&'static str> {
    did_you_mean(name, Card::ALL.into_iter().map(Card::typed_name))
}
