//! What must hold in every language.

use super::{Language, cards, names, t};
use crate::{
    rules::{
        castaway::{Card, Deck, Island},
        leftovers::check_name,
    },
    table::Refusal,
};

fn in_every_language(check: impl Fn(&str)) {
    for language in Language::ALL {
        language.write(|| check(language.tag));
    }
}

#[test]
fn a_language_lasts_only_for_the_words_that_were_asked_for() {
    let english = Refusal::TooLate.to_string();
    in_every_language(|tag| assert_eq!(Refusal::TooLate.to_string() == english, tag == "en"));
    assert_eq!(Refusal::TooLate.to_string(), english);
}

#[test]
fn a_deck_reads_the_same_with_its_cards_named_in_any_language() {
    let deck = Deck::default();
    in_every_language(|tag| {
        let row = |(card, count): (Card, usize)| format!("{count} {}\n", cards::name(card));
        let rows: String = deck.cards().kinds().map(row).collect();
        for typed in [rows.clone(), rows.to_uppercase()] {
            let read = Deck::parse(&typed).unwrap_or_else(|mistake| panic!("{tag}: {mistake}"));
            assert!(read.cards() == deck.cards(), "{tag}");
        }
    });
}

#[test]
fn there_is_a_sound_name_to_suggest_for_every_seat_and_to_spare() {
    in_every_language(|tag| {
        let mut taken = Vec::new();
        for _ in 0..12 {
            let name = names::spare(&taken);
            assert_eq!(check_name(&name).as_ref(), Ok(&name), "{tag}");
            taken.push(name);
        }
    });
}

#[test]
fn every_built_in_island_has_a_name_in_japanese() {
    let japanese = Language::find("ja").unwrap();
    for island in Island::built_in() {
        assert!(!japanese.write(|| names::place(island.name())).is_ascii());
    }
}

#[test]
fn the_rules_have_the_same_markup() {
    let tags = || {
        let rules = t!("rules-of-leftovers") + &t!("rules-of-castaway");
        let tags = rules.split('<').filter_map(|rest| rest.split_once('>'));
        let mut tags: Vec<String> = tags.map(|(tag, _)| tag.to_owned()).collect();
        tags.sort();
        tags
    };
    let english = tags();
    in_every_language(|tag| assert!(tags() == english, "{tag}"));
}
