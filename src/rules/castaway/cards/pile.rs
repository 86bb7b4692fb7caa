//! Cards in no order.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::castaway::Card;

/// How many there are of each kind. It is stored by name, so that new kinds make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile([u8; Card::KINDS]);

impl Pile {
    pub fn count(&self, card: Card) -> usize {
        self.0[card.index()].into()
    }

    pub fn count_where(&self, wanted: fn(Card) -> bool) -> usize {
        let kinds = self.kinds().filter(|(card, _)| wanted(*card));
        kinds.map(|(_, count)| count).sum()
    }

    pub fn len(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Pile::default()
    }

    /// Each kind that is there, with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Card, usize)> {
        let counted = Card::ALL
            .into_iter()
            .map(move |card| (card, self.count(card)));
        counted.filter(|(_, count)| *count > 0)
    }

    pub(in crate::rules::castaway) fn cards(self) -> impl Iterator<Item = Card> {
        self.kinds()
            .flat_map(|(card, count)| std::iter::repeat_n(card, count))
    }

    pub(in crate::rules::castaway) fn add(&mut self, card: Card) {
        self.0[card.index()] = self.0[card.index()].saturating_add(1);
    }

    pub(in crate::rules::castaway) fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.0[card.index()].saturating_sub(1);
    }
}

impl Default for Pile {
    fn default() -> Pile {
        Pile([0; Card::KINDS])
    }
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.kinds())
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pile, D::Error> {
        let counts = BTreeMap::<Card, u8>::deserialize(deserializer)?;
        let copies = |(card, count): (Card, u8)| std::iter::repeat_n(card, count.into());
        Ok(counts.into_iter().flat_map(copies).collect())
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Pile {
        let mut pile = Pile::default();
        cards.into_iter().for_each(|card| pile.add(card));
        pile
    }
}

/// Takes one card of a kind out of a hand, and says whether there was one.
pub fn take(hand: &mut Vec<Card>, card: Card) -> bool {
    let found = hand.iter().position(|held| *held == card);
    found.map(|at| hand.remove(at)).is_some()
}
