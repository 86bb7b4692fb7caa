//! What may be a name, and when two names are the same (rules 2 and 11).

use super::{
    letter::{is_invisible, is_letter, is_mark},
    parting, word,
};
use crate::rules::leftovers::Refusal;

pub const MAX_NAME_WORDS: usize = 3;

/// More than any script puts on one letter. A taller pile would cover the lines round it.
const MAX_MARKS: usize = 5;

/// Far more than any name, with all that may be hidden in it.
const MAX_TYPED_BYTES: usize = 4096;

/// Names to offer a new character.
pub const NAMES: &[&str] = &[
    "Step", "Clik", "Ohno", "Aagh", "Eep", "Thud", "Gulp", "Oops", "Yelp", "Bonk", "Splat", "Uhoh",
    "Wince", "Oof", "Dibs", "Snag", "Plop", "Yikes", "Mope", "Clonk", "Fret", "Erm", "Squib",
    "Welp",
];

/// What follows the name of each heir to a perished Leftover, in order.
pub const GENERATIONS: [&str; 9] = [
    "-II", "-III", "-IV", "-V", "-VI", "-VII", "-VIII", "-IX", "-X",
];

/// Cyrillic and Greek letters, and the Latin ones that they are drawn as.
const LOOKALIKES: [&str; 2] = [
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",
    "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXov",
];

/// A character's name, with single spaces and nothing hidden in it.
pub fn check_name(name: &str) -> Result<String, Refusal> {
    if name.len() > MAX_TYPED_BYTES {
        return Err(Refusal::NameTooLong);
    }
    // Joiners and variation selectors shape the letters beside them, so they stay.
    let shows = |c: &char| !is_invisible(*c) || is_mark(*c) || *c == '\u{200d}';
    let shown: String = name.chars().filter(shows).collect();
    // The empty Braille pattern is drawn as a space.
    let name = word::tidy(&shown.replace('\u{2800}', " "));
    let piles = name.split(|c| !is_mark(c) && !is_invisible(c));
    let mut heights = piles.map(|pile| pile.chars().filter(|c| !is_invisible(*c)).count());
    if !name.contains(is_letter) {
        Err(Refusal::NameBlank)
    } else if !word::fits_a_name(&name) {
        Err(Refusal::NameTooLong)
    } else if heights.any(|marks| marks > MAX_MARKS) {
        Err(Refusal::NameOverAccented)
    } else if parting::split(&name).len() > MAX_NAME_WORDS {
        Err(Refusal::NameTooManyWords)
    } else {
        Ok(name)
    }
}

fn run_together(words: &[&str]) -> String {
    words.iter().map(|word| word::folded(word)).collect()
}

/// Whether a reader could take one for the other.
pub fn same_name(one: &str, other: &str) -> bool {
    let key = |name: &str| run_together(&parting::split(name));
    let as_latin = |name: &str| -> String {
        let pairs = || LOOKALIKES[0].chars().zip(LOOKALIKES[1].chars());
        let latin = |c| pairs().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
        name.chars().map(latin).collect()
    };
    one.len().max(other.len()) <= MAX_TYPED_BYTES
        && (key(one) == key(other) || key(&as_latin(one)) == key(&as_latin(other)))
}

/// What a character answers to: their name and, for an heir such as Pudd-II, Pudd.
pub fn forms(name: &str) -> Vec<&str> {
    let family = GENERATIONS.iter().find_map(|it| name.strip_suffix(it));
    [name].into_iter().chain(family).collect()
}
