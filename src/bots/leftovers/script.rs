//! A part's text as it is put together, with the places where its words begin.

use super::grammar::{Grammar, capitalised};
use crate::rules::leftovers::{Joining, is_unspaced};

/// What a bot has written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    /// The pink words that it spends.
    pub spend: Vec<String>,
    /// Where its words begin, if spaces do not show it.
    pub breaks: Option<Vec<usize>>,
}

pub struct Script {
    joining: Joining,
    text: String,
    starts: Vec<usize>,
    /// The next word joins the last, as it does an Arabic "and".
    is_open: bool,
    has_joined: bool,
}

impl Script {
    pub fn new(joining: Joining) -> Self {
        Self {
            joining,
            text: String::new(),
            starts: Vec::new(),
            is_open: false,
            has_joined: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn word(&mut self, word: &str) {
        let last = self.text.chars().rfind(|c| c.is_alphanumeric());
        let first = word.chars().find(|c| c.is_alphanumeric());
        let abuts = self.joining == Joining::None && last.into_iter().chain(first).any(is_unspaced);
        if !self.is_empty() {
            if !abuts && !self.is_open {
                self.text.push(' ');
            }
            self.starts.push(self.text.chars().count());
        }
        self.has_joined |= std::mem::take(&mut self.is_open);
        self.text.push_str(word);
    }

    pub fn first_word_of_sentence(&mut self, word: &str) {
        self.word(&capitalised(word));
    }

    pub fn and(&mut self, word: &str) {
        self.word(word);
        self.is_open = self.joining == Joining::Prefix;
    }

    pub fn pause(&mut self, marks: &str) {
        self.text.push_str(marks);
    }

    pub fn close(&mut self, grammar: &Grammar, full_stop: Option<char>) {
        if let Some(closed) = grammar.closed(&self.text) {
            self.text = closed;
        }
        self.text.extend(full_stop);
    }

    pub fn finish(self, spend: Vec<String>) -> Written {
        Written {
            breaks: (self.has_joined || self.text.contains(is_unspaced)).then_some(self.starts),
            text: self.text,
            spend,
        }
    }
}
