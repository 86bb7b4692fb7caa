//! Some text about a card, sorted into its words and its numbers.

use crate::{
    importing::{
        cell::is_number,
        grid::SEPARATORS,
        terms::{Term, Terms},
    },
    rules::{
        castaway::{Card, card_called, suggestion},
        typed::{half_width, is_digit, without_comment},
    },
};

#[derive(Default)]
pub struct Entry {
    pub name: String,
    pub card: Option<Card>,
    pub numbers: Vec<String>,
    /// Numbers that are known to be hands.
    pub hands: Vec<String>,
}

impl Entry {
    /// The likes of `2 Machete`, `Machete x2` and `Machete: 2 (1 hand)`.
    pub fn of(text: &str) -> Entry {
        let is_one_number = is_number(text);
        let is_break =
            |c| !is_one_number && (SEPARATORS.contains(&c) || " \":=()×*•、،".contains(c));
        let text: String = without_comment(text).chars().map(half_width).collect();
        let (mut entry, mut words) = (Entry::default(), Vec::new());
        for token in text.split(is_break) {
            let bare = token.trim_matches(['x', 'X', '枚']);
            let follows_number = !entry.numbers.is_empty();
            if is_number(bare) || bare.contains(is_digit) && !bare.contains(char::is_alphabetic) {
                entry.numbers.push(bare.to_owned());
            } else if bare.contains(char::is_alphanumeric) {
                let terms = if follows_number {
                    Terms::exactly(token)
                } else {
                    Terms::default()
                };
                if terms.has(Term::Hands) {
                    entry.hands.extend(entry.numbers.pop());
                } else if !terms.has(Term::Count) {
                    words.push(token);
                }
            }
        }
        entry.name = words.join(" ");
        entry.card = (!words.is_empty())
            .then(|| card_called(&entry.name))
            .flatten();
        entry
    }

    pub fn has_numbers(&self) -> bool {
        !self.numbers.is_empty() || !self.hands.is_empty()
    }

    /// Whether its name is a card's, misspelt or among other words.
    pub fn is_near_a_card(&self) -> bool {
        let is_card = |word: &str| word.len() > 1 && card_called(word).is_some();
        self.card.is_some() || self.name.split(' ').any(is_card) || suggestion(&self.name).is_some()
    }
}
