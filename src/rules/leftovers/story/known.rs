//! Finding names, free and owned words and printed words in a script that has no spaces. A word is
//! never cut up for the sake of a free one.

use std::ops::Range;

use super::{
    ahead::Ahead,
    kana, name,
    parting::{self, Joint},
    word::{MAX_WORD, folded},
};
use crate::rules::leftovers::{FreeWord, LeftoversView, Role, SPACES, StoryLanguage};

/// The longest particle, in letters.
const LONGEST_PARTICLE: usize = 2;

/// Why a word is looked for. One that is of two kinds counts as the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The Storyteller's free name, or The Monster.
    Subject,
    Owned,
    /// Someone's name, or a printed word.
    Mentioned,
    /// An Ally's "and" or "but".
    Joiner,
    /// One that only seems to hold a joiner.
    Whole,
}

/// A text in its smallest pieces, and the words to look for. Joint `n` lies between pieces `n` and
/// `n + 1`.
pub struct Known<'a> {
    language: &'a StoryLanguage,
    joints: &'a [Joint],
    /// Folded.
    pieces: Vec<String>,
    /// Whether a dictionary parts each joint, if there is one.
    dictionary: Option<&'a [bool]>,
    /// In order.
    words: Vec<(String, Kind)>,
    /// For each of `words`, whether it has been set apart.
    is_met: Vec<bool>,
    ahead: Ahead<'a>,
}

impl<'a> Known<'a> {
    pub fn new(
        view: &'a LeftoversView,
        joints: &'a [Joint],
        pieces: &[&str],
        dictionary: Option<&'a [bool]>,
    ) -> Self {
        let (language, role) = (view.language(), view.writer().unwrap_or(Role::Storyteller));
        let mut words = Vec::new();
        // Pieces are folded without their punctuation, as in たろう-II.
        let mut add = |word: &str, kind| words.push((folded(word).replace('-', ""), kind));
        let own = view.allowance(role);
        let free = view.free_word(role);
        for one in &view.position.leftovers {
            let kind = match free.is_none() && one.name == own.free {
                true => Kind::Subject,
                false => Kind::Mentioned,
            };
            let forms = name::forms(&one.name).into_iter();
            (forms.flat_map(parting::split)).for_each(|word| add(word, kind));
        }
        if let Some(free) = free {
            let kind = match free {
                FreeWord::Monster => Kind::Subject,
                FreeWord::And | FreeWord::But => Kind::Joiner,
            };
            (language.forms(free).iter()).for_each(|form| add(form, kind));
        }
        // Pink words can pile up over many maps.
        let pink = own.pink.iter().rev().take(*SPACES.end());
        (pink.chain(&own.black)).for_each(|word| add(word, Kind::Owned));
        (view.printed_within(pieces.len())).for_each(|(_, it)| add(&it.word, Kind::Mentioned));
        (language.whole_words().iter()).for_each(|word| add(word, Kind::Whole));
        words.sort_unstable();
        Self {
            language,
            joints,
            pieces: pieces.iter().map(|piece| folded(piece)).collect(),
            dictionary,
            is_met: vec![false; words.len()],
            words,
            ahead: Ahead::new(view, pieces.len()),
        }
    }

    /// Changes which joints are `parted`, so that the known words stand alone.
    pub fn set_apart(mut self, parted: &mut [bool]) {
        // The pen has passed the words before the piece `unwritten`.
        let (mut at, mut unwritten) = (0, 0);
        while at < self.pieces.len() {
            let found = self.longest_from(at);
            let span = found.and_then(|(word, end)| self.choose(word, at..end, parted));
            if let Some(span) = &span {
                parted[span.start..span.end - 1].fill(false);
                let edges = [span.start.checked_sub(1), Some(span.end - 1)];
                for edge in edges.into_iter().flatten() {
                    if let Some(edge) = parted.get_mut(edge) {
                        *edge = true;
                    }
                }
            }
            let next = span.map_or(at + 1, |span| span.end);
            for edge in [at, next] {
                if unwritten < edge && is_edge(parted, edge) {
                    self.ahead.write(&self.pieces[unwritten..edge].concat());
                    unwritten = edge;
                }
            }
            at = next;
        }
    }

