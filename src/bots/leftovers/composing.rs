//! One attempt at a part: phrases laid on the map word by word, within a budget.

use super::{
    bank::{self, Phrase, SLOTS},
    reading::Reading,
    verbs::{Tense, conjugate},
};
use crate::rules::{
    chance::{Chance, pick},
    leftovers::{Allowance, Ink, LeftoversView, Printed, split},
    seat::Seat,
};

/// A printed word that ends like this may be no noun, so it is only ever quoted.
const UNLIKE_NOUNS: &str = "y ed ing ous ful ive less ish ible able al ic est";

/// How many draws are made in search of a phrase that the story has not used.
const DRAWS: usize = 6;

/// How much of the budget a phrase should take.
#[derive(Clone, Copy)]
pub enum Fit {
    /// All of it if possible.
    Fill,
    /// Leaving at least this many words.
    Leave(usize),
}

pub struct Composition<'a> {
    view: &'a LeftoversView,
    reading: &'a Reading,
    chance: &'a mut dyn Chance,
    /// The owned words not yet used.
    owned: Allowance,
    pen: usize,
    /// The last noun, for a phrase that repeats it.
    noun: String,
    pub text: String,
    pub spend: Vec<String>,
    /// Paid words still to write.
    pub left: usize,
    /// How many phrases and nouns the story had used already.
    pub repeats: usize,
}

impl<'a> Composition<'a> {
    pub fn new(
        view: &'a LeftoversView,
        reading: &'a Reading,
        owned: Allowance,
        left: usize,
        chance: &'a mut dyn Chance,
    ) -> Self {
        Self {
            view,
            reading,
            chance,
            owned,
            pen: view.pen(),
            noun: String::new(),
            text: String::new(),
            spend: Vec::new(),
            left,
            repeats: 0,
        }
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.chance.die(odds) == 1
    }

    /// Adds words that cost nothing.
    pub fn free(&mut self, words: &str) {
        self.push(words, false);
    }

    pub fn paid(&mut self, words: &str) {
        self.left = self.left.saturating_sub(split(words).len());
        self.push(words, false);
    }

    fn push(&mut self, words: &str, claims: bool) {
        if claims {
            self.pen += 1;
        } else {
            for _ in split(words) {
                let space = self.view.map().next_blank(self.pen);
                self.pen = space.map_or(self.pen, |space| space + 1);
            }
        }
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(words);
    }

    /// Adds a phrase from a section of the bank. False if none fits.
    pub fn phrase(&mut self, section: &str, fit: Fit) -> bool {
        let Some(phrase) = self.choose(section, fit) else {
            return false;
        };
        self.repeats += self.staleness(phrase.stem);
        for word in &phrase.words {
            self.word(word);
        }
        true
    }

