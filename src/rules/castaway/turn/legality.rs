//! Which actions are legal now.

use crate::rules::castaway::{Action, Card, CastawayView, Decision, Refusal, Stage, Trade};
use crate::rules::seat::Seat;

impl CastawayView {
    pub fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        Refusal::NoSuchSeat.unless(seat.index() < self.seats())?;
        Refusal::GameOver.unless(self.outcome().is_none())?;
        self.check_timing(seat, action)?;
        let (player, offers) = (self.player(seat), &self.position.offers);
        match *action {
            Action::Roll => {
                Refusal::AlreadyRolled.unless(self.stage() == Stage::ToRoll)?;
                Refusal::InPit.unless(player.pit == 0)
            }
            Action::Move(to) => self.check_move(seat, to),
            Action::Fetch(token) => {
                self.check_held(seat, Card::Rope)?;
                Refusal::MoveOver.unless(self.stage() != Stage::Drawn)?;
                Refusal::NothingToFetch.unless(self.rope_targets(seat).contains(token))
            }
            Action::PlaceLetter(letter) => self.check_letter(seat, letter),
            Action::LaySignal { wood, patch } => {
                Refusal::NotWood.unless(wood.is_wood())?;
                self.check_held(seat, wood)?;
                self.check_signal_place(seat, patch)
            }
            Action::LightSignal => self.check_lighting(seat),
            Action::PlaceFire(patch) => self.check_fire_place(seat, patch),
            Action::Shunt(to) => {
                Refusal::NotShunted.unless(self.must_shunt(seat))?;
                Refusal::NotClosest.unless(self.shunt_choices(seat).contains(to))
            }
            Action::TurnTide => Refusal::TokensInReach.unless(self.tide_may_turn()),
            Action::EndTurn => self.check_ending(),
            Action::ExtraTurn => {
                self.check_held(seat, Card::EnergyDrink)?;
                self.check_ending()
            }
            Action::Undo => Refusal::NothingToUndo.unless(self.may_undo(seat)),
            Action::Trade(ref trade) => {
                Refusal::NotYourTrade.unless(trade.from == seat)?;
                Refusal::AlreadyOffered.unless(!offers.contains(trade))?;
                self.check_trade(trade)
            }
            Action::Swap(ref trade) => {
                Refusal::NotYourTrade.unless(trade.from == seat)?;
                self.check_trade(trade)
            }
            Action::Accept(ref trade) => {
                Refusal::NoSuchOffer.unless(offers.contains(trade))?;
                Refusal::NotYourTrade.unless(trade.to == seat)
            }
            Action::Decline(ref trade) => {
                Refusal::NoSuchOffer.unless(offers.contains(trade))?;
                Refusal::NotYourTrade.unless(trade.to == seat || trade.from == seat)
            }
            Action::Consume(card) => self.check_consuming(seat, card),
            Action::Cook(card) => self.check_cooking(seat, card),
            Action::Discard(card) => self.check_held(seat, card),
            Action::Plan(plan) => self.check_plan(seat, plan),
        }
    }

    /// Whether this kind of action must wait for a turn or for someone's decision.
    fn check_timing(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        use Action::*;
        let own_turn = Refusal::NotYourTurn.unless(seat == self.turn());
        match (self.decision(), action) {
            (_, Undo | Consume(_) | Cook(_) | Decline(_) | Plan(_)) => Ok(()),
            (Some(Decision::Shunt(shunted)), _) => {
                Refusal::AwaitingShunt.unless(shunted == seat && matches!(action, Shunt(_)))
            }
            (_, PlaceFire(_) | Shunt(_)) => Ok(()),
            (Some(Decision::PlaceFire(_)), _) => Err(Refusal::AwaitingFire),
            // Neighbours may discard, to make room for what the overloaded player would pass.
            (_, Discard(_)) | (None, Trade(_) | Swap(_) | Accept(_)) => Ok(()),
            (Some(_), Trade(trade) | Swap(trade) | Accept(trade)) => {
                let relieves = self.is_overloaded(trade.to) && !trade.take.is_empty();
                Refusal::AwaitingHands.unless(relieves || self.is_overloaded(trade.from))
            }
            (None, _) => own_turn,
            (Some(_), _) if !self.is_overloaded(seat) => Err(Refusal::AwaitingHands),
            (Some(_), PlaceLetter(_) | LaySignal { .. } | LightSignal) => own_turn,
            (Some(_), _) => Err(Refusal::HandsTooFull),
        }
    }

    fn check_ending(&self) -> Result<(), Refusal> {
        Refusal::RollFirst.unless(self.stage() != Stage::ToRoll || self.player(self.turn()).pit > 0)
    }

    /// Every legal action, except that plans and trades of several cards a side are too many to list,
    /// and that a `Swap` is not one seat's to make.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = vec![Action::EndTurn, Action::Undo];
        actions.extend(self.uses(seat));
        actions.extend(self.kinds_held(seat).map(Action::Discard));
        actions.extend(self.shunt_choices(seat).iter().map(Action::Shunt));
        if self.player(seat).suffers(Card::BrushFire) {
            actions.extend(self.fire_places(seat).into_iter().map(Action::PlaceFire));
        }
        actions.extend(self.simple_trades(seat).into_iter().map(Action::Trade));
        for offer in &self.position.offers {
            actions.extend([
                Action::Accept(offer.clone()),
                Action::Decline(offer.clone()),
            ]);
        }
        actions.retain(|action| self.check(seat, action).is_ok());
        if seat == self.turn() {
            actions.extend(self.reach().squares.iter().map(Action::Move));
        }
        actions
    }

    /// What a seat might do with the dice, the tide and their own items, legal or not.
    fn uses(&self, seat: Seat) -> Vec<Action> {
        let mut actions = vec![Action::Roll];
        for card in self.kinds_held(seat) {
            if card == Card::EnergyDrink {
                actions.push(Action::ExtraTurn);
            } else if card == Card::Rope {
                actions.extend(self.rope_targets(seat).iter().map(Action::Fetch));
            } else if card.is_wood() && self.now().signal.is_none() {
                let places = self.signal_places(seat).into_iter();
                actions.extend(places.map(|patch| Action::LaySignal { wood: card, patch }));
            } else if card.is_letter() {
                actions.push(Action::PlaceLetter(card));
            } else if card.cooked().is_some() {
                actions.push(Action::Cook(card));
            } else if card.cures().is_some() {
                actions.push(Action::Consume(card));
            }
        }
        actions.extend([Action::LightSignal, Action::TurnTide]);
        actions
    }

    /// Trades with each neighbour of at most one card each way, legal or not.
    fn simple_trades(&self, from: Seat) -> Vec<Trade> {
        let choices = |seat| {
            self.kinds_held(seat)
                .map(|card| vec![card])
                .chain([Vec::new()])
        };
        let mut trades = Vec::new();
        for to in self.neighbours(from) {
            for give in choices(from) {
                trades.extend(choices(to).map(|take| Trade {
                    from,
                    to,
                    give: give.clone(),
                    take,
                }));
            }
        }
        trades
    }

    /// Whether the turn can end by itself: its player could only discard or undo.
    pub fn nothing_left_to_do(&self) -> bool {
        let seat = self.turn();
        let has_items = |seat| !self.player(seat).items.is_empty();
        let may_trade = |other| has_items(seat) || has_items(other);
        self.check(seat, &Action::EndTurn).is_ok()
            && !self.neighbours(seat).any(may_trade)
            && self.reach().squares.is_empty()
            && (self.uses(seat).iter()).all(|action| self.check(seat, action).is_err())
    }
}
