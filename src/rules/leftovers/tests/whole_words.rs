//! A real word is never cut up, and wherever words are parted the writer can correct it: rule 15.

use super::{
    Payer::*,
    languages::language,
    scripts::{parted, shown, suggested},
    *,
};

fn telling(tag: &str, name: &str) -> Party {
    party().speaking(language(tag)).called(name)
}

/// With an Ally about to write.
fn ally(tag: &str, role: Role) -> Party {
    let mut party = telling(tag, "وليد").with_dice(1, 3, 3);
    (0..role as usize).for_each(|_| party.write(""));
    party
}

#[test]
fn a_plain_space_parts_no_number_where_the_language_writes_thousands_so() {
    for tag in ["fr", "de"] {
        let mut party = telling(tag, "Pudd").with_dice(3, 0, 0);
        for (text, words) in [
            ("10 000", "10 000"),
            ("1 000 000,50 Euro", "1 000 000,50|Euro"),
            ("1914 200", "1914|200"),
            ("B2 200", "B2|200"),
            ("10 20", "10|20"),
        ] {
            assert_eq!(shown(&party, text, None), words);
        }
        assert_eq!(shown(&party, "12 100", Some(&[3])), "12|100");
        party.write("10 000 rats");
        assert_eq!(party.view().position.parts[0].words(), ["10 000", "rats"]);
    }
    assert_eq!(party().with_dice(2, 0, 0).payers("12 100").len(), 2);
}

#[test]
fn only_a_parts_first_word_loses_its_and_unless_the_writer_asks() {
    let party = ally("ar", Role::RightAlly);
    assert_eq!(party.payers("يجد وعاء كبيرا"), [Die; 3].map(Ok));
    assert_eq!(shown(&party, "يجد وعاء", Some(&[5])), "يجد|و|عاء");
    assert_eq!(shown(&party, "وبر ناعم", None), "و|بر|ناعم");
    assert_eq!(shown(&party, "وبر ناعم", Some(&[])), "وبر|ناعم");
    assert_eq!(shown(&party, "وجد", Some(&[1])), "و|جد");
    assert!(!ally("ar", Role::LeftAlly).view().has_choices("وبر ناعم"));
}

#[test]
fn neither_a_name_nor_an_owned_word_loses_its_first_letter() {
    let party = ally("ar", Role::RightAlly).owning(OHNO, "وبر", Ink::Black);
    assert_eq!(shown(&party, "وليد يضحك", None), "وليد|يضحك");
    assert_eq!(shown(&party, "وليد", Some(&[1])), "وليد");
    assert_eq!(shown(&party, "ووليد", None), "و|وليد");
    assert_eq!(party.payers("وبر"), [Ok(Black)]);
}

#[test]
fn no_word_is_cut_up_to_find_an_and_or_a_but() {
    for (tag, role, dictionary, words) in [
        ("ja", Role::RightAlly, "と|びら", "とびら"),
        ("ja", Role::RightAlly, "ときどき", "ときどき"),
        ("ja", Role::RightAlly, "と|猫", "と|猫"),
        ("ja", Role::RightAlly, "それ|から|走る", "それから|走る"),
        ("ja", Role::LeftAlly, "いつでも", "いつでも"),
        ("zh", Role::RightAlly, "和尚", "和尚"),
        ("zh", Role::RightAlly, "和|平民", "和|平民"),
        ("zh", Role::LeftAlly, "冷却", "冷却"),
        ("th", Role::LeftAlly, "แต่งงาน", "แต่งงาน"),
    ] {
        assert_eq!(suggested(&ally(tag, role), dictionary), words);
    }
    for (tag, role, word) in [
        ("ja", Role::RightAlly, "とびら"),
        ("ja", Role::RightAlly, "ときどき"),
        ("zh", Role::RightAlly, "和尚"),
        ("zh", Role::LeftAlly, "冷却"),
    ] {
        assert_eq!(ally(tag, role).payers(word), [Ok(Die)], "{word}");
    }
}

#[test]
fn no_word_is_cut_up_to_find_an_owned_word_or_a_name() {
    let party = telling("ja", "太郎").owning(PUDD, "岩", Ink::Black);
    let party = party.owning(PUDD, "いし", Ink::Black).with_dice(3, 0, 0);
    for (dictionary, words) in [
        ("溶岩|と|岩", "溶岩|と|岩"),
        ("お|いし|い", "おいしい"),
        ("桃太郎", "桃太郎"),
    ] {
        assert_eq!(suggested(&party, dictionary), words);
    }
}

