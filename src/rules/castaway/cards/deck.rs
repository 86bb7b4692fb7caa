//! A deck that has been checked, so a game with it can be won.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::rules::castaway::typed::checked_name;
use crate::rules::castaway::{Card, DeckRow, Decklist, Pile};
use crate::rules::typed::{Cause, Mistake};

const STANDARD: &str = include_str!("../content/standard.deck");

pub const MOST_CARDS: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Deck {
    name: String,
    /// Printed once, because every save holds it.
    text: String,
    cards: Pile,
    hands: [u8; Card::KINDS],
}

impl Decklist {
    /// A mistake's line is that of the printed list: the first row is on line 2.
    pub fn check(&self) -> Result<Deck, Mistake> {
        let name = checked_name(&self.name)?;
        let mut cards = Pile::default();
        let mut hands = [0; Card::KINDS];
        for card in Card::ALL {
            hands[card.index()] = card.usual_hands();
        }
        for (row, line) in self.rows.iter().zip(2..).filter(|(row, _)| row.count > 0) {
            if let Some(fault) = row.fault(&cards, hands[row.card.index()]) {
                return Err(Mistake::on(line, fault));
            }
            (0..row.count).for_each(|_| cards.add(row.card));
            hands[row.card.index()] = row.hands;
        }
        if let Some(lack) = lack(&cards) {
            return Err(Mistake::overall(lack));
        }
        let rows = cards.kinds().map(|(card, count)| DeckRow {
            card,
            count: count as u32,
            hands: hands[card.index()],
        });
        let list = Decklist {
            name,
            rows: rows.collect(),
        };
        Ok(Deck {
            text: list.to_string(),
            name: list.name,
            cards,
            hands,
        })
    }
}

impl DeckRow {
    /// Why this row cannot join the cards listed before it.
    fn fault(&self, before: &Pile, hands_before: u8) -> Option<Cause> {
        let card = self.card;
        Some(if self.count > MOST_CARDS - before.len() as u32 {
            Cause::TooManyCards
        } else if card.is_single() && self.count as usize + before.count(card) > 1 {
            Cause::OnlyOne { card }
        } else if card.is_letter() && self.hands != 2 {
            Cause::LetterHands
        } else if card.is_event() && self.hands != 0 {
            Cause::EventHands { card }
        } else if self.hands > 2 {
            Cause::TooManyHands { card }
        } else if before.count(card) > 0 && self.hands != hands_before {
            Cause::DifferentHands { card }
        } else {
            return None;
        })
    }
}

/// What the cards are missing that a win needs.
pub fn lack(cards: &Pile) -> Option<Cause> {
    let mut letters = Card::LETTERS.into_iter();
    match letters.find(|letter| cards.count(*letter) == 0) {
        Some(card) => Some(Cause::NoLetter { card }),
        None if cards.count_where(Card::is_wood) == 0 => Some(Cause::NoWood),
        None if cards.count_where(Card::is_fire) == 0 => Some(Cause::NoFire),
        None => None,
    }
}

impl Deck {
    pub fn parse(text: &str) -> Result<Deck, Mistake> {
        let (list, lines) = Decklist::read_numbered(text)?;
        let typed_line = |printed: usize| lines.get(printed.checked_sub(2)?).copied();
        list.check().map_err(|mistake| Mistake {
            line: mistake.line.and_then(typed_line),
            ..mistake
        })
    }

    pub fn built_in() -> Vec<Deck> {
        vec![Deck::default()]
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// All of its cards, before Easy or Hard takes any out.
    pub fn cards(&self) -> Pile {
        self.cards
    }

    /// How many hands a card takes in this deck.
    pub fn hands(&self, card: Card) -> usize {
        self.hands[card.index()].into()
    }
}

impl Default for Deck {
    fn default() -> Deck {
        Deck::parse(STANDARD).unwrap_or_else(|mistake| panic!("the built-in deck: {mistake}"))
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Deck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl TryFrom<String> for Deck {
    type Error = Mistake;

    fn try_from(text: String) -> Result<Deck, Mistake> {
        Deck::parse(&text)
    }
}
