//! Telling a typed map, island and deck apart by what they hold.

use super::{Content, ContentKind, saved::Save};
use crate::rules::{
    castaway::{Card, Decklist, Terrain},
    leftovers::Map,
    typed::{self, Cause, Mistake, TypedLine, did_you_mean, labels::has_label},
};

impl Content {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        ContentKind::of(text)?.parse(text)
    }
}

impl ContentKind {
    /// What the text is meant to be, even if it has mistakes in it.
    pub fn of(text: &str) -> Result<Self, Mistake> {
        let lines = typed::lines(text)?;
        if ["PK\u{3}", "{\\rtf", "%PDF"]
            .iter()
            .any(|mark| text.starts_with(mark))
        {
            return Err(Mistake::overall(Cause::Document));
        }
        // Almost any words and numbers make a track, so the stricter formats go first.
        let strict = [Self::Island, Self::Deck];
        if let Some(kind) = strict.into_iter().find(|kind| kind.parse(text).is_ok()) {
            return Ok(kind);
        }
        let looks: Vec<Look> = lines.iter().map(Look::of).collect();
        let count = |look| looks.iter().filter(|found| **found == look).count();
        let (cards, tracks) = (count(Look::Card), count(Look::Track));
        let counted_words = count(Look::CountedWord);
        let letters = lines
            .iter()
            .filter(|line| line.filled_cells().any(|cell| has_label(cell, &["letter"])))
            .count();
        let is_card_list = tracks + counted_words == 0 && lines.iter().any(Decklist::is_name);
        let is_deck_sheet = || {
            let all = typed::lines_and_comments(text).unwrap_or_default();
            Decklist::has_sheet(&all) && (letters > 0 || Map::parse(text).is_err())
        };
        if count(Look::Row) > cards + tracks + counted_words {
            Ok(Self::Island)
        } else if letters > 2 && count(Look::MapHeader) == 0 {
            Ok(Self::Deck)
        } else if count(Look::MapHeader) > 0
            || (cards == 1 || tracks > 0 && letters == 0) && Map::parse(text).is_ok()
        {
            Ok(Self::Map)
        } else if is_card_list
            || is_deck_sheet()
            || cards > 0 && cards >= counted_words + 3 * tracks
        {
            Ok(Self::Deck)
        } else if tracks + counted_words > 0 {
            Ok(Self::Map)
        } else if lines.is_empty() {
            Err(Mistake::overall(Cause::Empty))
        } else {
            Err(Mistake::overall(Cause::UnknownFormat))
        }
    }
}

/// What one line looks like.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    MapHeader,
    Track,
    Row,
    Card,
    /// One number and some words: a short piece of track, or a card that we do not know.
    CountedWord,
    Other,
}

impl Look {
    fn of(line: &TypedLine) -> Self {
        let text = &line.text;
        let runs = |of: fn(char) -> bool| text.split(move |c| !of(c)).filter(|run| !run.is_empty());
        let (numbers, words) = (runs(char::is_numeric).count(), runs(char::is_alphabetic));
        let words = words.collect::<Vec<_>>().join(" ");
        let is_misspelt_card =
            || did_you_mean(&words, Card::ALL.into_iter().map(Card::typed_name)).is_some();
        if line.header("name").is_some() || Save::resembles(text) {
            Self::Other
        } else if line.header("theme").or(line.header("par")).is_some() {
            Self::MapHeader
        } else if is_row(text) {
            Self::Row
        } else if Decklist::is_row(line) {
            Self::Card
        } else if text.contains(['[', '*', '_']) || numbers > 1 || numbers == 1 && words.is_empty()
        {
            Self::Track
        } else if numbers == 0 {
            Self::Other
        } else if is_misspelt_card() {
            Self::Card
        } else {
            Self::CountedWord
        }
    }
}

/// Mostly terrain, and not by the accident of a word like "hell".
fn is_row(text: &str) -> bool {
    let text = text.replace('…', "...");
    let count = |wanted: fn(char) -> bool| text.chars().filter(|c| wanted(*c)).count();
    let terrain = count(|c| Terrain::from_symbol(c).is_some());
    let strays = count(|c| c.is_alphabetic() && Terrain::from_symbol(c).is_none());
    count(|c| ".:~xX".contains(c)) >= 3 && terrain > 3 * strays
}

