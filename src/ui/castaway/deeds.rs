//! Buttons for what a player can do with their items and their neighbours.

use leptos::prelude::*;

use super::{
    shore::{Sheet, Shore},
    words::label,
};
use crate::{
    rules::{
        castaway::{Action, Card, CastawayView, Patch, Refusal, Trade},
        seat::Seat,
    },
    ui::parts::{Button, button, card_art, piece},
};

/// What an item is for, if that is something to press.
fn use_of(view: &CastawayView, seat: Seat, card: Card) -> Option<Action> {
    Some(match card {
        Card::EnergyDrink => Action::ExtraTurn,
        _ if card.is_letter() => Action::PlaceLetter(card),
        _ if card.is_fire() => Action::LightSignal,
        _ if card.cooked().is_some() => Action::Cook(card),
        _ if card.cures().is_some() => Action::Consume(card),
        _ if card.is_wood() => {
            // Where there is no place, any will do to ask the rules why not.
            let here = Patch {
                corner: view.player(seat).at,
                upright: false,
            };
            let patch = view.signal_places(seat).first().copied().unwrap_or(here);
            Action::LaySignal { wood: card, patch }
        }
        _ => return None,
    })
}

impl Shore {
    /// The button for an action, which says why not if it cannot be taken.
    pub fn offer(self, seat: Seat, action: Action, dress: &dyn Fn(Button) -> Button) -> AnyView {
        let named = button(label(&action, &|seat| self.name(seat)));
        (dress(named).unless(self.why_not(seat, &action)))
            .on(move || self.act(seat, action.clone()))
    }

    fn use_button(self, seat: Seat, action: Action, dress: &dyn Fn(Button) -> Button) -> AnyView {
        match action {
            Action::LaySignal { wood, .. } => dress(button(format!("Lay {}", wood.name())))
                .unless(self.why_not(seat, &action))
                .on(move || self.lay(Some(wood))),
            _ => self.offer(seat, action, dress),
        }
    }

    pub fn trade_button(self, from: Seat, to: Seat, dress: fn(Button) -> Button) -> AnyView {
        let beside = self.view.get().neighbours(from).any(|seat| seat == to);
        dress(button(format!("Trade with {}", self.name(to))))
            .before(piece(to))
            .unless((!beside).then(|| Refusal::NotBeside.to_string()))
            .on(move || self.show(Sheet::Trade(from, to)))
    }
}

/// All that can be done with one item, or why it cannot.
pub fn with_item(shore: Shore, seat: Seat, card: Card) -> Vec<AnyView> {
    let view = shore.view.get();
    let used = use_of(&view, seat, card)
        .map(|action| shore.use_button(seat, action, &|button| button.class("small")));
    let gifts = view.neighbours(seat).map(|to| {
        let gift = Action::Trade(Trade::gift(seat, to, card));
        shore.offer(seat, gift, &|button| {
            button.class("small").before(piece(to)).brief(2)
        })
    });
    let discard = shore.offer(seat, Action::Discard(card), &|button| {
        button.class("small discard").icon_only("trash")
    });
    used.into_iter().chain(gifts).chain([discard]).collect()
}

/// Whatever a seat can do right now besides moving.
pub fn at_hand(shore: Shore, seat: Seat) -> Vec<AnyView> {
    let view = shore.view.get();
    let (mut offered, mut chips) = (Vec::new(), Vec::new());
    for card in view.kinds_held(seat) {
        let possible =
            |action: &Action| view.check(seat, action).is_ok() && !offered.contains(action);
        if let Some(action) = use_of(&view, seat, card).filter(possible) {
            offered.push(action.clone());
            chips.push(shore.use_button(seat, action, &|chip| {
                chip.class("chip deed").before(card_art(card))
            }));
        }
    }
    if view.check(seat, &Action::TurnTide).is_ok() {
        chips.push(shore.offer(seat, Action::TurnTide, &|chip| {
            chip.class("chip deed").icon("rotate")
        }));
    }
    chips
}

/// A way to trade with each neighbour, if either of the two has anything.
pub fn trades(shore: Shore, seat: Seat, dress: fn(Button) -> Button) -> Vec<AnyView> {
    let view = shore.view.get();
    let has_items = |seat| !view.player(seat).items.is_empty();
    let partners = view
        .neighbours(seat)
        .filter(|other| has_items(seat) || has_items(*other));
    partners
        .map(|to| shore.trade_button(seat, to, dress))
        .collect()
}
