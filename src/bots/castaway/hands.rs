//! What the bot does with its items, in turn or out of it.

use super::team::{self, cheapest, worth, would_help};
use super::{Advice, Bot};
use crate::rules::castaway::{Action, Card, Decision, Trade};

impl Bot<'_> {
    pub(super) fn answer_offer(&self) -> Option<Advice> {
        let mut offers = self.view.position.offers.iter();
        let offer = offers.find(|offer| offer.to == self.seat)?.clone();
        match self.objection(&offer) {
            Some(reason) => self.suggest(Action::Decline(offer), reason),
            None => self.suggest(Action::Accept(offer), "Your teammate can make use of it."),
        }
    }

    /// A teammate who asks has a plan, so only real harm is a reason to say no.
    fn objection(&self, offer: &Trade) -> Option<&'static str> {
        let view = self.view;
        let mut after = view.clone();
        after.position.tabletop.players[self.seat.index()].items =
            view.items_after(self.seat, &offer.take, &offer.give);
        let needed_elsewhere = |card: &Card| {
            let helps = |seat| would_help(view, self.seat, *card, seat);
            !helps(offer.from) && view.teammates(self.seat).any(helps)
        };
        if team::risk(&after, self.seat) > team::risk(view, self.seat) {
            Some("That card is what keeps your next draw safe.")
        } else if after.is_overloaded(self.seat) {
            Some("You could not carry your things without that.")
        } else if !after.shunt_choices(self.seat).is_empty() {
            Some("You need that to stay where you are.")
        } else if offer.take.iter().any(needed_elsewhere) {
            Some("Another teammate needs that more.")
        } else {
            None
        }
    }

    pub(super) fn eat(&self) -> Option<Advice> {
        self.me.ailments.iter().find_map(|ailment| {
            let cure = self.view.own_cure(self.seat, *ailment)?;
            let reason = format!("Cure your {} now, before another comes.", ailment.name());
            self.suggest(Action::Consume(cure), reason)
        })
    }

    pub(super) fn cook(&self) -> Option<Advice> {
        let (view, seat) = (self.view, self.seat);
        let mut raw = view.kinds_held(seat).filter(|card| card.cooked().is_some());
        if view.cooks_freely(seat) {
            return self.suggest(Action::Cook(raw.next()?), "Cooking costs nothing here.");
        }
        let needed =
            raw.find(|card| team::wants_cooking(view, *card) && team::will_cook(view, seat))?;
        self.suggest(
            Action::Cook(needed),
            "Someone needs this cooked, so it is worth the Fire.",
        )
    }

    pub(super) fn share(&self) -> Option<Advice> {
        let (view, seat) = (self.view, self.seat);
        view.neighbours(seat).find_map(|to| {
            view.kinds_held(seat).find_map(|card| {
                let reason = if would_help(view, seat, card, to) {
                    match card.cures() {
                        Some(_) => "Your neighbour needs this cure.",
                        None => "Bring the Fire and the raw card together, and someone is cured.",
                    }
                } else if card == Card::Gum && self.me.chewed && !view.player(to).chewed {
                    "You have had your chew, and your neighbour has not."
                } else {
                    return None;
                };
                self.suggest(Action::Trade(Trade::gift(seat, to, card)), reason)
            })
        })
    }

    /// Drops something cheap, so that a neighbour can hand over something better.
    pub(super) fn make_room(&self) -> Option<Advice> {
        let (view, seat) = (self.view, self.seat);
        let is_coming = |from, card| {
            would_help(view, from, card, seat)
                || view.is_overloaded(from) && cheapest(view, from) == Some(card)
        };
        let wanted = view.neighbours(seat).find_map(|from| {
            view.kinds_held(from).find(|card| {
                view.setting.deck.hands(*card) > view.hands(seat).free()
                    && is_coming(from, *card)
                    && team::could_take(view, seat, *card)
            })
        })?;
        let card = team::droppable_for(view, seat, wanted).min_by_key(|card| worth(view, *card))?;
        let reason = format!("Make room for your neighbour's {}.", wanted.name());
        self.suggest(Action::Discard(card), reason)
    }

    /// Gets an overloaded player's hands back to what they can hold.
    pub(super) fn lighten(&self) -> Option<Advice> {
        let (view, seat) = (self.view, self.seat);
        if view.decision() != Some(Decision::Overloaded(seat)) {
            return None;
        }
        let least = cheapest(view, seat)?;
        let pass = |card: Card| {
            view.neighbours(seat).find_map(|to| {
                let gift = Action::Trade(Trade::gift(seat, to, card));
                self.suggest(
                    gift,
                    "Your neighbour has room for this, so nothing is lost.",
                )
            })
        };
        let others = view
            .kinds_held(seat)
            .filter(|card| team::is_bulky(view, *card));
        let mut passable = [least].into_iter().chain(others);
        let passed = (worth(view, least) > 0).then(|| passable.find_map(pass));
        passed.flatten().or_else(|| {
            let reason = format!(
                "Of all you carry, the team will miss {} least.",
                least.phrase()
            );
            self.suggest(Action::Discard(least), reason)
        })
    }
}
