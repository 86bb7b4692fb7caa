//! The ways that people write a card's name.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::rules::{
    castaway::Card,
    leftovers::folded,
    typed::{did_you_mean, is_digit, squeezed},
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

/// Each language's names, from lines such as `rope = Cuerda`.
static TRANSLATED: LazyLock<BTreeMap<String, Card>> = LazyLock::new(|| {
    let lines = include_str!(concat!(env!("OUT_DIR"), "/card-names.txt")).lines();
    let named = |(slug, name): (&str, &str)| {
        let card = Card::ALL.into_iter().find(|card| card.slug() == slug)?;
        Some((plain(name), card))
    };
    lines
        .filter_map(|line| named(line.split_once(" = ")?))
        .collect()
});

/// Without case, accents or punctuation, in any script.
fn plain(name: &str) -> String {
    squeezed(&folded(name))
}

pub fn card_called(name: &str) -> Option<Card> {
    in_english(name).or_else(|| TRANSLATED.get(&plain(name)).copied())
}

fn in_english(name: &str) -> Option<Card> {
    let name = squeezed(name);
    let singular = name.strip_suffix('s').unwrap_or(&name);
    let known = Card::ALL.into_iter().map(|card| (card.typed_name(), card));
    let is = |known: &str, name: &str| {
        let letters = known.bytes().filter(u8::is_ascii_alphanumeric);
        letters.map(|it| it.to_ascii_lowercase()).eq(name.bytes())
    };
    let mut all = ALIASES.into_iter().chain(known);
    let found = all.find(|(known, _)| is(known, &name) || is(known, singular));
    found.map(|(_, card)| card)
}

/// The card that a cell names, whatever numbers come with it.
pub fn card_in(cell: &str) -> Option<Card> {
    let is_name = |word: &&str| {
        !word.contains(is_digit) && !["x", "hand", "hands"].contains(&&*squeezed(word))
    };
    card_called(&cell.split(' ').filter(is_name).collect::<String>())
}

pub fn suggestion(name: &str) -> Option<&'static str> {
    did_you_mean(name, Card::ALL.into_iter().map(Card::typed_name))
}
