//! Bare lists of words.

use proptest::prelude::*;

use super::*;
use crate::{
    rules::{
        leftovers::{Map, Payer, tests::party_on},
        property::cases,
    },
    table::{Content, ContentKind},
};

const ENTRIES: [&str; 4] = ["gloomy", "run away", "mutter", "rope"];
const TRACK: &str = "7 gloomy 8 *run *away 8 mutter 8 rope 9";

/// The entries in a shape with `%` for the number and `@` for the entry.
fn list(shape: &str) -> String {
    let row =
        |(entry, at): (&str, usize)| shape.replace('%', &at.to_string()).replace('@', entry) + "\n";
    ENTRIES.into_iter().zip(1..).map(row).collect()
}

#[test]
fn a_list_is_spread_along_a_map_however_it_is_marked() {
    let shapes = [
        "@", "%. @", "%) @", "% @", "(%) @", "- @", "* @", "• @", "@,,", "\"@\"", "@\n",
    ];
    let mut cases = shapes.map(|shape| (list(shape), "")).to_vec();
    cases.extend([
        (ENTRIES.join(", "), ""),
        (format!("Word\n{}", list("@")), ""),
        (list("%\t@"), "C1"),
        (
            format!("No.,Word,Definition\n{}", list("%,@,a thing")),
            "C1 C3",
        ),
    ]);
    assert_all_read_as(&format!("name: Untitled map\n{TRACK}"), &cases);
}

#[test]
fn a_title_that_stands_apart_names_the_map() {
    let titled = |top: &str, shape| (format!("{top}\n{}", list(shape)), "");
    assert_all_read_as(
        &format!("name: Autumn\n{TRACK}"),
        &[
            titled("Autumn", "%. @"),
            titled("Autumn\n", "@"),
            titled("Autumn:", "@"),
            titled("name: Autumn", "@"),
            titled("Autumn\nWords", "@"),
        ],
    );
    assert!(said(&titled("Week 5", "@").0).starts_with("name: Week 5\n"));
    assert_all_refused(&[(
        titled("Autumn", "@").0,
        "line 1: 'Autumn' could be printed words or a heading",
    )]);
}

#[test]
fn a_list_that_has_its_own_inks_keeps_them() {
    assert_all_read_as(
        "name: Untitled map\n7 *hot *tea 8 mud 8 moss 9",
        &[
            ("*hot tea\nmud\nmoss", ""),
            ("Word,Ink\nhot tea,pink\nmud,\nmoss,black", ""),
        ],
    );
}

#[test]
fn a_phrase_is_claimed_in_one_breath() {
    let choices = Choices {
        spaces: Some(20),
        ..Choices::default()
    };
    let list = "give up\nmud\nmoss\nrock\nsand\nclay\nsoot\ndust";
    let text = Import::of(list, &choices).unwrap().text;
    let party = party_on(text.split_once('\n').unwrap().1).with_dice(1, 0, 0);
    let payers = [Payer::Free, Payer::Printed, Payer::Printed].map(Ok);
    assert_eq!(party.payers("Pudd give up"), payers);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_list_becomes_a_map_of_the_length_chosen_with_its_words_in_order(
        entries in prop::collection::vec("[a-z]{5,9}( [a-z]{2,5})?", 3..60),
        spaces in 121..=600_usize,
    ) {
        let choices = Choices { kind: Some(ContentKind::Map), spaces: Some(spaces), ..Choices::default() };
        let read = Import::of(&entries.join("\n"), &choices).unwrap();
        let map = Map::parse(&read.text).unwrap();
        let words: Vec<&str> = map.spaces().iter().flatten().map(|it| &*it.word).collect();
        prop_assert_eq!((map.spaces().len(), words.join(" ")), (spaces, entries.join(" ")));
        prop_assert_eq!(read.spread.unwrap().entries, entries.len());
        prop_assert!(read.content == Ok(Content::Map(map)));
    }
}
