//! Reasons to walk somewhere other than to a token.

use super::team::{self, risk};
use super::{Bot, Reason};
use crate::rules::castaway::{Card, Patch, Square, SquareSet};
use crate::rules::seat::Seat;

pub struct Errand {
    /// Standing on any of these squares will do.
    pub goals: SquareSet,
    pub reason: Reason,
}

impl Errand {
    fn to(patch: Patch, reason: Reason) -> Errand {
        Errand {
            goals: patch.squares().spread(),
            reason,
        }
    }
}

impl Bot<'_> {
    fn visit(&self, seat: Seat, reason: impl Fn(Square) -> Reason) -> Errand {
        let at = self.view.player(seat).at;
        Errand {
            goals: at.around(),
            reason: reason(at),
        }
    }

    fn distance(&self, from: Seat, to: Seat) -> usize {
        self.view.player(from).at.distance(self.view.player(to).at)
    }

    fn nearest(&self, seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        seats.min_by_key(|other| self.distance(self.seat, *other))
    }

    /// Stopping an attack on someone with anything to lose, if this move gets there.
    pub(super) fn rescue(&self, reach: SquareSet) -> Option<Errand> {
        let view = self.view;
        let in_reach = |seat: &Seat| view.player(*seat).at.around().meets(reach - view.tokens());
        let mut victims = view
            .victims()
            .filter(|seat| !view.player(*seat).items.is_empty());
        victims.find_map(|victim| {
            let others = view.teammates(self.seat).filter(in_reach);
            let other =
                self.nearest(others.filter(|other| [self.seat, *other].contains(&victim)))?;
            Some(self.visit(other, |at| Reason::ScareAnimalOff { at }))
        })
    }

    /// Taking a letter, wood or a Fire to where the win needs it.
    pub(super) fn building(&self, reach: SquareSet) -> Option<Errand> {
        let (view, island) = (self.view, self.view.island());
        let slots = self
            .me
            .items
            .iter()
            .filter_map(|card| Some((*card, island.slot(*card)?)));
        if let Some((letter, slot)) = slots.min_by_key(|(_, slot)| slot.corner.span(self.me.at)) {
            let reason = Reason::CarryLetter { card: letter };
            return Some(Errand::to(slot, reason));
        }
        let Some(signal) = view.now().signal else {
            return self.finding_room();
        };
        let lighting = Errand::to(signal.patch, Reason::CarryFire);
        let is_wanted = team::has_letters(view)
            || lighting.goals.meets(reach)
            || team::held(view, &|card| team::wants_cooking(view, card)) > 1;
        (!signal.lit && self.is_ready_to_light() && is_wanted).then_some(lighting)
    }

    fn finding_room(&self) -> Option<Errand> {
        self.me.items.iter().find(|card| card.is_wood())?;
        let (island, burning) = (self.view.island(), self.view.burning());
        let mut best: Option<Patch> = None;
        for patch in Patch::all() {
            let span = |patch: Patch| patch.corner.span(self.me.at);
            if best.is_none_or(|best| span(patch) < span(best))
                && island.check_signal(patch, burning).is_ok()
            {
                best = Some(patch);
            }
        }
        Some(Errand::to(best?, Reason::CarryWood))
    }

    /// Bringing a cure and whoever needs it together.
    pub(super) fn nursing(&self, reach: SquareSet) -> Option<Errand> {
        let (view, seat) = (self.view, self.seat);
        let deliveries = team::deliveries(view);
        let is_mine = |&&(giver, _, receiver): &&(Seat, Card, Seat)| {
            let mut rivals = deliveries.iter().filter(|other| other.2 == receiver);
            let gap = self.distance(giver, receiver);
            giver == seat
                && (view.player(receiver).at.around().meets(reach)
                    || rivals.all(|other| self.distance(other.0, receiver) >= gap))
        };
        let mine = deliveries.iter().filter(is_mine);
        if let Some(&(_, card, to)) = mine.min_by_key(|(.., to)| self.distance(seat, *to)) {
            return Some(self.visit(to, |at| Reason::BringCure { at, card }));
        }
        if let Some(signal) = view.now().lit_signal()
            && self
                .me
                .items
                .iter()
                .any(|card| team::wants_cooking(view, *card))
        {
            return Some(Errand::to(signal, Reason::CookAtSignal));
        }
        let givers = deliveries.iter().filter(|(.., receiver)| *receiver == seat);
        let giver = self.nearest(givers.map(|(giver, ..)| *giver))?;
        (risk(view, seat) > 0).then(|| self.visit(giver, |at| Reason::FetchCure { at }))
    }

    /// What a player who is not drawing can usefully do.
    pub(super) fn standing_by(&self) -> Option<Errand> {
        let view = self.view;
        let teammates = view.teammates(self.seat);
        let needs_company = |other: &Seat| {
            let player = view.player(*other);
            player.suffers(Card::Snakebite) || player.pit > 0 && self.me.holds(Card::Rope)
        };
        if let Some(other) = self.nearest(teammates.clone().filter(needs_company)) {
            return Some(self.visit(other, |at| Reason::GetThemMoving { at }));
        }
        if team::has_everything(view) {
            return None;
        }
        let least = teammates.clone().map(|other| risk(view, other)).min()?;
        let safest = self.nearest(teammates.filter(|other| risk(view, *other) == least))?;
        let percent = view.death_odds(self.seat).percent();
        (percent > 0).then(|| self.visit(safest, |at| Reason::WaitBeside { at, percent }))
    }
}
