//! Scripts without spaces, and how each script's sentences read: rules 15 and 16.

use super::{Payer::*, *};

const JAPANESE: &str = "太郎は暗い廊下をそっと歩いて、扉を開けた。";

fn rich(track: &str, name: &str) -> Party {
    party_on(track)
        .called(name)
        .with_tokens([9, 0, 0, 0])
        .with_dice(9, 3, 3)
}

/// The text, and a break for each bar in it.
pub(super) fn barred(words: &str) -> (String, Vec<usize>) {
    let bars = words.chars().enumerate().filter(|(_, c)| *c == '|');
    let breaks = bars.enumerate().map(|(before, (at, _))| at - before);
    (words.replace('|', ""), breaks.collect())
}

pub(super) fn shown(party: &Party, text: &str, breaks: Option<&[usize]>) -> String {
    let words = party.view().preview_parted(text, &[], breaks).words;
    let words: Vec<&str> = words.into_iter().map(|word| &text[word.range]).collect();
    words.join("|")
}

/// How a device parts a text, if its dictionary parts it at the bars.
pub(super) fn suggested(party: &Party, dictionary: &str) -> String {
    let (text, breaks) = barred(dictionary);
    shown(
        party,
        &text,
        Some(&party.view().suggest_breaks(&text, Some(&breaks))),
    )
}

pub(super) fn parted(words: &str) -> Action {
    let (text, breaks) = barred(words);
    Action::Write {
        text,
        spend: Vec::new(),
        breaks: Some(breaks),
    }
}

#[test]
fn the_writers_breaks_decide_the_stones_the_claims_and_the_tokens() {
    let mut party = rich("2 *扉 30", "太郎").with_tokens([0; 4]);
    party.play(PUDD, parted("太郎|は|扉|を|開けた。"));
    party.play(OHNO, parted("、でも|「𠮷田」|がいた"));
    party.write("");
    assert_eq!(party.track(), "太郎 は 扉 を 開けた、 でも 「𠮷田」 がいた");
    assert_eq!(
        (party.tokens()[0], &party.leftover(PUDD).pink[..]),
        (3, &["扉".to_owned()][..])
    );
    assert_eq!(
        party.view().story_text(),
        "太郎は扉を開けた、でも「𠮷田」がいた。"
    );
}

#[test]
fn a_break_can_neither_cut_a_spaced_word_or_a_letter_nor_join_across_punctuation() {
    let mut party = rich("30", "Pudd");
    let (text, breaks) = barred("ru|ns ไม|้、扉");
    assert_eq!(shown(&party, &text, Some(&breaks)), "runs|ไม้、|扉");
    let astray = Action::Write {
        text: "扉を".into(),
        spend: Vec::new(),
        breaks: Some(vec![3]),
    };
    assert_eq!(party.refusal(PUDD, astray), Refusal::BreakPastEnd);
}

#[test]
fn without_breaks_the_rules_guess_and_still_find_the_name() {
    let party = rich("30", "太郎");
    assert_eq!(
        shown(&party, JAPANESE, None),
        "太郎|は|暗い|廊|下|を|そっと|歩いて、|扉|を|開けた。"
    );
    assert_eq!(party.payers(JAPANESE)[0], Ok(Free));
    assert_eq!(
        shown(&party, "Puddがロープを3本", None),
        "Pudd|が|ロープ|を|3|本"
    );
    assert_eq!(shown(&party, "แมวเดินไปช้าๆ", None), "แมว|เดิน|ไปช้าๆ");
    let chinese = "小明悄悄地走过黑暗的走廊，然后打开了一扇很旧的木门。";
    let payers = rich("30", "小明").payers(chinese);
    assert_eq!((payers.len(), payers[0]), (23, Ok(Free)));
}

#[test]
fn a_verb_that_a_dictionary_cuts_up_is_one_word() {
    let party = rich("30", "太郎");
    assert_eq!(
        suggested(
            &party,
            "太郎|は|暗い|廊下|を|そっと|歩|い|て|、|扉|を|開|け|た|。"
        ),
        "太郎|は|暗い|廊下|を|そっと|歩いて、|扉|を|開けた。"
    );
    assert_eq!(
        suggested(&party, "本|を|読|ん|で|走|っ|た"),
        "本|を|読んで|走った"
    );
    assert_eq!(
        suggested(&party, "猫|なら|見|つけ|ま|した|が|開|けた"),
        "猫|なら|見つけました|が|開けた"
    );
}

#[test]
fn a_name_or_a_printed_word_is_found_inside_a_clause() {
    assert_eq!(
        suggested(&rich("2 *宝箱 30", "小明"), "小|明天|宝|箱子"),
        "小明|天|宝箱|子"
    );
    assert_eq!(suggested(&rich("30", "สมชาย"), "สม|ชาย|เดิน"), "สมชาย|เดิน");
    let party = rich("30", "山田 太郎");
    assert_eq!(party.payers("山田太郎が"), [Ok(Free), Ok(Free), Ok(Die)]);
}

#[test]
fn one_character_is_cut_from_a_longer_word_only_where_it_is_claimed() {
    assert_eq!(
        suggested(&rich("2 门 30", "小明"), "小明|开门|专门"),
        "小明|开|门|专门"
    );
}

#[test]
fn a_sentence_keeps_its_scripts_spacing_and_full_stop() {
    for (parts, expected) in [
        (["Pudd走る。", "転ぶ", "泣く、"], "Pudd走る転ぶ泣く。"),
        (["Pudd", "は", "「あ！」"], "Puddは「あ！」"),
        (["他走，", "，摔倒", ""], "他走，摔倒。"),
        (["แมวเดิน", "แล้วล้ม", ""], "แมวเดินแล้วล้ม"),
        (
            ["Pudd greets 明", "and runs", ""],
            "Pudd greets 明 and runs.",
        ),
        (["고양이가", "달린다", ""], "고양이가 달린다."),
        (["वह चला।", "और गिरा", ""], "वह चला और गिरा।"),
        (["وہ چلتا ہے", "", ""], "وہ چلتا ہے۔"),
        (["يمشي.", "، ثم يقع،", ""], "يمشي، ثم يقع."),
        (["Pudd يمشي", "", "لماذا؟"], "\u{200f}Pudd يمشي لماذا؟"),
        (["Πού είναι;", "", ""], "Πού είναι;"),
    ] {
        let mut party = rich("30", "Pudd").with_tokens([0; 4]);
        party.sentence(parts);
        assert_eq!(party.view().story_text(), expected);
    }
}

#[test]
fn a_story_runs_the_way_of_its_words_and_not_of_its_names() {
    for (name, text, is_right_to_left) in
        [("Splat", "Splat רץ", true), ("محمود", "محمود ran", false)]
    {
        let mut party = rich("30", name);
        party.write(text);
        let typography = party
            .view()
            .position
            .story_typography(party.view().language())
            .unwrap();
        assert_eq!(typography.is_right_to_left, is_right_to_left);
    }
}
