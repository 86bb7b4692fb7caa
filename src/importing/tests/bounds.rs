//! No text panics a reader, and what comes out is in line with what went in.

use proptest::prelude::*;

use super::*;
use crate::{
    importing::{Meaning, decode},
    rules::{
        castaway::{Card, DeckEdit, Decklist},
        property::cases,
        typed::MAX_BYTES,
    },
    table::ContentKind,
};

/// What the formats and their sheets are made of.
const SCRAPS: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n",
    ",",
    ",",
    ",",
    ";",
    "\t",
    "|",
    " ",
    " ",
    "\"",
    "\"\"",
    "“",
    "[",
    "]",
    "［",
    "］",
    "*",
    "＊",
    "_",
    "#",
    " # ",
    ":",
    "：",
    "-",
    ".",
    ",00",
    "0",
    "1",
    "2",
    "3",
    "9",
    "25",
    "٨",
    "4294967295",
    "1e9",
    "1. ",
    "name: A\n",
    "par",
    "Name",
    "Spaces",
    "Word",
    "Position",
    "Ink",
    "Room",
    "Card",
    "Count",
    "Hands",
    "Total",
    "pink",
    "mud",
    "Rope",
    "Letter H",
    " hands",
    "#REF!",
    "n/a",
    "....XX~~",
    "…",
    "単語",
    "الكلمة",
    "é",
    "\u{301}",
    "🙂",
    "\r",
    "```",
];

fn scraps(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(SCRAPS), 0..most).prop_map(|scraps| scraps.concat())
}

fn choices() -> impl Strategy<Value = Choices> {
    let meanings = [ContentKind::Map, ContentKind::Deck]
        .map(Meaning::all)
        .concat();
    let columns = prop::collection::btree_map(0..4_usize, prop::sample::select(meanings), 0..3);
    let kind = prop::option::of(prop::sample::select(&ContentKind::ALL));
    (kind, columns, any::<Option<bool>>(), any::<Option<usize>>()).prop_map(
        |(kind, columns, first_row_is_heading, spaces)| Choices {
            kind,
            columns,
            first_row_is_heading,
            spaces,
            ..Choices::default()
        },
    )
}

/// Runs every reader, and checks what must hold of any text.
fn read_in_every_way(text: &str, choices: &Choices) {
    drop(Decklist::edit(text, Card::Rope, DeckEdit::More));
    let plain = ContentKind::ALL
        .into_iter()
        .flat_map(|kind| kind.parse(text));
    let imported = Import::of(text, choices).ok().and_then(|read| {
        assert!(read.text.len() <= 100 + 6 * text.len(), "{text:?}");
        let line = read.content.as_ref().err().and_then(|mistake| mistake.line);
        assert!(
            line.is_none_or(|line| (1..=text.len()).contains(&line)),
            "{text:?}"
        );
        read.content.ok()
    });
    for content in plain.chain(imported) {
        assert!(
            content.kind().parse(&content.to_string()) == Ok(content),
            "{text:?}"
        );
    }
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn any_text_is_refused_or_prints_back_as_itself(text in scraps(40), choices in choices()) {
        read_in_every_way(&text, &choices);
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_bytes_are_refused_or_read(bytes in prop::collection::vec(1..=255_u8, 0..80), choices in choices()) {
        read_in_every_way(&decode(&bytes), &choices);
    }
}

/// A reader that looks back or ahead from each row is quadratic on these. `scripts/bench --only
/// readers` times such shapes.
#[test]
fn awkward_shapes_are_refused_at_the_size_limit() {
    let filled = |start: String, unit: &str| {
        let times = (MAX_BYTES - start.len()) / unit.len();
        start + &unit.repeat(times)
    };
    for text in [
        filled(format!("Spaces,Word,{}\n", "x,".repeat(16_000)), "1,a\n"),
        filled(String::new(), "Card,Count\n"),
        filled("name: A\n".into(), "# ["),
        filled("name: A\n".into(), "\"\n"),
    ] {
        read_in_every_way(&text, &Choices::default());
        assert!(
            ContentKind::ALL
                .iter()
                .all(|kind| kind.parse(&text).is_err())
        );
    }
}
