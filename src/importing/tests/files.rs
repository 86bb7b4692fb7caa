//! Files in the encodings and the languages that people save them in.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252, WINDOWS_1256};

use super::*;
use crate::{
    importing::{Meaning, decode, settled},
    table::ContentKind,
    wording::Language,
};

#[test]
fn a_short_file_in_its_countrys_old_encoding_is_read_whole() {
    for (encoding, text) in [
        (
            SHIFT_JIS,
            "name: ねずみの台所\n[ながし]\n9 皿 5 *おにぎり 8",
        ),
        (
            SHIFT_JIS,
            "カード,枚数\n文字H,1\n文字E,1\n文字L,1\n文字P,1\n枝,3\n火,1",
        ),
        (WINDOWS_1256, "name: بيت الفأر\n9 حجر 5 *مفتاح 8"),
        (WINDOWS_1252, "name: L’Étable à Zoë\n9 fumée 5 *clé 8"),
    ] {
        assert_eq!(decode(&encoding.encode(text).0), text);
        assert!(import(text).content.is_ok(), "{text}");
    }
}

#[test]
fn a_byte_order_mark_names_the_encoding_and_is_dropped() {
    let (text, marked) = ("name: Café’s", "\u{feff}name: Café’s");
    for bytes in [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(decode(&bytes), text);
    }
}

#[test]
fn a_picture_and_unmarked_utf_16_are_refused_as_not_text() {
    let unmarked = "name: A\n25".encode_utf16().flat_map(u16::to_le_bytes);
    for bytes in [
        unmarked.collect(),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR 8 *x 20".to_vec(),
    ] {
        assert!(said(&decode(&bytes)).contains("save it as UTF-8"));
    }
}

#[test]
fn full_width_marks_and_arabic_digits_are_understood() {
    assert_all_read_as(
        "name: ねずみ\n[ながし] 9 皿 5 *のり 8",
        &[
            ("name：ねずみ\n［ながし］\n９　皿　５　＊のり　８", ""),
            (
                "name: ねずみ\ntheme: spleen\npar: 2\n\n［ながし］ 9 皿 5 ＊のり 8\n",
                "",
            ),
        ],
    );
    assert_all_read_as("name: بيت\n9 حجر 14", &[("name: بيت\n٩ حجر ١٤", "")]);
}

#[test]
fn headings_and_inks_are_understood_in_every_language() {
    let sheets = [
        ("Room;Gap;Word;Colour", "black", "pink"),
        ("Sala;Casillas;Palabra;Color", "negro", "rosa"),
        ("Salle;Cases;Mot;Encre", "noir", "rose"),
        ("Raum;Leere Felder;Wort;Farbe", "schwarz", "rosa"),
        ("部屋;空きマス;単語;色", "黒", "ピンク"),
        ("الغرفة;الخانات;الكلمة;اللون", "أسود", "وردي"),
    ];
    let sheet = |(header, black, pink)| {
        (
            format!("name: A\n{header}\nHall;7;moss;{black}\nHall;5;lamp;{pink}\nDen;11;;"),
            "",
        )
    };
    assert_all_read_as(
        "name: A\n[Hall] 7 moss 5 *lamp [Den] 11",
        &sheets.map(sheet),
    );
}

#[test]
fn whatever_a_meaning_is_called_on_screen_is_a_heading_for_it() {
    let cell = |meaning| match meaning {
        Meaning::SpacesBefore | Meaning::SpacesAfter | Meaning::Position | Meaning::Count => "9",
        Meaning::Hands => "1",
        Meaning::Ink => "pink",
        _ => "Rope",
    };
    for language in Language::ALL {
        for (kind, beside) in [
            (ContentKind::Map, Meaning::Words),
            (ContentKind::Deck, Meaning::Card),
        ] {
            for &meaning in Meaning::all(kind) {
                let header = language.write(|| format!("{meaning};{beside}"));
                let choices = Choices {
                    kind: Some(kind),
                    ..Choices::default()
                };
                let read =
                    Import::of(&format!("{header}\n{};Rope", cell(meaning)), &choices).unwrap();
                assert_eq!(read.table.unwrap().columns[0].meaning, meaning, "{header}");
                assert_eq!(read.open_question, None, "{header}");
            }
        }
    }
}

#[test]
fn what_a_release_kept_as_typed_comes_to_what_that_release_played() {
    let fixture = include_str!("../../../tests/fixtures/sheets.v2.json");
    let fixture: serde_json::Value = serde_json::from_str(fixture).unwrap();
    let creations = fixture["creations"].as_array().unwrap();
    assert_eq!(creations.len(), 7);
    for creation in creations {
        let [kind, typed, played] =
            ["kind", "typed", "played"].map(|it| creation[it].as_str().unwrap());
        let kind = ContentKind::ALL
            .into_iter()
            .find(|it| it.key() == kind)
            .unwrap();
        assert_eq!(
            settled(kind, typed).map(|it| it.to_string()).as_deref(),
            Some(played)
        );
        assert_eq!(kind.parse(played).unwrap().to_string(), played);
    }
}