#[test]
fn a_japanese_name_is_free_with_its_particle() {
    let mut party = telling("ja", "たろう").with_dice(1, 0, 0);
    assert_eq!(suggested(&party, "た|ろう|は|走る"), "たろうは|走る");
    assert_eq!(suggested(&party, "た|ろう|はしる"), "たろう|はしる");
    assert_eq!(party.payers("たろうは走る"), [Free, Die].map(Ok));
    assert_eq!(party.payers("たろうがにげた"), [Free, Die].map(Ok));
    party.play(PUDD, parted("たろうは|走る"));
}

#[test]
fn no_stone_holds_a_fragment_of_a_word_in_kana() {
    let party = telling("ja", "太郎").with_dice(9, 0, 0);
    // As Chromium parts each, and as it should be.
    for (dictionary, words) in [
        ("ねこ|が|に|げた", "ねこ|が|にげた"),
        ("スマ|ホ|を|み|た", "スマホ|を|みた"),
        ("も|も", "もも"),
        ("も|も|を|た|べた", "もも|を|たべた"),
        ("お|に|が|で|た", "おに|が|でた"),
        ("いぬ|が|は|しった", "いぬ|が|はしった"),
        ("へ|や|に|は|いる", "へや|に|は|いる"),
        ("た|から|ば|こ|を|あけ|た", "たからばこ|を|あけた"),
        ("かい|ぶつ|が|や|って|きた", "かいぶつ|が|やって|きた"),
        ("ねこ|は|の|ん|だ", "ねこ|は|のんだ"),
        ("でも|に|げた", "でも|にげた"),
        ("ともだち|と|あ|そん|だ", "ともだち|と|あそんだ"),
        ("ころ|んで|し|まっ|た", "ころんでしまった"),
        ("ときどき|ころぶ", "ときどき|ころぶ"),
        ("スライム|が|で|た", "スライム|が|でた"),
        ("お|宝|が|ある", "お宝|が|ある"),
    ] {
        assert_eq!(suggested(&party, dictionary), words);
    }
}

#[test]
fn an_heir_is_free_by_the_family_name_too() {
    let party = party().called("Pudd-II").with_dice(1, 0, 0);
    for name in ["Pudd-II", "Pudd", "Pudd's"] {
        assert_eq!(party.payers(name), [Ok(Free)]);
    }
    assert_eq!(party.payers("Pudd Pudd-II"), [Free, Die].map(Ok));
    let party = telling("ja", "たろう-II").with_dice(1, 0, 0);
    for text in ["たろう-IIは走る", "たろうは走る"] {
        assert_eq!(party.payers(text), [Free, Die].map(Ok));
    }
}

#[test]
fn a_sentence_reads_well_whoever_has_little_to_say() {
    for (tag, parts, expected) in [
        ("en", ["", "and runs", "but trips"], "And runs but trips."),
        ("es", ["", "", "¡él corre!"], "¡Él corre!"),
        ("tr", ["", "ile", ""], "İle."),
        ("en", ["", "eBay calls", ""], "eBay calls."),
        ("ar", ["هرب", "و", "سقط"], "هرب وسقط."),
        ("ar", ["هرب", "و", "لكنه سقط"], "هرب ولكنه سقط."),
    ] {
        let mut party = telling(tag, "Pudd").with_dice(2, 2, 2);
        party.sentence(parts);
        assert_eq!(party.view().story_text(), expected);
    }
}

#[test]
fn a_browsers_tag_finds_its_story_language() {
    for (asked, tag) in [
        ("zh-CN", Some("zh")),
        ("zh-Hans-HK", Some("zh")),
        ("zh-HK", Some("zh-TW")),
        ("zh-Hant", Some("zh-TW")),
        ("pt-BR", Some("pt")),
        ("fi", None),
    ] {
        let found = StoryLanguage::of_browser(asked);
        assert_eq!(found.and_then(|it| it.tag()), tag);
    }
}

#[test]
fn a_black_word_is_owned_once_however_the_map_spells_it() {
    let mut party = party_on("goo GOO 30").with_dice(1, 0, 0);
    party.sentence(["goo goo", "", ""]);
    assert_eq!(party.leftover(PUDD).black, ["goo"]);
}
