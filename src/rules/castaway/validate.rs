//! Checking a stored or uploaded game. One that passes can be played on without harm.

use super::draw::PIT_TURNS;
use super::game::MOST_UNDOS;
use super::{Action, Card, CastawayView, Game, Pile, Player, Stage, TOKENS};
use crate::rules::seat::{SEATS, Seat};
use crate::rules::{Damage, ensure};

impl Game {
    pub fn validate(&self) -> Result<(), Damage> {
        self.view.validate(&self.pile)?;
        let may_undo = self.view.position.undo.is_some();
        ensure(
            may_undo == self.history.is_some(),
            "undo has nothing to go back to",
        )?;
        let Some(history) = &self.history else {
            return Ok(());
        };
        ensure(
            (1..=MOST_UNDOS).contains(&history.actions.len())
                && !history.actions.contains(&Action::Undo)
                && history.from.undo.is_none()
                && history.from.tabletop.players.len() == self.view.seats(),
            "the undo history is impossible",
        )?;
        let earlier = CastawayView {
            setting: self.view.setting.clone(),
            position: history.from.clone(),
        };
        earlier.validate(&self.pile)
    }
}

impl CastawayView {
    fn validate(&self, pile: &[Card]) -> Result<(), Damage> {
        self.validate_seats()?;
        self.validate_cards(pile)?;
        self.validate_board()?;
        self.validate_turn()
    }

    fn validate_seats(&self) -> Result<(), Damage> {
        let tabletop = self.now();
        ensure(
            SEATS.contains(&self.seats()),
            "it does not have 3 to 6 players",
        )?;
        let named = [
            Some(tabletop.turn),
            self.position.undo,
            tabletop.dog.map(|dog| dog.finder),
            tabletop.last_draw.map(|(seat, _)| seat),
            tabletop.death.map(|(seat, _)| seat),
        ];
        let seated = |seat: Seat| seat.index() < self.seats();
        ensure(
            named.into_iter().flatten().all(seated),
            "it names an empty seat",
        )
    }

    fn validate_cards(&self, pile: &[Card]) -> Result<(), Damage> {
        let tabletop = self.now();
        let all: Pile = self.face_up().chain(pile.iter().copied()).collect();
        ensure(
            all == self.setting.cards(),
            "its cards are not those of its deck",
        )?;
        ensure(
            pile.iter().all(|card| card.printed() == *card)
                && tabletop.letters.iter().all(|card| card.is_letter())
                && tabletop.signal.is_none_or(|signal| signal.wood.is_wood())
                && tabletop.players.iter().all(holds_cards_rightly),
            "a card is where it cannot be",
        )?;
        let mut fatal = Seat::all(self.seats())
            .flat_map(|seat| [(seat, Card::Hunger), (seat, Card::Thirst)])
            .filter(|(seat, ailment)| self.player(*seat).count(*ailment) > 1);
        ensure(
            fatal.next() == tabletop.death,
            "it is wrong about who is alive",
        )
    }

    fn validate_board(&self) -> Result<(), Damage> {
        let (tabletop, island) = (self.now(), self.island());
        ensure(
            tabletop.tokens.len() == TOKENS,
            "it does not have 14 tokens",
        )?;
        ensure(
            (self.tokens() | self.pieces()).len() == TOKENS + self.seats(),
            "two pieces share a square",
        )?;
        let signal = tabletop.signal.map(|signal| signal.patch);
        ensure(
            signal.is_none_or(|patch| island.check_signal(patch, self.burning()).is_ok())
                && (tabletop.fire).is_none_or(|patch| island.check_fire(patch, signal).is_ok()),
            "a card lies where it may not",
        )?;
        let on_open_land = |at| self.barrier(&[], at).is_none();
        ensure(
            tabletop.dog.is_none_or(|dog| on_open_land(dog.at)),
            "the Dog is off open land",
        )
    }

    fn validate_turn(&self) -> Result<(), Damage> {
        let (tabletop, offers) = (self.now(), &self.position.offers);
        let rolled: usize = tabletop.dice.iter().copied().map(usize::from).sum();
        ensure(
            tabletop.dice.len() <= 2
                && tabletop.dice.iter().all(|die| (1..=6).contains(die))
                && self.steps_left() <= rolled
                && !(matches!(tabletop.stage, Stage::Moving(_))
                    && self.player(tabletop.turn).pit > 0),
            "its roll is impossible",
        )?;
        let can_place_fire = |seat| {
            !self.player(seat).suffers(Card::BrushFire) || !self.fire_places(seat).is_empty()
        };
        ensure(
            Seat::all(self.seats()).all(can_place_fire),
            "the Brush Fire! has nowhere to go",
        )?;
        let is_open = |(at, offer): (usize, &super::Trade)| {
            offer.needs_consent()
                && self.check_trade(offer).is_ok()
                && offers[..at].iter().all(|other| other.from != offer.from)
        };
        ensure(
            offers.iter().enumerate().all(is_open),
            "an offer is impossible",
        )
    }
}

fn holds_cards_rightly(player: &Player) -> bool {
    let lingers = |card: &Card| card.is_event() && !matches!(card, Card::Storm | Card::Dog);
    !player.items.iter().any(|card| card.is_event())
        && player.ailments.iter().all(lingers)
        && player.pit <= PIT_TURNS
        && (player.pit > 0) == player.suffers(Card::Pitfall)
}
