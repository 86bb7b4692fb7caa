//! What the sentence under way needs next, and its tense.

use super::{
    bank::Bank,
    memory::{Memory, Said},
    phrase::Section,
    verbs::{Tense, tense_of},
};
use crate::rules::leftovers::Payer;

#[derive(Clone, Copy)]
pub enum Lacks<'a> {
    Subject,
    Verb,
    /// It ends on "and", "but" or "then".
    Clause,
    /// It stops in mid-phrase, and this section of the bank finishes it.
    Ending(&'a Section),
    /// It could stop here.
    Nothing,
}

/// Those that take the plain form of a verb.
const PRONOUNS: [&str; 4] = ["i", "we", "you", "they"];

fn is_subject(word: &Said, cast: &[String]) -> bool {
    cast.contains(&word.plain) && word.plain != "the"
}

/// `cast` has the plain words of the characters' names.
pub fn need<'a>(words: &[Said], bank: &'a Bank, cast: &[String]) -> Lacks<'a> {
    let Some((last, before)) = words.split_last() else {
        return Lacks::Subject;
    };
    let is_name = |word: &Said| word.payer == Payer::Free || is_subject(word, cast);
    let lacks_verb = match bank.grammar.traits.has("tenses") {
        true => {
            let is_verb = |word: &Said| !is_name(word) && tense_of(&word.plain).is_some();
            let mut after_name = before.iter().skip_while(|word| !is_name(word));
            (is_name(last) || ["something", "i", "we"].contains(&&*last.plain))
                && after_name.all(is_name)
                && !before.iter().rev().take_while(|it| !it.pauses).any(is_verb)
        }
        false => words.iter().all(is_name),
    };
    if lacks_verb {
        Lacks::Verb
    } else if bank.grammar.joiners.has(&last.plain) {
        Lacks::Clause
    } else if last.pauses || last.ends_ours {
        // Its writer has closed it, though it may end as "leaves the mop behind" does.
        Lacks::Nothing
    } else {
        let possessive = || bank.after("'s").filter(|_| last.plain.ends_with("'s"));
        let ending = bank.after(&last.plain).or_else(possessive);
        ending.map_or(Lacks::Nothing, Lacks::Ending)
    }
}

/// That of the sentence under way, or the past if the one before was in it.
pub fn tense(memory: &Memory, cast: &[String]) -> Tense {
    let mut latest = memory.lines.iter().rev();
    let mut next = || first_tense(&latest.next()?.words, cast);
    (next().or_else(|| next().filter(|tense| *tense == Tense::Past))).unwrap_or(Tense::Present)
}

/// The tense of the first verb after the subject.
fn first_tense(words: &[Said], cast: &[String]) -> Option<Tense> {
    let subject = words.iter().position(|word| is_subject(word, cast));
    let rest = words.get(subject.unwrap_or(0) + 1..)?;
    let mut verbs = rest.iter().filter(|word| !is_subject(word, cast));
    let is_pair = (rest.first()).is_some_and(|it| it.plain == "and" && it.payer != Payer::Free);
    let verb = match PRONOUNS.contains(&&*words[0].plain) {
        true => words.get(1),
        false if is_pair && subject == Some(0) => rest.get(2),
        false => return verbs.find_map(|word| tense_of(&word.plain)),
    };
    let past = verb.and_then(|verb| tense_of(&verb.plain));
    (past.filter(|tense| *tense == Tense::Past)).or(Some(Tense::Plain))
}
