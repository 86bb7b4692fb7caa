//! A typed map, island or deck, told apart by what it holds.

use std::{fmt, sync::Arc};

use super::{Setting, save::Save};
use crate::rules::{
    castaway::{self, Card, Deck, Decklist, Island, Terrain},
    counted,
    leftovers::{self, Ink, Map},
    typed::{self, Line, Mistake, did_you_mean},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ContentKind {
    Map,
    Island,
    Deck,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Map(Map),
    Island(Box<Island>),
    Deck(Deck),
}

impl ContentKind {
    pub const ALL: [Self; 3] = [Self::Map, Self::Island, Self::Deck];

    /// The ending of its files, and its name in links and storage.
    pub fn key(self) -> &'static str {
        self.noun()
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Island => "island",
            Self::Deck => "deck",
        }
    }

    pub fn built_in(self) -> Vec<Content> {
        match self {
            Self::Map => Map::built_in().into_iter().map(Content::Map).collect(),
            Self::Island => (Island::built_in().into_iter())
                .map(|island| Content::Island(Box::new(island)))
                .collect(),
            Self::Deck => Deck::built_in().into_iter().map(Content::Deck).collect(),
        }
    }

    pub fn parse(self, text: &str) -> Result<Content, Mistake> {
        match self {
            Self::Map => Map::parse(text).map(Content::Map),
            Self::Island => Island::parse(text).map(|island| Content::Island(Box::new(island))),
            Self::Deck => Deck::parse(text).map(Content::Deck),
        }
    }

    /// What the text is meant to be, even if it has mistakes in it.
    pub fn of(text: &str) -> Result<Self, Mistake> {
        let lines = typed::lines(text)?;
        if ["PK\u{3}", "{\\rtf", "%PDF"]
            .iter()
            .any(|mark| text.starts_with(mark))
        {
            return Err(Mistake::overall(
                "this is a document or a workbook; save it as plain text or CSV",
            ));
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
        if count(Look::Row) > cards + tracks + counted_words {
            Ok(Self::Island)
        } else if count(Look::MapHeader) > 0 || cards == 1 && Map::parse(text).is_ok() {
            Ok(Self::Map)
        } else if cards > 0 && cards >= counted_words + 3 * tracks {
            Ok(Self::Deck)
        } else if tracks + counted_words > 0 {
            Ok(Self::Map)
        } else {
            Err(Mistake::overall(format!(
                "this is {}; a map has a track such as '8 crumbs 6 *cheese 7', \
                 an island 20 rows of . : X and ~, and a deck lines such as '4 Food'",
                if lines.is_empty() {
                    "empty"
                } else {
                    "not a map, island or deck"
                }
            )))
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
    fn of(line: &Line) -> Self {
        let text = &line.text;
        let runs = |of: fn(char) -> bool| text.split(move |c| !of(c)).filter(|run| !run.is_empty());
        let (numbers, words) = (runs(char::is_numeric).count(), runs(char::is_alphabetic));
        let words = words.collect::<Vec<_>>().join(" ");
        let is_misspelt_card =
            || did_you_mean(&words, Card::ALL.into_iter().map(Card::name)).is_some();
        if line.header("name").is_some() || Save::resembles(text) {
            Self::Other
        } else if line.header("theme").or(line.header("par")).is_some() {
            Self::MapHeader
        } else if is_row(text) {
            Self::Row
        } else if is_card(text) {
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

fn is_card(text: &str) -> bool {
    let reads = |row: &str| {
        Decklist::read(row).is_ok_and(|list| list.rows.iter().any(|row| row.hands <= 3))
    };
    // In a spreadsheet's row, the other cells may hold anything.
    let mut cells = text
        .split(['\t', ',', ';'])
        .take(2)
        .filter(|cell| cell.len() < text.len());
    reads(text) || cells.any(|cell| reads(&format!("1 {cell}")))
}

impl Content {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        ContentKind::of(text)?.parse(text)
    }

    pub fn kind(&self) -> ContentKind {
        match self {
            Self::Map(_) => ContentKind::Map,
            Self::Island(_) => ContentKind::Island,
            Self::Deck(_) => ContentKind::Deck,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Map(map) => map.name(),
            Self::Island(island) => island.name(),
            Self::Deck(deck) => deck.name(),
        }
    }

    /// What it holds, in a few words.
    pub fn sizes(&self) -> String {
        match self {
            Self::Map(map) => format!(
                "{} spaces ({} pink, {} black), par {}",
                map.spaces().len(),
                map.count(Ink::Pink),
                map.count(Ink::Black),
                map.par()
            ),
            Self::Island(island) => format!(
                "{} of brush and {} of water",
                counted(island.brush().len(), "square"),
                island.water().len()
            ),
            Self::Deck(deck) => counted(deck.cards().len(), "card"),
        }
    }

    /// A game with this in it, and all else as usual.
    pub fn setting(self) -> Setting {
        let mut setting = castaway::Setting::default();
        match self {
            Self::Map(map) => {
                return Setting::Leftovers(Arc::new(leftovers::Setting { map, strict: false }));
            }
            Self::Island(island) => setting.island = *island,
            Self::Deck(deck) => setting.deck = deck,
        }
        Setting::Castaway(Arc::new(setting))
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Map(map) => map.fmt(f),
            Self::Island(island) => island.fmt(f),
            Self::Deck(deck) => deck.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ContentKind::*, *};
    use crate::rules::chance::{Chance, Seeded};

    fn samples() -> Vec<Content> {
        let themes = leftovers::Theme::ALL.into_iter().zip(0..);
        let maps = themes.map(|(theme, seed)| leftovers::Map::surprise(theme, seed));
        let built_in = ContentKind::ALL.into_iter().flat_map(ContentKind::built_in);
        maps.map(Content::Map).chain(built_in).collect()
    }

    #[test]
    fn whatever_is_printed_reads_back_as_itself() {
        for content in samples() {
            assert!(Content::read(&content.to_string()) == Ok(content));
        }
    }

    #[test]
    fn a_few_slips_do_not_change_the_kind() {
        let chance = &mut Seeded::from_number(1);
        for content in samples() {
            for _ in 0..15 {
                let mut text: Vec<char> = content.to_string().chars().collect();
                for _ in 0..4 {
                    let at = chance.index(text.len());
                    text[at] = b"q7 *[.\n,"[chance.index(8)].into();
                }
                let text = String::from_iter(text);
                assert_eq!(ContentKind::of(&text), Ok(content.kind()), "{text}");
            }
        }
    }

    #[test]
    fn short_and_faulty_texts_are_told_apart() {
        for (text, kind) in [
            ("name: A\n30", Map),
            ("name: A\n10 rope 15", Map),
            ("name: A\n20 rope 2", Map),
            ("name: A\n8 rope\n5 fire\n9", Map),
            ("name: A\n8\nrope\n6\n*water\n7", Map),
            ("name: A\n25 tentacles", Map),
            ("8 crumbs 6 *cheese", Map),
            ("name: A\ntheme: lava", Map),
            ("name: A\n2 Machette", Deck),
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
            assert!(mistake.message.contains(cause), "{mistake}");
        }
    }
}