#[cfg(test)]
mod tests {
    use super::{ContentKind::*, *};
    use proptest::prelude::*;

    use crate::rules::{
        leftovers,
        property::{cases, mistyped},
    };

    fn samples() -> Vec<Content> {
        let themes = leftovers::Theme::ALL.into_iter().zip(0..);
        let maps =
            themes.map(|(theme, seed)| leftovers::Map::surprise(theme, seed, &Default::default()));
        let built_in = ContentKind::ALL.into_iter().flat_map(ContentKind::built_in);
        maps.map(Content::Map).chain(built_in).collect()
    }

    #[test]
    fn whatever_is_printed_reads_back_as_itself() {
        for content in samples() {
            assert!(Content::read(&content.to_string()) == Ok(content));
        }
    }

    fn mistyped_content() -> impl Strategy<Value = (ContentKind, String)> {
        let printed = samples()
            .into_iter()
            .map(|one| (one.kind(), one.to_string()));
        let scraps = &["q", "7", " ", "*", "[", ".", "\n", ","];
        prop::sample::select(printed.collect::<Vec<_>>())
            .prop_flat_map(|(kind, text)| (Just(kind), mistyped(text, scraps)))
    }

    proptest! {
        #![proptest_config(cases(150))]

        #[test]
        fn a_few_slips_do_not_change_the_kind((kind, text) in mistyped_content()) {
            prop_assert_eq!(ContentKind::of(&text), Ok(kind));
        }
    }

    #[test]
    fn short_and_faulty_texts_are_told_apart() {
        for (text, kind) in [
            ("name: A\n30", Map),
            ("name: A\n10 rope 15", Map),
            ("name: A\n20 rope 2", Map),
            ("name: A\n8 rope\n5 fire\n9", Map),
            (
                "name: A\nPage,Qty\n9,1,Letter H\n9,1,Letter E\n9,1,Letter L",
                Deck,
            ),
            ("name: A\n8\nrope\n6\n*water\n7", Map),
            ("name: A\n25 tentacles", Map),
            ("8 crumbs 6 *cheese", Map),
            ("name: A\ntheme: lava", Map),
            ("name: A\n2 Macheet", Deck),
            ("name: A\n4 Food\n3 Bananas", Deck),
            ("name: A\nFood,14\nWater,12", Deck),
            (
                "My deck\nCard;Count;Hands\nRope;2;0\nFire;1;7\nGum;1;0\nDog;1;0",
                Deck,
            ),
            (
                "Card,Count,Hands,Notes\nRope,1E+00,0,old\nFire,1,1,new",
                Deck,
            ),
            ("Food\nFood\nMacheet", Deck),
            ("#,Set,Card,Count\n1,Base,Rope,2\n2,Base,Gum,1", Deck),
            ("name: A\nSpaces,Word\n8,rope\n6,mud\n12", Map),
            ("* 4 Food\n* 2 Water", Deck),
            ("name: A\n....\n~~XX", Island),
            ("name: A\n1,.,.,X,X,?\n2,~,~,:,:,H", Island),
            ("……………….", Island),
        ] {
            assert_eq!(ContentKind::of(text), Ok(kind), "{text}");
        }
    }

    #[test]
    fn what_is_none_of_them_is_said_to_be_so() {
        for (text, cause) in [
            ("# soon\n\n", "empty"),
            ("name: A", "not a map, island or deck"),
            ("Dear Sir,\nhello", "not a map, island or deck"),
            (r#"{"stragglers":1,"check":2}"#, "not a map, island or deck"),
            ("PK\u{3}\u{4}", "plain text or CSV"),
            (&"_".repeat(70_000), "over 64 KB"),
        ] {
            let mistake = ContentKind::of(text).unwrap_err();
            assert!(mistake.to_string().contains(cause), "{mistake}");
        }
    }
}
