//! Tokens, the deck, and what a card does when it is drawn.

use super::play::Play;
use super::{Card, Event, Pile, SIDE, Square, SquareSet, TOKENS};
use crate::rules::chance::{Chance, shuffle};
use crate::rules::seat::Seat;

/// How many turns a Pitfall! costs.
pub(super) const PIT_TURNS: u8 = 2;

/// Shuffles cards into a pile, top card last, with every letter within `letter_depth` of the top.
pub(super) fn deal(cards: Pile, letter_depth: usize, chance: &mut dyn Chance) -> Vec<Card> {
    let mut pile: Vec<Card> = cards.cards().filter(|card| !card.is_letter()).collect();
    shuffle(chance, &mut pile);
    pile.extend(cards.cards().filter(|card| card.is_letter()));
    let below = pile.len().saturating_sub(letter_depth);
    shuffle(chance, &mut pile[below..]);
    pile
}

/// Rolls two d20, across and then down, until they name a square that is not taken.
fn roll_square(taken: SquareSet, chance: &mut dyn Chance) -> Square {
    loop {
        let rolled = Square::at(chance.index(SIDE), chance.index(SIDE));
        if let Some(square) = rolled.filter(|square| !taken.contains(*square)) {
            return square;
        }
    }
}

/// Rolls a square for every token.
pub(super) fn scatter(mut taken: SquareSet, chance: &mut dyn Chance) -> Vec<Square> {
    let place = |_| {
        let square = roll_square(taken, chance);
        taken = taken | SquareSet::of(square);
        square
    };
    (0..TOKENS).map(place).collect()
}

impl Play<'_> {
    pub fn turn_tide(&mut self) {
        let tokens = scatter(self.view.pieces(), self.chance);
        self.emit(Event::TideTurned(tokens));
    }

    /// Draws a card for a token, and rerolls the token.
    pub fn collect(&mut self, seat: Seat, token: Square) {
        let discards = self.view.now().discards;
        if self.pile.is_empty() && !discards.is_empty() {
            *self.pile = deal(discards, discards.len(), self.chance);
            self.emit(Event::Reshuffled);
        }
        let card = self.pile.pop();
        self.emit(Event::Drew(seat, card));
        let taken = (self.view.tokens() - SquareSet::of(token)) | self.view.pieces();
        let to = roll_square(taken, self.chance);
        self.emit(Event::TokenMoved(token, to));
        if let Some(card) = card {
            self.take_effect(seat, card);
        }
    }

    /// Cards not named here simply stay with their drawer.
    fn take_effect(&mut self, seat: Seat, card: Card) {
        let player = self.view.player(seat);
        match card {
            Card::Hunger | Card::Thirst if player.count(card) > 1 => self.cure_or_die(seat, card),
            Card::Pitfall => self.emit(Event::Trapped(seat, PIT_TURNS)),
            Card::Dog => self.emit(Event::DogFound(seat, self.view.dog_square_by(player.at))),
            Card::Storm => {
                if self.view.now().lit_signal().is_some() {
                    self.emit(Event::SignalDoused);
                }
                self.emit(Event::Ended(seat, card));
            }
            _ => {}
        }
    }

    fn cure_or_die(&mut self, seat: Seat, ailment: Card) {
        let Some(cure) = self.view.own_cure(seat, ailment) else {
            return self.emit(Event::Died(seat, ailment));
        };
        if cure.cooked().is_some() {
            self.cook(seat, cure);
        }
        self.emit(Event::Consumed(seat, cure.cooked().unwrap_or(cure)));
    }
}
