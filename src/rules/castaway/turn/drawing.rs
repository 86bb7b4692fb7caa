//! Tokens, and the cards that they draw.

use super::play::Play;
use crate::rules::castaway::{Card, Event, Pile, SIDE, Square, SquareSet, TOKENS};
use crate::rules::chance::{Chance, shuffle};
use crate::rules::seat::Seat;

/// Shuffles cards into a pile, top card last, with every letter within `letter_depth` of the top.
pub fn deal(cards: Pile, letter_depth: usize, chance: &mut dyn Chance) -> Vec<Card> {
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
pub fn scatter(mut taken: SquareSet, chance: &mut dyn Chance) -> Vec<Square> {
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
}
