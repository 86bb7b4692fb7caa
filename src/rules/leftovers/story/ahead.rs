//! Where the next words land, and which printed words they claim (rule 18).

use super::word::folded;
use crate::rules::leftovers::{LeftoversView, Map, Printed, language::Lexicon};

/// The pen, and the printed words that it may reach.
pub struct Ahead<'a> {
    map: &'a Map,
    printed: Lexicon<'a>,
    pub pen: usize,
}

impl LeftoversView {
    /// The printed words that `reach` more words could claim, each with its space.
    pub(super) fn printed_within(&self, reach: usize) -> impl Iterator<Item = (usize, &Printed)> {
        let mut blanks = 0;
        let ahead = self.map().spaces().iter().enumerate().skip(self.pen());
        let ahead = ahead.take_while(move |(_, printed)| {
            blanks += usize::from(printed.is_none());
            blanks <= reach
        });
        ahead.filter_map(|(space, printed)| Some((space, printed.as_ref()?)))
    }
}

impl<'a> Ahead<'a> {
    pub fn new(view: &'a LeftoversView, reach: usize) -> Self {
        let printed = view.printed_within(reach);
        let mut printed = printed.map(|(space, printed)| (space, folded(&printed.word)));
        Self {
            map: view.map(),
            printed: Lexicon::new(view.language(), &mut printed),
            pen: view.pen(),
        }
    }

    /// The space that a folded word would claim, from the run of printed words at `pen`.
    pub fn claim_at(&self, pen: usize, word: &str) -> Option<usize> {
        let run = pen..self.map.next_blank(pen).unwrap_or(pen);
        self.printed.find(word, run, &|_| true)
    }

    /// Where the pen would be after a word that claims nothing.
    pub fn past_one_more(&self) -> usize {
        (self.map.next_blank(self.pen)).map_or(self.pen, |space| space + 1)
    }

    /// Writes a folded word. Gives its space, which is none past the exit, and whether it claims it.
    pub fn write(&mut self, word: &str) -> (Option<usize>, bool) {
        let claimed = self.claim_at(self.pen, word);
        let space = claimed.or_else(|| self.map.next_blank(self.pen));
        self.pen = space.map_or(self.pen, |space| space + 1);
        (space, claimed.is_some())
    }
}
