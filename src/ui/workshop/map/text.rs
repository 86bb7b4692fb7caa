//! Reading and adding to a map's text, which may have mistakes.

use crate::rules::{
    leftovers::{Map, StoryLanguage, Theme},
    typed,
};

pub fn theme_of(text: &str) -> Theme {
    if let Some(map) = drawable(text) {
        return map.theme();
    }
    let (_, typed) = typed::header(text, "theme").unwrap_or_default();
    let mut themes = Theme::ALL.into_iter();
    let found = themes.find(|theme| theme.key().eq_ignore_ascii_case(&typed));
    found.unwrap_or(Theme::Spleen)
}

/// The one that it names, if it does.
pub fn language_of(text: &str) -> Option<StoryLanguage> {
    match drawable(text) {
        Some(map) => map.language().cloned(),
        None => StoryLanguage::find(&typed::header(text, "language")?.1),
    }
}

/// The text with no `language:` line.
pub fn without_language(text: &str) -> String {
    let line = typed::header(text, "language").map(|(number, _)| number);
    let text = text.replace("\r\n", "\n");
    let lines = text.split_inclusive(typed::is_line_break).zip(1..);
    let kept = lines.filter(|(_, number)| Some(*number) != line);
    kept.map(|(line, _)| line).collect()
}

/// Half-way through a word the track ends on it, and that should be drawn too.
pub fn drawable(text: &str) -> Option<Map> {
    Map::parse(text)
        .or_else(|_| Map::parse(&format!("{text}\n_")))
        .ok()
}

/// The text with more track at its end: on the last line if that is track, or else on a new one.
pub fn with_track(text: &str, track: &str) -> String {
    let text = text.trim_end();
    let last = text.rsplit(typed::is_line_break).next().unwrap_or_default();
    // A header, a comment or a sheet's row would take the addition for its own.
    let is_typed_track = last.contains(|c: char| c.is_numeric() || c == '_')
        && !last.contains([':', '：', '#', '"', '`', '\t', ',', ';']);
    let joint = match is_typed_track && !track.starts_with('[') {
        true => " ",
        false => "\n",
    };
    format!("{text}{joint}{track}\n")
}

/// Which chamber the text has come to after so many bytes, counted from 0.
pub fn chamber_at(map: &Map, text: &str, end: usize) -> Option<usize> {
    let titles = text.bytes().take(end).filter(|byte| *byte == b'[').count();
    let chambers = map.chambers().iter().enumerate();
    let mut titled = chambers.filter(|(_, chamber)| !chamber.title.is_empty());
    Some(titled.nth(titles.checked_sub(1)?)?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_added_to_the_track_whatever_the_text_ends_with() {
        for text in [
            "name: A\n20",
            "name: A\n20\n# the end",
            "20\nname: A",
            "name: A\n20 # the end",
            "name: A\n20\ntheme: pit\n\n",
            "name: A\n20\u{2028}par: 3",
        ] {
            let (before, after) = (Map::parse(text), Map::parse(&with_track(text, "*mop 7")));
            let (before, after) = (before.unwrap(), after.unwrap());
            assert_eq!(
                (after.name(), after.theme()),
                (before.name(), before.theme()),
                "{text}"
            );
            assert_eq!(after.spaces().len(), 28, "{text}");
            assert_eq!(after.printed(20).unwrap().word, "mop", "{text}");
        }
    }

    #[test]
    fn a_word_joins_the_last_line_of_track_and_a_chamber_starts_its_own() {
        assert_eq!(with_track("name: A\n20\n", "goo 7"), "name: A\n20 goo 7\n");
        assert_eq!(with_track("20", "[B]\n7"), "20\n[B]\n7\n");
    }

    #[test]
    fn a_language_is_read_past_a_mistake_and_can_be_taken_out() {
        let text = "name: A\r\nlanguage: Spanish\r\n20 [";
        assert_eq!(language_of(text), StoryLanguage::find("es"));
        assert_eq!(without_language(text), "name: A\n20 [");
    }

    #[test]
    fn an_untitled_first_chamber_counts_too() {
        let text = "name: A\n9 [B] 9 [C] 9";
        let map = Map::parse(text).unwrap();
        let chambers = [9, 14, text.len()].map(|end| chamber_at(&map, text, end));
        assert_eq!(chambers, [None, Some(1), Some(2)]);
    }
}
