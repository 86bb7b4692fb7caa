//! What each card does as it is drawn.

use crate::rules::castaway::turn::Play;
use crate::rules::castaway::{Card, Event};
use crate::rules::seat::Seat;

/// How many turns a Pitfall! costs.
pub const PIT_TURNS: u8 = 2;

impl Play<'_> {
    pub fn take_effect(&mut self, seat: Seat, card: Card) {
        use Card::*;
        let player = self.view.player(seat);
        match card {
            Hunger | Thirst => {
                if player.count(card) > 1 {
                    self.cure_or_die(seat, card);
                }
            }
            Pitfall => self.emit(Event::Trapped(seat, PIT_TURNS)),
            Dog => self.emit(Event::DogFound(seat, self.view.dog_square_by(player.at))),
            Storm => {
                if self.view.now().lit_signal().is_some() {
                    self.emit(Event::SignalDoused);
                }
                self.emit(Event::Ended(seat, card));
            }
            // These stay with their drawer, and tell on the turns to come.
            AnimalAttack | Snakebite | BrushFire | Sick => {}
            // These are carried until they are used.
            LetterH | LetterE | LetterL | LetterP | Food | RawFood | Water | RawWater | Fire
            | OneUseFire | Branches | HollowLog | Machete | FloatationDevice | Backpack | Rope
            | Gum | EnergyDrink | CookedFood | BoiledWater => {}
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
