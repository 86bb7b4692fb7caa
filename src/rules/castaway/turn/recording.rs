//! How each event changes the tabletop. No rule is judged here, so old journals replay as played.

use crate::rules::castaway::cards::take;
use crate::rules::castaway::{Card, Dog, Event, Pile, Player, Signal, Square, Stage, Tabletop};
use crate::rules::seat::Seat;

impl Tabletop {
    /// Changes the tabletop as the event says. What makes no sense here is passed over.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Opened(ref tabletop) | Event::Undone(_, ref tabletop) => {
                self.clone_from(tabletop)
            }
            Event::TurnBegan(seat, round) => {
                (self.turn, self.round, self.stage) = (seat, round, Stage::ToRoll);
                self.dice.clear();
            }
            Event::Rolled(_, ref dice) => {
                self.stage = Stage::Moving(dice.iter().copied().fold(0, u8::saturating_add));
                self.dice.clone_from(dice);
            }
            Event::Walked(seat, ref route) => self.walk(seat, route),
            Event::Shunted(seat, to) => self.change(seat, &|player| player.at = to),
            Event::Reshuffled => self.discards = Pile::default(),
            Event::Drew(seat, card) => self.draw(seat, card),
            Event::TokenMoved(from, to) => {
                let tokens = self.tokens.iter_mut();
                tokens.filter(|at| **at == from).for_each(|at| *at = to);
            }
            Event::TideTurned(ref tokens) => {
                self.tokens.clone_from(tokens);
                self.round = self.round.saturating_add(1);
                self.quiet_since = self.round;
            }
            Event::SignalLit(_) | Event::SignalDoused => {
                if let Some(signal) = &mut self.signal {
                    signal.lit = *event != Event::SignalDoused;
                }
            }
            Event::Trapped(seat, turns) => self.change(seat, &|player| player.pit = turns),
            Event::DogMoved(to) => self.move_dog(Some(to)),
            Event::DogRan(_, ref route) => self.move_dog(route.last().copied()),
            Event::Died(seat, cause) => self.death = Some((seat, cause)),
            Event::Traded(ref trade) => {
                for (seat, lost, gained) in trade.sides() {
                    lost.iter().for_each(|card| self.remove(seat, *card));
                    self.change(seat, &|player| player.items.extend(gained));
                }
            }
            Event::Discarded(seat, card) | Event::Spent(seat, card) => self.discard(seat, card),
            Event::TurnMissed(seat) => self.discard(seat, Card::Sick),
            Event::Cooked(seat, raw) => {
                self.remove(seat, raw);
                self.change(seat, &|player| player.items.extend(raw.cooked()));
            }
            Event::Consumed(seat, card) => self.consume(seat, card),
            Event::LetterPlaced(seat, letter) => {
                self.remove(seat, letter);
                self.letters.push(letter);
            }
            Event::SignalLaid(seat, wood, patch) => {
                self.remove(seat, wood);
                let lit = false;
                self.signal = Some(Signal { wood, patch, lit });
            }
            Event::FirePlaced(seat, patch) => {
                self.remove(seat, Card::BrushFire);
                self.fire = Some(patch);
            }
            Event::DogFound(finder, at) => {
                self.remove(finder, Card::Dog);
                self.dog = Some(Dog { at, finder });
            }
            Event::Ended(seat, card) => self.end(seat, card),
            Event::Rescued(seat, _) => self.end(seat, Card::AnimalAttack),
            Event::Attacked(seat) => {
                self.end(seat, Card::AnimalAttack);
                for item in self.player(seat).items.clone() {
                    self.discard(seat, item);
                }
            }
            Event::Fetched(..) | Event::Offered(_) | Event::Declined(..) | Event::Won => {}
        }
    }

    fn change(&mut self, seat: Seat, change: &dyn Fn(&mut Player)) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            change(player);
        }
    }

    fn walk(&mut self, seat: Seat, route: &[Square]) {
        if let Some(&to) = route.last() {
            self.change(seat, &|player| player.at = to);
        }
        if let Stage::Moving(steps) = &mut self.stage {
            *steps = usize::from(*steps).saturating_sub(route.len()) as u8;
        }
    }

    fn move_dog(&mut self, to: Option<Square>) {
        if let (Some(dog), Some(to)) = (&mut self.dog, to) {
            dog.at = to;
        }
    }

    fn draw(&mut self, seat: Seat, card: Option<Card>) {
        self.stage = Stage::Drawn;
        self.quiet_since = self.round;
        self.last_draw = card.map(|card| (seat, card));
        if let Some(card) = card {
            self.drawn = self.drawn.saturating_add(1);
            self.change(seat, &|player| row_for(player, card).push(card));
        }
    }

    fn consume(&mut self, seat: Seat, card: Card) {
        if card == Card::Gum {
            self.change(seat, &|player| player.chewed = true);
        } else {
            self.discard(seat, card);
        }
        if let Some(ailment) = card.cures() {
            self.discard(seat, ailment);
        }
    }

    fn remove(&mut self, seat: Seat, card: Card) {
        self.change(seat, &|player| _ = take(row_for(player, card), card));
    }

    fn discard(&mut self, seat: Seat, card: Card) {
        self.remove(seat, card);
        self.discards.add(card);
    }

    fn end(&mut self, seat: Seat, ailment: Card) {
        for _ in 0..self.player(seat).count(ailment) {
            self.discard(seat, ailment);
        }
        if ailment == Card::Pitfall {
            self.change(seat, &|player| player.pit = 0);
        }
    }
}

fn row_for(player: &mut Player, card: Card) -> &mut Vec<Card> {
    if card.is_event() {
        &mut player.ailments
    } else {
        &mut player.items
    }
}
