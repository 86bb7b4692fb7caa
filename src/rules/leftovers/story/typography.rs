//! How a script spaces, closes and runs its sentences.

use icu_properties::props::Script;

use super::letter::{is_chinese_or_japanese, is_letter, is_unspaced, script};

/// Letters that Urdu has, and Arabic and Persian lack.
const URDU: [char; 7] = ['ٹ', 'ڈ', 'ڑ', 'ں', 'ھ', 'ہ', 'ے'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typography {
    pub is_right_to_left: bool,
    /// Whether words have spaces between them.
    pub is_spaced: bool,
    /// Thai has none.
    pub full_stop: Option<char>,
}

impl Default for Typography {
    fn default() -> Self {
        Self {
            is_right_to_left: false,
            is_spaced: true,
            full_stop: Some('.'),
        }
    }
}

impl Typography {
    /// That of the script in which most of `text` is written. None if it has only digits or less.
    pub fn of(text: &str) -> Option<Self> {
        let is_urdu = text.contains(URDU);
        let mut tally: Vec<(Self, usize)> = Vec::new();
        for letter in text.chars().filter(|c| is_letter(*c) && !c.is_numeric()) {
            let kind = Self::of_letter(letter, is_urdu);
            // One such character says about as much as three letters.
            let weight = if is_chinese_or_japanese(letter) { 3 } else { 1 };
            match tally.iter_mut().find(|(counted, _)| *counted == kind) {
                Some((_, count)) => *count += weight,
                None => tally.push((kind, weight)),
            }
        }
        let most = tally.into_iter().max_by_key(|(_, count)| *count);
        most.map(|(kind, _)| kind)
    }

    fn of_letter(letter: char, is_urdu: bool) -> Self {
        use Script as S;
        let script = script(letter);
        Self {
            is_right_to_left: matches!(
                script,
                S::Arabic | S::Hebrew | S::Syriac | S::Thaana | S::Nko | S::Adlam
            ),
            is_spaced: !is_unspaced(letter),
            full_stop: match script {
                _ if is_chinese_or_japanese(letter) => Some('。'),
                S::Thai => None,
                S::Arabic if is_urdu => Some('۔'),
                S::Devanagari | S::Bengali | S::Gurmukhi | S::Oriya => Some('।'),
                S::Armenian => Some('։'),
                S::Ethiopic => Some('።'),
                S::Khmer => Some('។'),
                S::Myanmar => Some('။'),
                S::Tibetan => Some('།'),
                _ => Some('.'),
            },
        }
    }

    /// What goes between two writers' parts.
    pub fn gap(self, earlier: &str, later: &str) -> &'static str {
        let last = earlier.chars().rfind(|c| is_letter(*c));
        let first = later.chars().find(|c| is_letter(*c));
        let unspaced = [last, first].map(|letter| letter.is_some_and(is_unspaced));
        match unspaced {
            [true, _] | [_, true] if !self.is_spaced => "",
            _ => " ",
        }
    }
}
