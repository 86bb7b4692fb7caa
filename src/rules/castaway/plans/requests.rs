//! What may be planned, and asked.

use super::{Favour, Plan, Request, Standing};
use crate::rules::castaway::{Card, CastawayView, Refusal, Trade};
use crate::rules::seat::Seat;

impl CastawayView {
    pub(in crate::rules::castaway) fn check_plan(
        &self,
        seat: Seat,
        plan: Plan,
    ) -> Result<(), Refusal> {
        let plans = &self.position.plans;
        match plan {
            Plan::HeadFor(to) => self.check_heading(seat, to),
            Plan::StopHeading => Refusal::NoHeading.unless(plans.heading(seat).is_some()),
            Plan::Ask(to, favour) => self.check_asking(seat, to, favour),
            Plan::Withdraw(to) => Refusal::NoSuchRequest.unless(plans.request(seat, to).is_some()),
            Plan::Promise(from) | Plan::Refuse(from, _) => {
                let request = plans.request(from, seat);
                Refusal::NoSuchRequest.unless(request.is_some_and(Request::is_open))
            }
        }
    }

    fn check_asking(&self, from: Seat, to: Seat, favour: Favour) -> Result<(), Refusal> {
        Refusal::NoSuchSeat.unless(to.index() < self.seats())?;
        Refusal::AskedYourself.unless(from != to)?;
        let earlier = self.position.plans.request(from, to);
        Refusal::AlreadyAsked
            .unless(!earlier.is_some_and(|it| it.is_open() && it.favour == favour))?;
        match favour {
            Favour::Bring(card) => Refusal::TheyLack(card).unless(self.player(to).holds(card)),
            Favour::Come => Refusal::AlreadyBeside.unless(!self.are_beside(from, to)),
            Favour::Place(letter) => {
                Refusal::NotALetter.unless(letter.is_letter())?;
                Refusal::TheyLack(letter).unless(self.either_holds(from, to, letter))
            }
        }
    }

    pub fn are_beside(&self, one: Seat, other: Seat) -> bool {
        self.player(one).at.touches(self.player(other).at)
    }

    pub(super) fn either_holds(&self, one: Seat, other: Seat, card: Card) -> bool {
        self.player(one).holds(card) || self.player(other).holds(card)
    }

    /// The card that a seat would bring if asked for this one: it may have been cooked since.
    pub fn held_as(&self, seat: Seat, card: Card) -> Option<Card> {
        let mut forms = [card].into_iter().chain(card.cooked());
        forms.find(|form| self.player(seat).holds(*form))
    }

    /// Whether a trade takes only a letter whose holder has asked for it to be taken and placed.
    pub(in crate::rules::castaway) fn was_invited(&self, trade: &Trade) -> bool {
        let request = self.position.plans.request(trade.to, trade.from);
        request.is_some_and(|request| {
            request.standing == Standing::Promised
                && matches!(request.favour, Favour::Place(letter) if trade.take == [letter])
        })
    }
}
