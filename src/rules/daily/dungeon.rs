//! A day's dungeon. Its shape is settled before any word is looked up, so every language shares it.

use super::{Day, words};
use crate::rules::{
    chance::{Chance, Seeded, shuffle},
    leftovers::{Ink, Map, StoryLanguage, Theme},
};

/// What is going on in the dungeon. Each has a name in the catalogue, and its line of words.
#[rustfmt::skip]
pub(super) const OCCASIONS: [&str; 24] = [
    "dentist", "barbecue", "cellar", "salon",
    "whale", "spa", "school", "museum",
    "wedding", "bakery", "farm", "office",
    "laundry", "circus", "library", "gym",
    "fridge", "station", "birthday", "opera",
    "hospital", "beach", "camp", "hotel",
];

/// An occasion's line has its items first, and then as much scenery.
pub(super) const WORDS: usize = 10;

/// The lines that the chambers take their titles from.
pub(super) const CHAMBERS: [&str; 3] = ["way in", "middle", "way out"];
pub(super) const TITLES: usize = 4;

/// Three of these take about five minutes.
const CHAMBER_LENGTH: usize = 30;
const LENGTH: usize = CHAMBERS.len() * CHAMBER_LENGTH;

/// Keeps a shape's seed apart from the dice's.
const SHAPES: u64 = 1 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordTwist {
    /// Half of the words are another occasion's.
    Gatecrashers,
    /// Every word is printed twice.
    DejaVu,
    /// Every word is pink.
    Treasure,
    /// The first chamber is bare.
    Hoard,
    /// Every word is black.
    Keepsakes,
    /// Every other word is the same one.
    Echo,
    /// The words stand side by side, in twos.
    Pairs,
}

/// A word of an occasion's line, and how it is printed.
#[derive(Clone, Copy)]
struct Blank {
    occasion: usize,
    word: usize,
    ink: Ink,
}

#[derive(Clone, Copy)]
pub struct Dungeon(pub Day);

impl Dungeon {
    pub fn occasion(self) -> &'static str {
        OCCASIONS[self.0.turn() % OCCASIONS.len()]
    }

    pub fn theme(self) -> Theme {
        [Theme::Spleen, Theme::Pit, Theme::Burrow, Theme::Spikes][self.0.turn() % 4]
    }

    pub fn twist(self) -> WordTwist {
        use WordTwist::*;
        [
            Gatecrashers,
            DejaVu,
            Treasure,
            Hoard,
            Keepsakes,
            Echo,
            Pairs,
        ][self.0.turn() % 7]
    }

    /// None if the language lacks any of the day's words, or has one that no map could print.
    pub fn map(self, name: &str, language: &StoryLanguage, par: u8) -> Option<Map> {
        let chance = &mut Seeded::from_number(SHAPES + self.0.turn() as u64);
        let mut track = vec!["1".to_owned(); LENGTH];
        for (space, blank) in self.spaces(chance).into_iter().zip(self.blanks(chance)) {
            let word = *words::list(language, OCCASIONS[blank.occasion]).get(blank.word)?;
            let mark = if blank.ink == Ink::Pink { "*" } else { "" };
            track[space] = format!("{mark}{word}");
        }
        let (theme, tag) = (self.theme().key(), language.tag()?);
        let mut text = format!("name: {name}\ntheme: {theme}\npar: {par}\nlanguage: {tag}\n");
        for (titles, chamber) in CHAMBERS.into_iter().zip(track.chunks(CHAMBER_LENGTH)) {
            let title = *words::list(language, titles).get(chance.index(TITLES))?;
            text += &format!("[{title}]\n{}\n", chamber.join(" "));
        }
        Map::parse(&text).ok()
    }

    /// Where the printed words lie, in order.
    fn spaces(self, chance: &mut dyn Chance) -> Vec<usize> {
        use WordTwist::*;
        let mut spread = |first: usize, count: usize, leeway: usize| -> Vec<usize> {
            let room = LENGTH - 2 - first;
            let place = |nth| first + nth * room / count + chance.index(leeway);
            (0..count).map(place).collect()
        };
        match self.twist() {
            Gatecrashers | Treasure | Keepsakes | Echo => spread(4, WORDS, 4),
            DejaVu => spread(4, 16, 3),
            Hoard => spread(CHAMBER_LENGTH + 2, WORDS + 2, 2),
            Pairs => (spread(6, WORDS / 2, 6).into_iter())
                .flat_map(|space| [space, space + 1])
                .collect(),
        }
    }

    /// Which words are printed, in order. There may be more than there are spaces for.
    fn blanks(self, chance: &mut dyn Chance) -> Vec<Blank> {
        let occasion = self.0.turn() % OCCASIONS.len();
        let mut blanks = shuffled_line(occasion, chance);
        let mut ink_all = |ink| blanks.iter_mut().for_each(|blank| blank.ink = ink);
        match self.twist() {
            WordTwist::Treasure => ink_all(Ink::Pink),
            WordTwist::Keepsakes => ink_all(Ink::Black),
            WordTwist::DejaVu => blanks = blanks[..8].repeat(2),
            WordTwist::Hoard => blanks.extend_from_within(..2),
            WordTwist::Pairs => {}
            WordTwist::Echo => {
                let echo = blanks.remove(0);
                blanks = blanks.into_iter().flat_map(|blank| [echo, blank]).collect();
            }
            WordTwist::Gatecrashers => {
                let other = (occasion + 1 + chance.index(OCCASIONS.len() - 1)) % OCCASIONS.len();
                let both = blanks.into_iter().zip(shuffled_line(other, chance));
                blanks = both.flat_map(<[Blank; 2]>::from).collect();
            }
        }
        blanks
    }
}

/// An occasion's words in some order, scenery and items by turns.
fn shuffled_line(occasion: usize, chance: &mut dyn Chance) -> Vec<Blank> {
    let mut order: [usize; WORDS] = std::array::from_fn(|word| word);
    let (items, scenery) = order.split_at_mut(WORDS / 2);
    shuffle(chance, items);
    shuffle(chance, scenery);
    let blank = |word: &usize, ink| Blank {
        occasion,
        word: *word,
        ink,
    };
    let pair = |(sight, item)| [blank(sight, Ink::Black), blank(item, Ink::Pink)];
    scenery.iter().zip(&*items).flat_map(pair).collect()
}
