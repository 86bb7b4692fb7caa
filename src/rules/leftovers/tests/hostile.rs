//! Parts that nobody would write. Whatever the rules accept must be stored as it was seen.

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::{languages::language, *};
use crate::rules::{Damage, property::cases};

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    " ", " ", "\n", "\u{a0}", "\u{200b}", "\u{200d}", "\u{301}", "\u{600}", "\u{3164}", "\u{64e}",
    "\"", "'", "’", "「", "」", "(", ",", ".", "、", "-", "/", "…", "🙂", "🇫", "ﷺ", "İ", "ß",
    "a", "l'", "and", "or", "Pudd", "-II", "1", "10", "000", "١", "و", "و", "ليد", "ال", "وبر", "ו",
    "門", "和", "尚", "た", "ろう", "は", "と", "を", "っ", "ー", "ス", "でも", "แ", "ม้", "ะ", "라고",
];

fn text() -> impl Strategy<Value = String> {
    vec(select(SCRAPS), 0..16).prop_map(|scraps| scraps.concat())
}

fn breaks() -> impl Strategy<Value = Option<Vec<usize>>> {
    option::of(vec(0..24usize, 0..8))
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_part_is_refused_or_else_stored_with_the_words_that_its_writer_saw(
        tag in select(&["en", "fr", "ar", "he", "ja", "zh", "th", "ko", "tr"][..]),
        name in select(&["Pudd-II", "وليد", "たろう", "門", "a and"][..]),
        parts in vec((text(), breaks(), breaks()), 3),
        correction in text(),
    ) {
        let party = party_on("1 門 *and/or 1 وبر 門 たろう 30").speaking(language(tag)).called(name);
        let mut party = party.owning(OHNO, "門", Ink::Black).with_dice(9, 3, 3);
        for (text, breaks, dictionary) in parts {
            let view = party.view();
            let breaks = breaks.or(dictionary.map(|mut starts| {
                starts.sort_unstable();
                view.suggest_breaks(&text, Some(&starts))
            }));
            let preview = view.preview_parted(&text, &[], breaks.as_deref());
            let (seat, spend) = (view.waiting_on().unwrap(), Vec::new());
            if preview.refusal.is_some() {
                party.play(seat, Action::Pass);
                continue;
            }
            let seen = preview.words.iter().map(|it| story::word::one_line(&text[it.range.clone()]));
            let part = preview.part(seat, &text);
            prop_assert_eq!(part.words(), seen.collect::<Vec<_>>());
            party.play(seat, Action::Write { text, spend, breaks });
            prop_assert_eq!(party.view().pen(), preview.pen);
        }
        prop_assert_eq!(party.view().retelling().board().pen, party.view().pen());
        party.game.respell(0, 1, &correction).unwrap();
        party.view().story_text();
        prop_assert_eq!(party.view().validate(), Ok(()));
    }
}

/// Each of these once took time that grew with the square of its length.
#[test]
fn a_text_far_longer_than_a_part_is_parted_in_one_pass() {
    for (scrap, words) in [("1,", 1), ("ab\"", 1), ("門、", 1), ("a \"b\" ", 2)] {
        assert_eq!(split(&scrap.repeat(20_000)).len(), 20_000 * words);
    }
}

#[test]
fn the_last_of_many_owned_words_is_found_in_a_long_part() {
    let words: Vec<String> = (0..590).map(|at| format!("é{at}")).collect();
    let party = party().with(|view| view.position.leftovers[0].black = words);
    let text = format!("{} É589", "門".repeat(790));
    let payers = party.with_dice(1, 0, 0).payers(&text);
    assert_eq!((payers.len(), payers[790]), (791, Ok(Payer::Black)));
}

#[test]
fn a_save_is_refused_for_words_that_no_play_could_leave() {
    let mut party = party_on("goo mud 30").with_dice(2, 0, 0);
    party.sentence(["mud—flies", "", ""]);
    let edited = |edit: &dyn Fn(&mut Position)| {
        let mut view = party.view().clone();
        edit(&mut view.position);
        view.validate()
    };
    assert_eq!(edited(&|_| {}), Ok(()));
    for breaks in [vec![1; 513], vec![2, 1], vec![0], vec![9]] {
        let edit = |it: &mut Position| it.story[0].parts[0].breaks = Some(breaks.clone());
        assert_eq!(edited(&edit), Err(Damage::Senseless));
    }
    for skips in [vec![0, 0], vec![usize::MAX]] {
        let edit = |it: &mut Position| it.story[0].parts[0].skips = skips.clone();
        assert_eq!(edited(&edit), Err(Damage::Senseless));
    }
    let skips_again = |it: &mut Position| it.story[0].parts[1].skips = vec![0];
    assert_eq!(edited(&skips_again), Err(Damage::Senseless));
    let hoards = |it: &mut Position| it.leftovers[0].black = vec!["goo".into(); 1201];
    assert_eq!(edited(&hoards), Err(Damage::LongList));
}
