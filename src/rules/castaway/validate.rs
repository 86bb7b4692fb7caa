//! Checking a stored or uploaded game. One that passes can be played on without harm, even if it
//! began under other rules.

use super::cards::lack;
use super::turn::MOST_UNDOS;
use super::{Action, Card, CastawayView, Game, Patch, Pile, Player, Stage};
use crate::rules::seat::{SEATS, Seat};
use crate::rules::{Damage, ensure};

/// With more, the smallest island might have no free square to shunt someone to.
const MOST_TOKENS: usize = 18;

/// More than this would not fit where the roll is drawn.
const MOST_DICE: usize = 4;

impl Game {
    pub(super) fn validate_history(&self) -> Result<(), Damage> {
        let may_undo = self.view.position.undo.is_some();
        ensure(may_undo == self.history.is_some(), Damage::UndoHistory)?;
        let Some(history) = &self.history else {
            return Ok(());
        };
        ensure(
            (1..=MOST_UNDOS).contains(&history.actions.len())
                && !history.actions.contains(&Action::Undo)
                && history.from.undo.is_none()
                && history.from.tabletop.players.len() == self.view.seats(),
            Damage::UndoHistory,
        )?;
        let earlier = CastawayView {
            setting: self.view.setting.clone(),
            position: history.from.clone(),
        };
        earlier.validate(&self.pile)
    }
}

impl CastawayView {
    pub(super) fn validate(&self, pile: &[Card]) -> Result<(), Damage> {
        self.validate_seats()?;
        self.validate_cards(pile)?;
        self.validate_board()?;
        self.validate_turn()?;
        ensure(self.position.plans.is_sound(self.seats()), Damage::Plan)
    }

    fn validate_seats(&self) -> Result<(), Damage> {
        let tabletop = self.now();
        ensure(SEATS.contains(&self.seats()), Damage::PlayerCount)?;
        let named = [
            Some(tabletop.turn),
            self.position.undo,
            tabletop.dog.map(|dog| dog.finder),
            tabletop.last_draw.map(|(seat, _)| seat),
            tabletop.death.map(|(seat, _)| seat),
        ];
        let seated = |seat: Seat| seat.index() < self.seats();
        ensure(named.into_iter().flatten().all(seated), Damage::EmptySeat)
    }

    fn validate_cards(&self, pile: &[Card]) -> Result<(), Damage> {
        let (tabletop, deck) = (self.now(), self.setting.deck.cards());
        let all: Pile = self.face_up().chain(pile.iter().copied()).collect();
        ensure(
            Some(all) == self.setting.in_play
                && all.kinds().all(|(card, count)| count <= deck.count(card))
                && lack(&all).is_none(),
            Damage::WrongCards,
        )?;
        let is_sorted = |player: &Player| {
            !player.items.iter().any(|card| card.is_event())
                && player.ailments.iter().all(|card| card.is_event())
        };
        ensure(
            pile.iter().all(|card| card.printed() == *card)
                && tabletop.letters.iter().all(|card| card.is_letter())
                && tabletop.players.iter().all(is_sorted),
            Damage::MisplacedCard,
        )
    }

    fn validate_board(&self) -> Result<(), Damage> {
        let tabletop = self.now();
        let tokens = tabletop.tokens.len();
        ensure((1..=MOST_TOKENS).contains(&tokens), Damage::TokenCount)?;
        let taken = self.tokens() | self.pieces();
        ensure(taken.len() == tokens + self.seats(), Damage::SharedSquare)?;
        let laid = [tabletop.signal.map(|signal| signal.patch), tabletop.fire];
        ensure(
            laid.into_iter().flatten().all(Patch::fits),
            Damage::CardOffBoard,
        )
    }

    fn validate_turn(&self) -> Result<(), Damage> {
        let (tabletop, offers) = (self.now(), &self.position.offers);
        let is_moving = matches!(tabletop.stage, Stage::Moving(_));
        ensure(
            tabletop.dice.len() <= MOST_DICE
                && tabletop.dice.iter().all(|die| (1..=6).contains(die))
                && !(is_moving && self.player(tabletop.turn).pit > 0),
            Damage::Roll,
        )?;
        let can_place_fire = |seat| {
            !self.player(seat).suffers(Card::BrushFire) || !self.fire_places(seat).is_empty()
        };
        ensure(
            Seat::all(self.seats()).all(can_place_fire),
            Damage::FireUnplaceable,
        )?;
        ensure(
            offers.len() <= self.seats() && offers.iter().all(|offer| self.is_backed(offer)),
            Damage::Offer,
        )
    }
}
