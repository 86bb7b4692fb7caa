//! The plain formats, after an editor, a chat app or a spreadsheet has been at them.

use super::*;
use crate::rules::{
    castaway::{Deck, Decklist, Island},
    leftovers::{Map, StoryLanguage},
};

const LARDER: &str = "name: The Larder\ntheme: burrow\npar: 5\n\n[The Cook's Pantry]\n\
    8 crumbs 6 *cheese 7\n[The Cold Shelf]\n_ _ _ frost 9 *café 8\n";

const LEAN: &str = "name: Lean Times\n1 H\n1 E\n1 L\n1 P\n6 Hunger!\n3 Raw Food\n1 Branches\n\
    1 Fire\n2 Machete, 2 hands\n2 Floatation Device\n";

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let rows = |row: &dyn Fn(&str) -> String| LARDER.lines().map(row).collect::<String>();
    let texts = [
        LARDER.replace('\n', "\r\n"),
        LARDER.replace('\n', "  \n\n# a note\n"),
        format!("\u{feff}{LARDER}"),
        LARDER.replace(' ', "\t"),
        LARDER.replace(' ', "\u{a0}"),
        LARDER.replace('\'', "’"),
        LARDER
            .replace("name", "NAME")
            .replace("theme: burrow", "Theme : BURROW"),
        LARDER.replace("_ _ _", "___").replace("]\n", "] "),
        LARDER.replace("8 crumbs 6", "\"8\",\"crumbs\";6"),
        rows(&|line| format!("\"{line}\",,\r\n")),
        rows(&|line| format!("“{line}”\n")),
        format!("My dungeon, version 2\nChamber,Track\n{LARDER}"),
    ];
    texts
        .iter()
        .for_each(|text| assert_eq!(said(text), said(LARDER), "{text}"));
}

#[test]
fn a_deck_reads_the_same_however_it_was_saved() {
    let deck = Deck::parse(LEAN).unwrap();
    let list = Decklist::read(LEAN).unwrap();
    let sheet = |top: &str, shape: &str| {
        let rows = list.rows.iter().map(|row| {
            let line = shape
                .replace('#', &row.count.to_string())
                .replace('@', row.card.typed_name());
            line.replace('%', &row.hands.to_string())
        });
        format!("{top}\r\n{}", rows.collect::<Vec<_>>().join("\r\n"))
    };
    for text in [
        LEAN.replace("Floatation Device", "FLOTATION devices")
            .replace('!', ""),
        LEAN.replace(' ', "\u{a0}").replace('\n', " \r\n\r\n"),
        LEAN.replace("6 Hunger!", "4 hunger\nHunger! x2\n0 Dog"),
        format!("My deck 2\n{LEAN}Total: 19"),
        sheet("name: Lean Times\nCard,Count,Hands", "@,#,%"),
        sheet("Lean Times;;\n“Qty”;“Card name”;“Hands”", "“#”;“@”;“%”"),
        sheet("Name\tLean Times\nName\tHands\tQuantity", "@\t%\t#"),
        sheet(
            "name: Lean Times\nNumber,Card,Notes,Count,Hands",
            "7,@,\"worn, 2 bent\",#,%",
        ),
        sheet(
            "name: Lean Times\n\tCard\tHands\tCount\n\t-\t-\t-",
            "\t@\t%\t#",
        ),
        sheet("name: Lean Times\nHands\tCard\tCount", "%\t@\t#").replace("\n0\t", "\n\t"),
        format!("```text\n{LEAN}```"),
        sheet("name: Lean Times", "#x @ (% hands)"),
        sheet("name: Lean Times", "| @ | #.0 | % |"),
        sheet("name: Lean Times", "@\t#.00\t%E+00"),
        LEAN.replace("6 Hunger!", "0.6e+01 Hunger!"),
    ] {
        assert_eq!(said(&text), deck.to_string(), "{text}");
    }
}

#[test]
fn an_island_reads_the_same_however_it_was_saved() {
    let clean = Island::default().to_string();
    let (name, rows) = clean.split_once('\n').unwrap();
    let cells = |wrap: &dyn Fn(usize, Vec<String>) -> String| {
        let split = |row: &str| row.chars().map(String::from).collect();
        let rows = rows
            .lines()
            .zip(1..)
            .map(|(row, number)| wrap(number, split(row)));
        rows.collect::<Vec<_>>().join("\r\n")
    };
    let letters = ",A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T";
    let numbered = cells(&|number, row| format!("{number},{}", row.join(",")));
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "  \r\n\r\n")),
        format!(
            "NAME: Driftwood\u{a0}Cay\n{}",
            rows.to_lowercase().replace("...", "…")
        ),
        format!("{name}\t\t\n{}", cells(&|_, row| row.join("\t"))),
        format!("{name}\n{}", cells(&|_, row| row.join("\u{a0}"))),
        format!(
            "sep=;\n\"{name}\";;\n{}",
            cells(&|_, row| format!("“{}”", row.join("”;“")))
        ),
        format!("Help Isle, draft 2\n{name}\n{letters}\n{numbered}"),
        format!(
            "Driftwood Cay,,,\n,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20\n{numbered}"
        ),
        format!("Name,Driftwood Cay\n{rows}"),
        format!(
            "{name}\n{}",
            cells(&|_, row| row.join(",") + ",checked twice by Ann")
        ),
    ] {
        assert_eq!(said(&text), clean, "{text}");
    }
}

#[test]
fn a_row_without_a_count_is_neither_skipped_nor_given_its_hands_for_one() {
    let sheet = |row| {
        (
            format!("Card,Count,Hands\n{row}\n{LEAN}"),
            "line 2: Food has no count",
        )
    };
    assert_all_refused(&["Food,,1", "Food,n/a,1"].map(sheet));
}

#[test]
fn a_plain_map_in_any_language_needs_no_converting() {
    for map in StoryLanguage::all().flat_map(|language| Map::built_in_for(&language)) {
        let text = format!("# Not quite as it was printed\n{map}");
        let read = import(&text);
        assert!(!read.is_a_guess() && !read.differs_from(&text), "{text}");
    }
}
