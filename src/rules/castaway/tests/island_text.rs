//! The island format, the built-in islands and generated ones.

use std::sync::Arc;

use proptest::prelude::*;

use super::kit::{meadow, square};
use super::random::play_on;
use crate::rules::Rules;
use crate::rules::castaway::{Game, Island, Setting, Sketch, Square, SquareSet, Terrain};
use crate::rules::chance::{Chance, pick};
use crate::rules::property::{cases, chance, mistyped};
use crate::rules::typed::MAX_BYTES;

fn mistake(text: &str) -> String {
    Island::parse(text).unwrap_err().to_string()
}

/// The meadow as text, with some of its rows replaced.
fn meadow_with(rows: &[(usize, &str)]) -> String {
    let text = meadow().to_string();
    let mut lines: Vec<&str> = text.lines().collect();
    rows.iter().for_each(|(row, text)| lines[row + 1] = text);
    lines.join("\n")
}

fn reads_as_an_island(island: &Island) {
    assert!(
        (80..=100).contains(&(island.brush() | island.water()).len()),
        "{island}"
    );
    let open_sea = island.water() - (SquareSet::ALL - island.water()).spread();
    assert!(!open_sea.is_empty(), "{island}");
    assert_eq!(Island::parse(&island.to_string()).as_ref(), Ok(island));
}

#[test]
fn the_built_in_islands_are_a_fifth_to_a_quarter_wild_and_have_open_sea() {
    assert_eq!(Island::built_in().len(), 3);
    Island::built_in().iter().for_each(reads_as_an_island);
}

#[test]
fn the_default_island_has_a_gap_that_is_passable_only_diagonally() {
    let island = Island::default();
    let (inside, outside) = (square(14, 4), square(13, 5));
    assert!(island.brush().contains(square(13, 4)) && island.brush().contains(square(14, 5)));
    assert!(
        !(island.open() - SquareSet::of(inside))
            .joined_to(outside)
            .contains(square(15, 2))
    );
}

#[test]
fn a_surprise_island_is_valid_and_depends_only_on_its_seed() {
    let islands: Vec<Island> = (0..12).map(Island::surprise).collect();
    islands.iter().for_each(reads_as_an_island);
    assert!(islands.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(Island::surprise(3), islands[3]);
}

#[test]
fn a_mistake_in_the_rows_names_the_line_the_cause_and_the_fix() {
    let short_row = meadow_with(&[(5, "...................")]);
    assert_eq!(
        mistake(&short_row),
        "line 7: this row has 19 squares, not 20; add 1"
    );
    assert!(
        mistake(&meadow_with(&[(0, "..W.................")]))
            .starts_with("line 2: square 3 is 'W'")
    );
    assert_eq!(
        mistake(&meadow_with(&[(0, "")])),
        "line 21: the island has 19 rows, not 20; add 1 more"
    );
    assert!(mistake(&format!("{}....", meadow())).starts_with("line 22: the island already has"));
    assert!(mistake(&format!("name: Twice\n{}", meadow())).starts_with("line 2: this is a second"));
    assert!(mistake(&".".repeat(MAX_BYTES + 1)).contains("limit"));
}

#[test]
fn an_unplayable_island_says_what_it_lacks() {
    let text = meadow().to_string();
    assert!(mistake(&text.replace("LL", "::")).starts_with("there is no L slot"));
    assert!(mistake(&text.replacen("PP:", "PPP", 1)).starts_with("line 18: the P slot, with 7"));
    assert!(mistake(&text.replace("EE:LL", "LL:EE")).contains("do not read H, E, L, P"));
    assert!(mistake(&text.replace(':', ".").replacen('.', ":", 1)).contains("0 free squares"));
    let strip = text
        .replace('.', "X")
        .replace(":::::\n", ":XXXX\n")
        .replace("\n::::", "\nXXX:");
    assert!(mistake(&strip).starts_with("there is no room for a signal"));
}

#[test]
fn a_flaw_shows_its_squares_and_its_line_in_the_text_as_typed() {
    let text = meadow_with(&[(0, "..X................."), (1, "XXX.................")]);
    let flaw = Sketch::read(&text).unwrap().check().unwrap_err();
    assert_eq!(flaw.squares, [square(0, 0), square(1, 0)]);
    assert_eq!(flaw.mistake.line, Some(2));
    assert!(mistake(&format!("# note\n\n{text}")).starts_with("line 4: the open land at A1"));
}

#[test]
fn any_name_survives_printing_and_parsing() {
    for name in [
        "\"Quoted\"",
        "\"",
        ", odd;",
        "#1",
        "name: twice",
        "a\nb",
        "“Île” d’Or",
    ] {
        let mut sketch = meadow();
        sketch.name = name.into();
        let island = sketch.check().unwrap();
        assert_eq!(island.name().chars().count(), name.chars().count());
        assert_eq!(Island::parse(&island.to_string()), Ok(island));
    }
}

/// What a slip of the finger might put into an island or a deck.
pub const NOISE: &[&str] = &[
    "", "", "", "", "\n", "\r", "\t", " ", ",", ";", "\"", ":", "#", ".", "X", "~", "H", "P", "0",
    "1", "9", "-", "x", "…", "é", "𝄞", "\0",
];

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_painting_under_any_name_reads_back_as_it_was_printed(
        name in "[a-zé#\",;:0-9]{1,12}( [A-Z\",]{1,8})?",
        squares in prop::collection::vec(prop::sample::select(&Terrain::ALL), 400),
    ) {
        let mut sketch = Sketch::blank(&name);
        for (square, terrain) in Square::all().zip(squares) {
            sketch.paint(square, terrain);
        }
        prop_assert_eq!(Sketch::read(&sketch.to_string()), Ok(sketch));
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn garbled_text_is_refused_or_prints_back_as_the_same_island(text in mistyped(Island::default().to_string(), NOISE)) {
        match Island::parse(&text) {
            Ok(island) => prop_assert_eq!(Island::parse(&island.to_string()), Ok(island)),
            Err(mistake) => prop_assert!(mistake.to_string().contains("; "), "{}", mistake),
        }
    }
}

/// A valid island with brush and water thrown on some tenths of its squares.
pub fn wilderness(tenths: u32, chance: &mut dyn Chance) -> Island {
    loop {
        let mut sketch = meadow();
        for at in Square::all() {
            if sketch.terrain(at).letter().is_none() && chance.die(10) <= tenths {
                sketch.paint(at, *pick(chance, &[Terrain::Brush, Terrain::Water]));
            }
        }
        let cut_off = sketch
            .check()
            .err()
            .map(|flaw| flaw.squares)
            .unwrap_or_default();
        cut_off
            .into_iter()
            .for_each(|at| sketch.paint(at, Terrain::Water));
        if let Ok(island) = sketch.check() {
            return island;
        }
    }
}

proptest! {
    #![proptest_config(cases(7))]

    #[test]
    fn every_accepted_island_starts_and_random_play_on_it_is_never_stuck(tenths in 1..=6_u32, mut chance in chance()) {
        let setting = Setting { island: wilderness(tenths, &mut chance), ..Setting::default() };
        let (mut game, _) = Game::new(Arc::new(setting), 6, &mut chance);
        prop_assert_eq!(game.view().seats(), 6);
        play_on(&mut game, 200, &mut chance);
    }
}