    fn choose(&mut self, section: &str, fit: Fit) -> Option<&'static Phrase> {
        let ahead = self.view.map().next_printed(self.pen);
        let ahead =
            ahead.map(|(space, printed)| (space - self.pen, printed, self.is_noun(printed)));
        let mut options: Vec<(&Phrase, usize)> = Vec::new();
        for phrase in bank::phrases(section, self.view.map().theme()) {
            let claims = ahead.is_some_and(|(distance, printed, is_noun)| {
                phrase
                    .words
                    .get(distance)
                    .is_some_and(|word| takes(word, printed, is_noun))
            });
            let crosses =
                !claims && ahead.is_some_and(|(distance, ..)| distance < phrase.words.len());
            let quotes = phrase.words.iter().any(|word| word.contains('?'));
            let Some(after) = self
                .left
                .checked_sub(phrase.words.len() - usize::from(claims))
            else {
                continue;
            };
            let weight = match fit {
                _ if quotes && !claims => 0,
                Fit::Leave(least) => usize::from(after >= least) * phrase.words.len(),
                Fit::Fill if after == 0 => 100,
                Fit::Fill => 1,
            };
            // Quoting a noun is the last resort for working it in.
            let aim = match (claims, crosses) {
                (true, _) if !quotes || ahead.is_some_and(|(.., is_noun)| !is_noun) => 16,
                (_, true) => 1,
                _ => 4,
            };
            options.push((
                phrase,
                weight * aim * if phrase.is_themed() { 2 } else { 1 },
            ));
        }
        let mut chosen = None;
        for _ in 0..DRAWS {
            let phrase = weighted(self.chance, &options)?;
            chosen = Some(phrase);
            if self.staleness(phrase.stem) == 0 {
                break;
            }
        }
        chosen
    }

    /// Worse within one sentence than within the story.
    fn staleness(&self, stem: &str) -> usize {
        if stem.len() < 3 {
            0
        } else if self.text.contains(stem) || self.reading.sentence.contains(stem) {
            3
        } else {
            self.reading.story.contains(stem).into()
        }
    }

    fn is_noun(&self, printed: &Printed) -> bool {
        let word = printed.word.as_str();
        let is_plain = word.chars().all(char::is_lowercase);
        let is_ours = self.view.map().theme().nouns(printed.ink).contains(&word);
        is_ours || is_plain && !UNLIKE_NOUNS.split(' ').any(|ending| word.ends_with(ending))
    }

    /// Writes one word of a phrase, filling in its mark.
    fn word(&mut self, word: &str) {
        if let Some((verb, rest)) = word.split_once(['~', '^']) {
            let tense = match self.reading.tense {
                Tense::Plain if word.contains('^') => Tense::Present,
                tense => tense,
            };
            return self.paid(&(conjugate(verb, tense) + rest));
        }
        let Some((before, after)) = word.split_once(SLOTS) else {
            return self.paid(word);
        };
        let printed = self.view.map().printed(self.pen);
        if let Some(printed) = printed.filter(|printed| takes(word, printed, self.is_noun(printed)))
        {
            self.noun.clone_from(&printed.word);
            return self.push(&[before, &printed.word, after].concat(), true);
        }
        let (filler, is_free) = match &word[before.len()..word.len() - after.len()] {
            "%" => (self.adjective().to_owned(), false),
            "&" => (self.friend(), false),
            "=" => (self.noun.clone(), false),
            "$" => self.any_noun(Ink::Pink),
            _ => self.any_noun(Ink::Black),
        };
        let word = [before, &filler, after].concat();
        if is_free {
            self.push(&word, false)
        } else {
            self.paid(&word)
        }
    }

    fn adjective(&mut self) -> &'static str {
        let all: Vec<&Phrase> = bank::phrases("adjective", self.view.map().theme()).collect();
        let adjective = pick(self.chance, &all);
        self.repeats += self.staleness(adjective.stem);
        adjective.words[0]
    }

    fn friend(&mut self) -> String {
        let (position, seats) = (&self.view.position, self.view.seats());
        let others: Vec<Seat> = Seat::all(seats)
            .filter(|seat| *seat != position.storyteller)
            .collect();
        short_name(&position.leftovers[pick(self.chance, &others).index()].name).to_owned()
    }

    /// Now and then an owned word, which is free; otherwise one of the theme's.
    fn any_noun(&mut self, ink: Ink) -> (String, bool) {
        let owned = if ink == Ink::Pink {
            &mut self.owned.pink
        } else {
            &mut self.owned.black
        };
        let at = self.chance.index(owned.len() + 3);
        let own = (at < owned.len()).then(|| Printed {
            word: owned.remove(at),
            ink,
        });
        let own = own.filter(|own| self.is_noun(own)).map(|own| own.word);
        let is_free = own.is_some();
        self.spend.extend(own.clone().filter(|_| ink == Ink::Pink));
        let nouns = self.view.map().theme().nouns(ink);
        self.noun = own.unwrap_or_else(|| (*pick(self.chance, &nouns)).to_owned());
        let is_coming = self
            .view
            .map()
            .next_printed(self.pen)
            .is_some_and(|(_, next)| next.word == self.noun);
        self.repeats += self.staleness(&self.noun) + usize::from(is_coming);
        (self.noun.clone(), is_free)
    }
}

/// One word of a name, for where it has to be paid for: the longest, so not "The" or "Sir".
pub fn short_name(name: &str) -> &str {
    let words = split(name).into_iter().rev();
    words.max_by_key(|word| word.len()).unwrap_or(name)
}

/// Whether a phrase's `word` is a slot that this printed word can fill.
fn takes(word: &str, printed: &Printed, is_noun: bool) -> bool {
    let is_item = printed.ink == Ink::Pink;
    word.contains('?') || is_noun && (word.contains('@') || is_item && word.contains('$'))
}

fn weighted<'a>(chance: &mut dyn Chance, options: &[(&'a Phrase, usize)]) -> Option<&'a Phrase> {
    let total: usize = options.iter().map(|(_, weight)| weight).sum();
    let drawn = (total > 0).then(|| chance.index(total))?;
    let mut passed = 0;
    let found = options.iter().find(|(_, weight)| {
        passed += weight;
        passed > drawn
    });
    found.map(|(phrase, _)| *phrase)
}
