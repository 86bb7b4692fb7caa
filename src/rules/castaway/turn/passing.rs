//! What happens between turns: ailments run their course and the Dog moves.

use super::play::Play;
use crate::rules::castaway::{Card, CastawayView, Event, Square, Stage};
use crate::rules::seat::Seat;

impl CastawayView {
    /// The open square closest to `square`. The Dog blocks nothing, but prefers one to himself.
    pub(in crate::rules::castaway) fn dog_square_by(&self, square: Square) -> Square {
        let (land, pieces, tokens) = (self.ground(&[]), self.pieces(), self.tokens());
        let near = land.closest_to(square) | (land & square.around());
        let crowding = |at: &Square| (pieces.contains(*at), tokens.contains(*at), at.span(square));
        near.iter().min_by_key(crowding).unwrap_or(square)
    }
}

impl Play<'_> {
    /// Ends the turn, and any that are then missed.
    pub fn pass_turn(&mut self) {
        loop {
            self.end_turn();
            let seat = self.view.turn().next(self.view.seats());
            let round = self.view.rounds().saturating_add((seat == Seat(0)).into());
            self.emit(Event::TurnBegan(seat, round));
            if self.view.player(seat).suffers(Card::AnimalAttack) {
                self.emit(Event::Attacked(seat));
                self.settle();
            }
            if !self.misses_turn() {
                return;
            }
        }
    }

    pub fn extra_turn(&mut self) {
        let seat = self.view.turn();
        self.end_turn();
        self.emit(Event::Spent(seat, Card::EnergyDrink));
        self.emit(Event::TurnBegan(seat, self.view.rounds()));
        if self.misses_turn() {
            self.pass_turn();
        }
    }

    fn misses_turn(&mut self) -> bool {
        let seat = self.view.turn();
        let sick = self.view.player(seat).suffers(Card::Sick);
        if sick {
            self.emit(Event::TurnMissed(seat));
        }
        sick
    }

    fn end_turn(&mut self) {
        let seat = self.view.turn();
        for other in self.view.teammates(seat) {
            let bitten = self.view.player(other);
            if bitten.suffers(Card::Snakebite) && bitten.at.touches(self.view.player(seat).at) {
                self.emit(Event::Ended(other, Card::Snakebite));
            }
        }
        // Nobody in a pit can draw, so a turn with a draw is the one on which they fell in.
        match self.view.player(seat).pit {
            turns if turns == 0 || self.view.stage() == Stage::Drawn => {}
            1 => self.emit(Event::Ended(seat, Card::Pitfall)),
            turns => self.emit(Event::Trapped(seat, turns - 1)),
        }
        self.move_dog();
    }

    fn move_dog(&mut self) {
        let Some(dog) = self.view.now().dog else {
            return;
        };
        let victim = self.view.victims().next();
        if let Some(victim) = victim {
            self.run_dog_to(self.view.player(victim).at);
        } else if dog.finder == self.view.turn() {
            let to = self.view.dog_square_by(self.view.player(dog.finder).at);
            if to != dog.at {
                self.emit(Event::DogMoved(to));
            }
        }
    }

    /// He stops once he is beside the victim, or as near as open land allows.
    fn run_dog_to(&mut self, victim: Square) {
        let walks = self.view.dog_walks();
        let goals = victim.around() | walks.covered().closest_to(victim);
        let nearest = walks.nearest(goals).map(|(_, goals)| goals);
        let goal = nearest.and_then(|goals| goals.iter().min_by_key(|goal| goal.span(victim)));
        let mut route = goal
            .and_then(|goal| walks.route_to(goal))
            .unwrap_or_default();
        let die = self.chance.die(6) as u8;
        route.truncate(die.into());
        self.emit(Event::DogRan(die, route.clone()));
        let passed = |seat: &Seat| {
            route
                .iter()
                .any(|at| at.touches(self.view.player(*seat).at))
        };
        for seat in self.view.victims().filter(passed).collect::<Vec<_>>() {
            self.emit(Event::Rescued(seat, None));
        }
    }
}
