//! Carrying, trading, cooking and eating.

use crate::rules::castaway::cards::take;
use crate::rules::castaway::{Card, CastawayView, Deck, Refusal, Trade};
use crate::rules::seat::Seat;

const BARE_HANDS: usize = 2;
const HANDS_PER_BACKPACK: usize = 3;

/// How much someone carries, and how much they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    pub used: usize,
    pub capacity: usize,
}

impl Hands {
    pub fn holding(items: &[Card], deck: &Deck) -> Hands {
        let backpacks = items.iter().filter(|item| **item == Card::Backpack);
        Hands {
            used: items.iter().map(|item| deck.hands(*item)).sum(),
            capacity: BARE_HANDS + HANDS_PER_BACKPACK * backpacks.count(),
        }
    }

    pub fn free(self) -> usize {
        self.capacity.saturating_sub(self.used)
    }

    pub fn excess(self) -> usize {
        self.used.saturating_sub(self.capacity)
    }
}

impl CastawayView {
    pub fn hands(&self, seat: Seat) -> Hands {
        Hands::holding(&self.player(seat).items, &self.setting.deck)
    }

    pub fn is_overloaded(&self, seat: Seat) -> bool {
        self.hands(seat).excess() > 0
    }

    /// A seat's items once some have gone and others have come.
    pub fn items_after(&self, seat: Seat, lost: &[Card], gained: &[Card]) -> Vec<Card> {
        let mut items = self.player(seat).items.clone();
        lost.iter().for_each(|card| _ = take(&mut items, *card));
        items.extend(gained);
        items
    }

    /// The hands of `trade.from` and `trade.to` if it were made.
    pub fn preview(&self, trade: &Trade) -> [Hands; 2] {
        trade.sides().map(|(seat, lost, gained)| {
            Hands::holding(&self.items_after(seat, lost, gained), &self.setting.deck)
        })
    }

    /// Each kind of item that a seat holds, once.
    pub fn kinds_held(&self, seat: Seat) -> impl Iterator<Item = Card> + Clone {
        let items = &self.player(seat).items;
        let first_of_kind =
            |(at, item): (usize, &Card)| (!items[..at].contains(item)).then_some(*item);
        items.iter().enumerate().filter_map(first_of_kind)
    }

    pub(in crate::rules::castaway) fn check_held(
        &self,
        seat: Seat,
        card: Card,
    ) -> Result<(), Refusal> {
        Refusal::NotHeld(card).unless(self.player(seat).holds(card))
    }

    /// The first of `cards` that a seat has too few of.
    fn lacking(&self, seat: Seat, cards: &[Card]) -> Option<Card> {
        let mut items = self.player(seat).items.clone();
        cards.iter().copied().find(|card| !take(&mut items, *card))
    }

    /// Whether the trade is between two players who hold the cards that it names.
    pub(in crate::rules::castaway) fn is_backed(&self, trade: &Trade) -> bool {
        let holds = |(seat, lost, _): (Seat, &[Card], _)| {
            seat.index() < self.seats() && self.lacking(seat, lost).is_none()
        };
        trade.from != trade.to && trade.sides().into_iter().all(holds)
    }

    /// Whether the cards could change hands, whoever asks and whatever else is going on.
    pub(in crate::rules::castaway) fn check_trade(&self, trade: &Trade) -> Result<(), Refusal> {
        let seated = |seat: Seat| seat.index() < self.seats();
        Refusal::NoSuchSeat.unless(seated(trade.from) && seated(trade.to))?;
        Refusal::NotBeside.unless(self.neighbours(trade.from).any(|seat| seat == trade.to))?;
        Refusal::EmptyTrade.unless(!trade.give.is_empty() || !trade.take.is_empty())?;
        if let Some(card) = self.lacking(trade.from, &trade.give) {
            return Err(Refusal::NotHeld(card));
        }
        if let Some(card) = self.lacking(trade.to, &trade.take) {
            return Err(Refusal::TheyLack(card));
        }
        // Whoever receives anything must fit, or at least be less overloaded than they were.
        for ((seat, _, gained), after) in trade.sides().into_iter().zip(self.preview(trade)) {
            let eased = after.excess() < self.hands(seat).excess().max(1);
            Refusal::WouldNotFit.unless(gained.is_empty() || eased)?;
        }
        Ok(())
    }

    /// Whether a seat can cook without using up a One-use Fire.
    pub fn cooks_freely(&self, seat: Seat) -> bool {
        let (player, signal) = (self.player(seat), self.now().lit_signal());
        player.holds(Card::Fire) || signal.is_some_and(|patch| patch.touches(player.at))
    }

    pub(in crate::rules::castaway) fn check_cooking(
        &self,
        seat: Seat,
        card: Card,
    ) -> Result<(), Refusal> {
        self.check_held(seat, card)?;
        Refusal::NotRaw.unless(card.cooked().is_some())?;
        let has_match = self.player(seat).holds(Card::OneUseFire);
        Refusal::NothingToCookOn.unless(has_match || self.cooks_freely(seat))
    }

    pub(in crate::rules::castaway) fn check_consuming(
        &self,
        seat: Seat,
        card: Card,
    ) -> Result<(), Refusal> {
        let player = self.player(seat);
        self.check_held(seat, card)?;
        Refusal::NeedsCooking.unless(card.cooked().is_none())?;
        let ailment = card.cures().ok_or(Refusal::NotACure)?;
        Refusal::AlreadyChewed.unless(card != Card::Gum || !player.chewed)?;
        Refusal::NothingToCure.unless(player.suffers(ailment))
    }

    /// The card in a seat's own hands that would cure an ailment, cooked first if it is raw.
    /// The Gum and a One-use Fire are kept for last.
    pub fn own_cure(&self, seat: Seat, ailment: Card) -> Option<Card> {
        let player = self.player(seat);
        let cost = |card: Card| match card.cooked() {
            None if card == Card::Gum => (!player.chewed).then_some(2),
            None => Some(0),
            Some(_) if self.cooks_freely(seat) => Some(1),
            Some(_) => player.holds(Card::OneUseFire).then_some(3),
        };
        let cures = |card: &Card| card.cooked().unwrap_or(*card).cures() == Some(ailment);
        let usable = (player.items.iter().copied().filter(cures))
            .filter_map(|card| Some((cost(card)?, card)));
        usable.min().map(|(_, card)| card)
    }
}
