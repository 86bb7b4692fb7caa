//! What the bot makes of the story so far.

use super::verbs::{Tense, tense_of};
use crate::rules::leftovers::{LeftoversView, Part, same_word, split};

/// What the sentence needs next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Subject,
    Verb,
    /// It ends on "and", "but" or "then".
    Clause,
    /// It stops in mid-phrase, and this section of the bank finishes it.
    Ending(&'static str),
    /// It could stop here.
    Nothing,
}

/// Last words that leave a phrase open, and the section that closes it.
const OPEN_ENDS: [(&str, &str); 6] = [
    ("after-the", "the his her their its my our your some"),
    ("after-a", "a another every"),
    ("after-an", "an"),
    ("after-to", "to"),
    (
        "after-is",
        "is was are were very too so quite feels felt seems seemed",
    ),
    (
        "after-with",
        "with at of for from into onto under behind towards toward beside against near through \
         finds found sees saw grabs grabbed takes took",
    ),
];

pub struct Reading {
    pub need: Need,
    pub tense: Tense,
    /// The sentence under way, and the whole story with it, in lower case.
    pub sentence: String,
    pub story: String,
}

impl Reading {
    pub fn of(view: &LeftoversView) -> Reading {
        let position = &view.position;
        let earlier = position.story.iter().map(|sentence| &sentence.parts);
        let words = plain_words(&position.parts);
        let is_subject = |word: &str| {
            word == "monster"
                || position
                    .leftovers
                    .iter()
                    .filter_map(|one| split(&one.name).pop())
                    .any(|name| same_word(name, word))
        };
        let carried = || {
            let last = position.story.last()?;
            tense(&plain_words(&last.parts), &is_subject).filter(|tense| *tense == Tense::Past)
        };
        let all: Vec<String> = earlier
            .chain([&position.parts])
            .map(|parts| lower(parts))
            .collect();
        Reading {
            need: need(&words, &is_subject),
            tense: tense(&words, &is_subject)
                .or_else(carried)
                .unwrap_or(Tense::Present),
            sentence: lower(&position.parts),
            story: all.concat(),
        }
    }
}

fn lower(parts: &[Part]) -> String {
    parts
        .iter()
        .map(|part| part.text.to_ascii_lowercase() + " ")
        .collect()
}

fn plain_words(parts: &[Part]) -> Vec<String> {
    let words = (parts.iter().flat_map(Part::words))
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
        .collect()
}

fn need(words: &[String], is_subject: &dyn Fn(&str) -> bool) -> Need {
    let Some((last, before)) = words.split_last() else {
        return Need::Subject;
    };
    let is_in = |list: &str| list.split(' ').any(|word| word == last);
    let has_verb = before
        .iter()
        .any(|word| is_subject(word) || tense_of(word).is_some());
    if !has_verb && (is_subject(last) || is_in("something i we")) {
        Need::Verb
    } else if is_in("and but then or") {
        Need::Clause
    } else if last.ends_with("'s") || last.ends_with("’s") {
        Need::Ending("after-the")
    } else {
        let open = OPEN_ENDS.iter().find(|(_, ends)| is_in(ends));
        open.map_or(Need::Nothing, |(section, _)| Need::Ending(section))
    }
}

/// The tense of the first verb after the subject.
fn tense(words: &[String], is_subject: &dyn Fn(&str) -> bool) -> Option<Tense> {
    if ["i", "we", "you", "they"].contains(&words.first()?.as_str()) {
        let past = words
            .get(1)
            .and_then(|verb| tense_of(verb))
            .filter(|tense| *tense == Tense::Past);
        return past.or(Some(Tense::Plain));
    }
    let subject = words.iter().position(|word| is_subject(word)).unwrap_or(0);
    words[subject + 1..].iter().find_map(|word| tense_of(word))
}
