//! The deck format.

use std::sync::Arc;

use proptest::prelude::*;

use super::island_text::NOISE;
use super::kit::*;
use super::random::play_on;
use crate::rules::castaway::{Deck, Decklist, Game, Mode, Setting};
use crate::rules::chance::{Chance, pick};
use crate::rules::property::{cases, chance, mistyped};

const LEAN: &str = "name: Lean Times\n1 H\n1 E\n1 L\n1 P\n6 Hunger!\n3 Raw Food\n1 Branches\n\
    1 Fire\n2 Machete, 2 hands\n2 Floatation Device\n";

fn mistake(line: &str) -> String {
    Deck::parse(&format!("{LEAN}{line}"))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_deck_is_a_count_a_card_and_perhaps_hands_on_each_line() {
    let deck = Deck::parse(LEAN).unwrap();
    assert_eq!((deck.name(), deck.cards().len()), ("Lean Times", 19));
    assert_eq!(
        [Machete, RawFood, CookedFood, LetterH].map(|card| deck.hands(card)),
        [2, 1, 1, 2]
    );
    assert!(deck.to_string().contains("\n2 Machete, 2 hands\n"));
}

#[test]
fn a_mistake_names_the_line_the_cause_and_the_fix() {
    assert_eq!(
        mistake("2.50 Rope"),
        "line 12: '2.50' is not a number that fits; use a whole one, 0 to 200"
    );
    assert_eq!(
        mistake("2 Macheet"),
        "line 12: no card called 'Macheet'; did you mean Machete?"
    );
    for (line, cause) in [
        ("2 Bananas", "no card called 'Bananas'"),
        ("Rope", "Rope has no count"),
        ("7", "this line names no card"),
        ("-1 Rope", "'-1' is not a number"),
        ("1.5 Rope", "'1.5' is not a number"),
        ("99999999999 Rope", "this takes the deck past 200"),
        ("1 Rope, both", "'both' is not a number of hands"),
        ("Rope,2,0", "this looks like a spreadsheet's row"),
        ("182 Rope", "this takes the deck past 200"),
        ("1 Rope, 3 hands", "Rope takes too many hands"),
        ("1 Machete", "Machete is listed above with different hands"),
        ("1 Storm, 1 hand", "Storm! is an event"),
        ("1 H", "a deck has only one Letter H"),
        ("2 Dog", "a deck has only one Dog!"),
        ("2 Brush Fire", "a deck has only one Brush Fire!"),
    ] {
        assert!(
            mistake(line).starts_with(&format!("line 12: {cause}")),
            "{}",
            mistake(line)
        );
    }
}

#[test]
fn a_deck_that_cannot_be_won_says_what_it_lacks() {
    let mistake = |old, new| {
        Deck::parse(&LEAN.replace(old, new))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        mistake("1 L\n", ""),
        "the deck has no Letter L; add '1 Letter L'"
    );
    assert!(mistake("1 Branches", "").contains("no wood"));
    assert!(mistake("1 Fire", "").contains("no Fire"));
    assert!(mistake("1 E", "1 E, 1 hand").starts_with("line 3: a letter always takes 2"));
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn garbled_text_is_refused_or_prints_back_as_the_same_deck(text in mistyped(LEAN.into(), NOISE)) {
        match Deck::parse(&text) {
            Ok(deck) => prop_assert_eq!(Deck::parse(&deck.to_string()), Ok(deck)),
            Err(mistake) => prop_assert!(mistake.to_string().contains("; "), "{}", mistake),
        }
    }
}

/// A valid deck with any counts and any hands.
pub fn odd_deck(chance: &mut dyn Chance) -> Deck {
    let mut list = Decklist {
        name: "Odd".into(),
        rows: Decklist::read(LEAN).unwrap().every_row(),
    };
    for row in list.rows.iter_mut().filter(|row| !row.card.is_letter()) {
        row.count = match row.card {
            Dog | BrushFire => chance.die(2) - 1,
            Branches | OneUseFire => chance.die(2),
            _ => *pick(chance, &[0, 0, 1, 5]),
        };
        row.hands = if row.card.is_event() {
            0
        } else {
            chance.index(3) as u8
        };
    }
    list.check().unwrap()
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn every_accepted_deck_prints_back_starts_and_is_never_stuck_in_random_play(mode in prop::sample::select(&Mode::ALL), mut chance in chance()) {
        let deck = odd_deck(&mut chance);
        prop_assert_eq!(Deck::parse(&deck.to_string()), Ok(deck.clone()));
        let setting = Setting { deck, mode, short: true, ..Setting::default() };
        play_on(&mut Game::new(Arc::new(setting), 3, &mut chance).0, 250, &mut chance);
    }
}