    /// The longest known word that begins with piece `start`, and the piece after it.
    fn longest_from(&self, start: usize) -> Option<(usize, usize)> {
        let (mut spelt, mut longest) = (String::new(), None);
        for end in self.ends_from(start).take(MAX_WORD) {
            spelt += &self.pieces[end - 1];
            let first = self.words.partition_point(|(word, _)| *word < spelt);
            match self.words.get(first) {
                Some((word, _)) if *word == spelt => longest = Some((first, end)),
                Some((word, _)) if word.starts_with(&spelt) => {}
                _ => break,
            }
        }
        longest
    }

    /// Where a word that begins with piece `start` could end.
    fn ends_from(&self, start: usize) -> impl Iterator<Item = usize> {
        let more = self.joints[start..].iter().take_while(|it| !it.is_firm);
        let later = (start + 2..).zip(more).map(|(end, _)| end);
        [start + 1].into_iter().chain(later)
    }

    /// The pieces to make a word of, if any, given that `span` spells one of the known words.
    fn choose(&mut self, word: usize, span: Range<usize>, parted: &[bool]) -> Option<Range<usize>> {
        let (kind, is_new) = (self.words[word].1, !self.is_met[word]);
        let is_long = span.len() > 1;
        let is_bounded = |by: &[bool]| is_edge(by, span.start) && is_edge(by, span.end);
        let is_wanted = match (kind, self.dictionary) {
            _ if is_bounded(parted) => true,
            _ if self.leaves_fragment(&span, parted) => false,
            (Kind::Whole, _) => false,
            (Kind::Joiner, Some(dictionary)) => is_new && is_long && is_bounded(dictionary),
            (Kind::Joiner, None) => is_new && is_long && self.opens_clause(span.start),
            _ if self.claims(&span, parted) => true,
            (_, Some(dictionary)) => {
                let is_cut_anyway = dictionary[span.start..span.end - 1].contains(&true);
                is_long && (is_cut_anyway || is_bounded(dictionary))
            }
            // One character is often part of another word, so it is set apart only to be used.
            (_, None) => is_long || is_new && kind != Kind::Mentioned,
        };
        self.is_met[word] |= is_wanted;
        is_wanted.then(|| match kind {
            Kind::Subject => self.with_particle(span, parted),
            Kind::Owned | Kind::Mentioned | Kind::Joiner | Kind::Whole => span,
        })
    }

    fn opens_clause(&self, piece: usize) -> bool {
        piece == 0 || self.joints[piece - 1].is_firm
    }

    fn claims(&self, span: &Range<usize>, parted: &[bool]) -> bool {
        let pen = match is_edge(parted, span.start) {
            true => self.ahead.pen,
            false => self.ahead.past_one_more(),
        };
        let word = self.pieces[span.clone()].concat();
        self.ahead.claim_at(pen, &word).is_some()
    }

    /// Whether cutting `span` out of its word would leave a piece that is no word.
    fn leaves_fragment(&self, span: &Range<usize>, parted: &[bool]) -> bool {
        let Range { start, end } = *span;
        let has_one_before = !is_edge(parted, start) && is_edge(parted, start - 1);
        has_one_before && kana::is_fragment(&self.pieces[start - 1])
            || self.is_fragment_from(end, parted)
    }

    fn is_fragment_from(&self, start: usize, parted: &[bool]) -> bool {
        if is_edge(parted, start) {
            return false;
        }
        let end = start + if is_edge(parted, start + 1) { 1 } else { 2 };
        kana::is_fragment(&self.pieces[start..end].concat())
    }

    /// A name and its particle are one free word, in a language that lists particles as endings.
    fn with_particle(&self, name: Range<usize>, parted: &[bool]) -> Range<usize> {
        let spelt = |end: usize| self.pieces[name.start..end].concat();
        let ends = self.ends_from(name.start).skip(name.len());
        let ends: Vec<usize> = (ends.take(LONGEST_PARTICLE))
            .filter(|end| self.language.is_form(&spelt(name.end), &spelt(*end)))
            .collect();
        // Where a dictionary saw the name end, it also knows whether a particle follows.
        let is_unsure = self.dictionary.is_none_or(|it| !is_edge(it, name.end));
        let likely = |end: &&usize| is_unsure && !self.is_fragment_from(**end, parted);
        let end = ends.iter().rfind(|end| is_edge(parted, **end));
        name.start
            ..*end
                .or_else(|| ends.iter().find(likely))
                .unwrap_or(&name.end)
    }
}

/// Whether a word begins with this piece, or the text ends before it.
fn is_edge(parted: &[bool], piece: usize) -> bool {
    piece == 0 || parted.get(piece - 1).is_none_or(|parted| *parted)
}
