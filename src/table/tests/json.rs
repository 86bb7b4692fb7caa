//! The lean reader, against what serde_json writes.

use save::Save;

use super::*;
use crate::table::json::{field, read};

#[test]
fn whole_games_read_as_they_were_written_in_any_layout() {
    for (kind, seed) in Kind::ALL
        .into_iter()
        .flat_map(|kind| [(kind, 1), (kind, 2)])
    {
        let save = bot_game(kind, seed, usize::MAX);
        for text in [
            serde_json::to_string(&save),
            serde_json::to_string_pretty(&save),
        ] {
            assert!(read::<Save>(&text.unwrap()).as_ref() == Some(&save));
        }
    }
}

#[test]
fn text_is_read_whole_however_it_is_escaped() {
    let awkward: String = ('\0'..='\u{ff}').chain("\\\"😀\\".chars()).collect();
    let written = serde_json::to_string(&[&awkward, ""]).unwrap();
    assert_eq!(read(&written), Some([awkward, String::new()]));
    let escaped = r#""\ud83d\ude00 \u00e9\u00E9\/""#;
    assert_eq!(read(escaped), Some("😀 éé/".to_owned()));
    for broken in [r#""\ud83d""#, r#""\u00é""#, r#""\é""#, r#""\""#, r#"""#] {
        assert_eq!(read::<String>(broken), None, "{broken}");
    }
}

#[test]
fn fields_from_a_later_release_are_passed_over() {
    let text = r#"{"new":[{"a":"]},\""},-1.5],"version":7,"events":[],"last":null}"#;
    assert_eq!(read::<Entry>(text).map(|entry| entry.version), Some(7));
    assert_eq!(field(text, "new"), Some(r#"[{"a":"]},\""},-1.5]"#));
    assert_eq!(field(text, "a"), None);
}

#[test]
fn what_does_not_fit_its_type_is_refused() {
    for text in ["256", "-1", "1.5", "\"1\"", "null", "[1]", "1 2", "1]", ""] {
        assert_eq!(read::<u8>(text), None, "{text}");
    }
    assert_eq!(read::<(u8, u8)>("[1,2,3]"), None);
    assert_eq!(read::<Kind>("\"chess\""), None);
    let whole = serde_json::to_string(&bot_game(Kind::Castaway, 1, 3)).unwrap();
    for (end, _) in whole.char_indices() {
        assert!(read::<Save>(&whole[..end]).is_none());
    }
}
