//! The map format, and the maps that come with the game.

use proptest::prelude::*;

use super::{map::Chamber, random::*, *};
use crate::rules::{property::cases, typed::MAX_BYTES};

const LARDER: &str = "name: The Larder\ntheme: burrow\npar: 5\n\n[The Cook's Pantry]\n\
    8 crumbs 6 *cheese 7\n[The Cold Shelf]\n_ _ _ frost 9 *café 8\n";

fn assert_well_made(map: &Map) {
    let printed = (0..map.spaces().len()).filter(|space| map.printed(*space).is_some());
    let printed: Vec<usize> = printed.collect();
    let pink = map
        .spaces()
        .iter()
        .flatten()
        .filter(|word| word.ink == Ink::Pink)
        .count();
    assert!((3..=6).contains(&map.chambers().len()), "{map}");
    assert!(printed[0] >= 5, "{map}");
    assert!(
        printed
            .windows(2)
            .all(|pair| (8..=10).contains(&(pair[1] - pair[0]))),
        "{map}"
    );
    assert!((pink * 3).abs_diff(printed.len()) <= 2, "{map}");
    assert_eq!(Map::parse(&map.to_string()).as_ref(), Ok(map));
}

#[test]
fn a_map_has_chambers_blank_spaces_and_printed_words() {
    let map = Map::parse(LARDER).unwrap();
    assert_eq!(
        (map.name(), map.theme(), map.par()),
        ("The Larder", Theme::Burrow, 5)
    );
    assert_eq!(map.spaces().len(), 45);
    assert_eq!(
        map.chambers()[1],
        Chamber {
            title: "The Cold Shelf".into(),
            spaces: 23..45
        }
    );
    assert_eq!(
        map.printed(8),
        Some(&Printed {
            word: "crumbs".into(),
            ink: Ink::Black
        })
    );
    assert_eq!(
        map.printed(15),
        Some(&Printed {
            word: "cheese".into(),
            ink: Ink::Pink
        })
    );
}

#[test]
fn only_the_name_and_the_track_are_required() {
    let map = Map::parse("name: Bare\n25").unwrap();
    assert_eq!((map.par(), map.chambers().len()), (3, 1));
}

#[test]
fn spacing_case_and_comments_make_no_difference() {
    for text in [
        format!("\u{feff}{}", LARDER.replace('\n', "\t \r\n\r\n# a, note\r")),
        LARDER.replace(' ', "\u{a0}").replace('\'', "’"),
        LARDER.replace("theme: burrow", "Theme : BURROW # damp, dark"),
        LARDER.replace("_ _ _", "___").replace("]\n", "] "),
        LARDER.replace("8 crumbs 6", "８ crumbs ٦"),
    ] {
        assert_eq!(Map::parse(&text), Map::parse(LARDER), "{text}");
    }
}

#[test]
fn a_stored_map_keeps_words_that_look_like_a_sheets() {
    for (name, track) in [
        ("A", "Spaces Word\n[Hall]\n25"),
        ("A", "[Hall]\n20\n[End]\nTotal 20"),
        ("A,\"B", "[C\",D # E]\n25"),
        ("A", "［台所］ 9 ＊のり 12"),
    ] {
        let stored = format!("name: {name}\ntheme: pit\npar: 3\n\n{track}\n");
        assert_eq!(Map::parse(&stored).unwrap().to_string(), stored);
    }
}

#[test]
fn a_sheet_or_a_title_is_refused_and_never_read_as_printed_words() {
    for (text, expected) in [
        (
            "name: A\nSpaces\tWord\n20\tmud\n3",
            "line 2: this looks like a spreadsheet's row",
        ),
        (
            "My maps\nname: A\n20,mud\n3",
            "line 3: this looks like a spreadsheet's row",
        ),
        (
            "My maps\nname: A\n20",
            "line 1: these words come above the 'name:' line",
        ),
    ] {
        let mistake = Map::parse(text).unwrap_err().to_string();
        assert!(mistake.starts_with(expected), "{mistake}");
    }
}

