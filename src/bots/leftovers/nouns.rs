//! A bank's nouns, and the forms that each class of noun takes.

use super::grammar::Grammar;
use crate::rules::leftovers::{Ink, Theme};

/// A noun that a phrase can use. It may be several words, as a player's "rubber duck" is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noun<'a> {
    pub text: &'a str,
    /// Its gender or declension. Empty in a language that has none.
    pub class: &'static str,
}

struct Listed {
    noun: Noun<'static>,
    /// None for one that is only recognised, and never brought up.
    ink: Option<Ink>,
    theme: Option<Theme>,
}

/// What goes round a noun in one of its cases, such as "a la " and nothing.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub before: &'static str,
    pub after: &'static str,
}

impl Form {
    /// How many words come before the noun's own.
    pub fn lead(self) -> usize {
        self.before.bytes().filter(|byte| *byte == b' ').count()
    }
}

#[derive(Default)]
pub struct Nouns {
    listed: Vec<Listed>,
    /// By class and name.
    forms: Vec<(&'static str, &'static str, Form)>,
}

fn classed(line: &'static str) -> (&'static str, &'static str) {
    line.split_once(':').unwrap_or(("", line))
}

impl Nouns {
    /// From a line such as `f: el la @ | al a la @`.
    pub fn add_class(&mut self, line: &'static str) {
        let (class, forms) = classed(line);
        for form in forms.split('|') {
            let (name, pattern) = form.trim().split_once(' ').unwrap_or_default();
            let (before, after) = pattern.split_once('@').unwrap_or_default();
            self.forms.push((class, name, Form { before, after }));
        }
    }

    /// From a line such as `f: baba fregona`.
    pub fn add(&mut self, line: &'static str, ink: Option<Ink>, theme: Option<Theme>) {
        let (class, words) = classed(line);
        self.listed
            .extend(words.split_whitespace().map(|text| Listed {
                noun: Noun { text, class },
                ink,
                theme,
            }));
    }

    /// None if the noun's class has no such form. A form with no name is the noun alone.
    pub fn form(&self, noun: Noun, name: &str) -> Option<Form> {
        if name.is_empty() {
            return Some(Form::default());
        }
        let mut forms = self.forms.iter();
        let found = forms.find(|form| (form.0, form.1) == (noun.class, name));
        found.map(|form| form.2)
    }

    /// Those that a bot may bring up by itself.
    pub fn of_theme(&self, theme: Theme, ink: Ink) -> Vec<Noun<'static>> {
        let listed = self.listed.iter().filter(|it| it.ink == Some(ink));
        let suited = listed.filter(|it| it.theme.is_none_or(|own| own == theme));
        suited.map(|it| it.noun).collect()
    }

    pub fn stock(&self, theme: Theme) -> Vec<Noun<'static>> {
        [Ink::Pink, Ink::Black]
            .map(|ink| self.of_theme(theme, ink))
            .concat()
    }

    pub fn find(&self, word: &str) -> Option<Noun<'static>> {
        let mut nouns = self.listed.iter().map(|it| it.noun);
        nouns.find(|noun| noun.text == word)
    }

    /// A map's word, if it is safe to use as a noun. Any other can only be quoted.
    pub fn printed<'a>(&self, word: &'a str, grammar: &Grammar) -> Option<Noun<'a>> {
        let is_plain = grammar.traits.has("plain-nouns")
            && !word.contains(char::is_uppercase)
            && grammar.looks_like_noun(word);
        let mut starts = grammar.noun_starts.iter();
        let with_article = || starts.find_map(|start| self.find(&[start, word].concat()));
        (self.find(word).or_else(with_article)).or(is_plain.then_some(Noun {
            text: word,
            class: "",
        }))
    }
}
