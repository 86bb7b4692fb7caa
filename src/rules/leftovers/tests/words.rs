//! Where words part, in scripts that have spaces: rule 15.

use proptest::prelude::*;

use super::*;
use crate::rules::property::cases;

fn parted(text: &str) -> String {
    split(text).join("|")
}

#[test]
fn dashes_ellipses_and_commas_part_words() {
    for words in [
        "the|door—|which|was|shut—|fell|over",
        "we|wait...|nothing|happens",
        "socks,|shoes,|hats",
        "door--|which–|was―|shut",
        "wait…|and..|wait",
        "stop;|go!|why?|because:|well.|Then",
        "salt/|pepper&|eggs🙂|ham",
        "door|(shut)|fell",
        "said,|\"run\"—|“now”",
        "قط،|كلب؛|فأر",
        "1,|2,|3",
        "10–|20",
        "3,|cats",
        "one\u{200b}|two",
    ] {
        let spaces = ["the|", "which|", "was|", "fell|", "we|", "nothing|"];
        let text = (spaces.iter()).fold(words.to_owned(), |text, word| {
            text.replace(word, &word.replace('|', " "))
        });
        assert_eq!(parted(&text.replace('|', "")), words);
    }
}

#[test]
fn hyphenated_words_contractions_numbers_and_initials_are_one() {
    for word in [
        "gold-plated",
        "jack‑o’-lantern",
        "won’t",
        "rock'n'roll",
        "rock-'n'-roll",
        "3.5",
        "3,5",
        "10,000",
        "$1,234,567.89",
        "1,00,000",
        "10\u{202f}000",
        "12:30",
        "1/2",
        "١٠٬٠٠٠",
        "U.S.A.",
        "e.g.",
        "Ph.D",
        "R&D",
        "friend(s)",
        "col·lecció",
        "dun\u{ad}geon",
        "می\u{200c}روم",
        "צה\"ל",
        "नमस्ते",
        "달린다",
        "\"배고프다\"라고",
        "“안녕!”이라고",
    ] {
        assert_eq!(split(word), [word]);
    }
}

#[test]
fn what_cannot_be_seen_is_no_word() {
    assert_eq!(split("\u{3164} \u{200b} \u{115f}"), [""; 0]);
    assert_eq!(split("a \u{3164} b").len(), 2);
}

#[test]
fn matching_ignores_turkish_dots_widths_and_optional_vowels() {
    for (one, other) in [
        ("inci", "İnci"),
        ("inci", "İNCİ"),
        ("ışık", "IŞIK"),
        ("rope", "ｒｏｐｅ"),
        ("ロープ", "ﾛｰﾌﾟ"),
        ("حبل", "حَبْـل"),
        ("חבל", "חֶבֶל"),
        ("x-ray", "X‑ray\u{200e}"),
    ] {
        assert!(same_word(one, other), "{one}");
    }
    assert!(!same_word("かき", "かぎ") && !same_word("ไม้", "ไม่"));
}

#[test]
fn a_part_keeps_its_words_when_its_spaces_are_tidied() {
    let mut party = party().with_dice(9, 0, 0);
    party.sentence(["\n Pudd \t waits—then   runs\u{a0}!  ", "", ""]);
    assert_eq!(party.track(), "Pudd waits— then runs\u{a0}!");
    assert_eq!(party.view().story_text(), "Pudd waits—then runs\u{a0}!");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_stored_part_has_the_words_that_its_writer_saw(
        text in "[ab1 ,.—“”\"'\n\u{a0}\u{200b}\u{3164}\u{301}\u{600}扉をーแม้、「🙂-]{0,14}",
        breaks in proptest::option::of(proptest::collection::vec(0..14usize, 0..6)),
    ) {
        let party = party().with_tokens([9, 0, 0, 0]).with_dice(9, 0, 0);
        let preview = party.view().preview_parted(&text, &[], breaks.as_deref());
        let seen = preview.words.iter().map(|word| story::word::one_line(&text[word.range.clone()]));
        let part = preview.part(PUDD, &text);
        if preview.refusal.is_none() {
            prop_assert_eq!(part.words(), seen.collect::<Vec<_>>());
            prop_assert_eq!(part.validate(), Ok(()));
        }
    }
}