#[test]
fn a_mistake_names_the_line_the_cause_and_the_fix() {
    for (track, expected) in [
        (
            "theme: burow",
            "line 2: no theme called 'burow'; did you mean burrow?",
        ),
        (
            "theme: x",
            "line 2: no theme called 'x'; choose spleen, pit, burrow or spikes",
        ),
        (
            "them: pit",
            "line 2: a map has no such heading; did you mean 'theme:'?",
        ),
        (
            "author: me",
            "line 2: 'author:' looks like a heading; a map has only",
        ),
        ("par: 0", "line 2: '0' cannot be a par; type a number"),
        (
            "20\nName: B",
            "line 3: this is a second 'name:' line; keep only one",
        ),
        (
            "[Hall 20",
            "line 2: this chamber's title is not closed; end it with ]",
        ),
        (
            "Hall] 20",
            "line 2: 'Hall]' closes a title that was not opened; start",
        ),
        ("[ ] 20", "line 2: this chamber has no title; type one"),
        (
            "[A]\n\n[B] 20",
            "line 2: the chamber 'A' has no spaces; add some",
        ),
        ("0 20", "line 2: '0' is no spaces at all; type 1 or more"),
        (
            "2.5 20",
            "line 2: '2.5' is neither a word nor a whole number; type",
        ),
        (
            "8mud 20",
            "line 2: '8mud' could be one word, or blank spaces and a word; put",
        ),
        ("* mop 20", "line 2: '*' has a star out of place; type"),
        (
            "20 #end",
            "line 2: '#end' has a # in it; start a comment with # and a space",
        ),
        (
            "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz 20",
            "line 2: 'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuv…' is too long",
        ),
        (
            "20\nmud",
            "line 3: the track ends on 'mud', but the last space must be blank; add _",
        ),
        ("600\n_", "line 3: the track passes 600 spaces here"),
        (
            "99999999999999999999999",
            "line 2: the track passes 600 spaces here",
        ),
        (
            "19",
            "the track has 19 spaces, and a map needs 20; add 1 more",
        ),
        (&" ".repeat(MAX_BYTES), "this is over 64 KB"),
    ] {
        let mistake = Map::parse(&format!("name: A\n{track}"))
            .unwrap_err()
            .to_string();
        assert!(mistake.starts_with(expected), "{mistake}");
    }
    assert!(
        Map::parse("20")
            .unwrap_err()
            .to_string()
            .starts_with("the map has no name; start")
    );
}

/// Mostly what a track is made of, and some of what is not.
fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &[&str] = &[
        " 7 ",
        " 12 ",
        " 9 ",
        " _ ",
        " mud ",
        " *mop ",
        " and ",
        " Step ",
        " monster ",
        "\n",
        "\n",
        "[Hall] 3",
        "[",
        "]",
        "\"",
        ",",
        "*",
        "#",
        ":",
        "é",
        "\u{301}",
        "🙂",
        "\t",
        "\npar: 3\n",
    ];
    prop::collection::vec(prop::sample::select(SCRAPS), 0..9).prop_map(|scraps| scraps.concat())
}

/// Whatever the parser lets through of such text.
fn accepted_map() -> impl Strategy<Value = Map> {
    let parse = |(name, track)| Map::parse(&format!("name:{name}x\n{track} 20")).ok();
    (scraps(), scraps()).prop_filter_map("not a map", parse)
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_text_is_refused_or_else_prints_back_as_the_same_map(map in accepted_map()) {
        prop_assert_eq!(Map::parse(&map.to_string()), Ok(map));
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_accepted_map_plays_to_its_end(map in accepted_map(), seed: u64) {
        play_randomly(&mut start(map, seed).0, seed, &mut |game, _| {
            assert_eq!(game.validate(), Ok(()));
        });
    }
}

#[test]
fn the_four_maps_are_well_made_and_rise_in_length() {
    let maps = Map::built_in();
    maps.iter().for_each(assert_well_made);
    assert_eq!(maps.iter().map(Map::theme).collect::<Vec<_>>(), Theme::ALL);
    assert!(maps.is_sorted_by_key(|map| map.spaces().len()));
    assert_eq!(Setting::default().map, maps[0]);
}

#[test]
fn a_surprise_map_is_well_made_and_follows_from_its_seed() {
    for (seed, theme) in (0..200).zip(Theme::ALL.into_iter().cycle()) {
        let map = Map::surprise(theme, seed, &Default::default());
        assert_well_made(&map);
        assert_eq!(map.theme(), theme);
    }
    assert_eq!(
        Map::surprise(Theme::Pit, 1, &Default::default()),
        Map::surprise(Theme::Pit, 1, &Default::default())
    );
    assert_ne!(
        Map::surprise(Theme::Pit, 1, &Default::default()),
        Map::surprise(Theme::Pit, 2, &Default::default())
    );
}

#[test]
fn a_surprise_map_in_another_language_has_that_languages_words() {
    for language in StoryLanguage::all()
        .skip(1)
        .filter(StoryLanguage::has_folder)
    {
        let ours: String = Map::built_in_for(&language)
            .iter()
            .map(Map::to_string)
            .collect();
        for (seed, theme) in (0..12).zip(Theme::ALL.into_iter().cycle()) {
            let map = Map::surprise(theme, seed, &language);
            assert_well_made(&map);
            assert_eq!(map.language(), Some(&language));
            let mut words = map.spaces().iter().flatten();
            assert!(words.all(|it| ours.contains(&it.word)) && ours.contains(map.name()));
        }
    }
}
