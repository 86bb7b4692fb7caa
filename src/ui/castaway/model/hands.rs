//! One player's cards in full, with all that can be done with them.

use super::{
    caption::{Caption, Picture},
    control::Control,
    press::Press,
    team::held_cards,
    viewpoint::Viewpoint,
};
use crate::{
    rules::{
        castaway::{Action, Card, Trade},
        seat::Seat,
    },
    wording::{cards, t},
};

#[derive(Clone, Debug, PartialEq)]
pub struct CardRow {
    pub key: (usize, usize),
    pub caption: Caption,
    pub controls: Vec<Control>,
}

pub fn summary(here: &Viewpoint, seat: Seat) -> Caption {
    let hands = here.view.hands(seat);
    let (lead, more) = match hands.excess() {
        0 if here.view.player(seat).items.is_empty() => {
            (t!("castaway-hands-empty"), t!("castaway-hands-empty.more"))
        }
        0 => (
            t!("castaway-hands-free", hands = hands.free()),
            String::new(),
        ),
        hands => (
            t!("castaway-hands-overfull", name = here.name(seat), hands),
            t!("castaway-hands-overfull.more"),
        ),
    };
    Caption::new(Picture::Piece(seat), lead, more)
}

pub fn ailments(here: &Viewpoint, seat: Seat) -> Vec<CardRow> {
    let player = here.view.player(seat);
    let rows = held_cards(&player.ailments).into_iter().map(|held| {
        let (card, name) = (held.card, cards::name(held.card));
        let lead = if card == Card::Pitfall {
            t!("castaway-pit-turns", card = name, turns = player.pit)
        } else {
            name
        };
        CardRow {
            key: held.key(),
            caption: Caption::new(Picture::Card(card), lead, cards::effect(card)).look("danger"),
            controls: Vec::new(),
        }
    });
    rows.collect()
}

/// A row for each kind.
pub fn items(here: &Viewpoint, seat: Seat) -> Vec<CardRow> {
    let rows = here.view.kinds_held(seat).map(|card| {
        let lead = t!(
            "castaway-item",
            card = cards::name(card),
            count = here.view.player(seat).count(card),
            weight = cards::weight(card, here.view.setting.deck.hands(card)),
        );
        CardRow {
            key: (card as usize, 0),
            caption: Caption::new(Picture::Card(card), lead, cards::effect(card)),
            controls: item_controls(here, seat, card),
        }
    });
    rows.collect()
}

fn item_controls(here: &Viewpoint, seat: Seat, card: Card) -> Vec<Control> {
    if !here.plays(seat) {
        return Vec::from_iter(relief(here, seat, card));
    }
    let gifts = here.view.neighbours(seat).map(|to| {
        Control::play(here, seat, Action::Trade(Trade::gift(seat, to, card)))
            .picture(Picture::Piece(to))
            .short(t!("castaway-give.short", name = here.name(to)))
    });
    let discard = Control::play(here, seat, Action::Discard(card)).icon_only("trash");
    (Control::use_item(here, seat, card).into_iter().chain(gifts))
        .map(|control| control.look("small"))
        .chain([discard.look("small discard")])
        .collect()
}

/// A neighbour's offer to take a card off hands that are too full.
fn relief(here: &Viewpoint, seat: Seat, card: Card) -> Option<Control> {
    let own = here.view.neighbours(seat).filter(|own| here.plays(*own));
    let requests = own.filter(|_| here.view.is_overloaded(seat)).map(|from| {
        let request = Trade {
            from,
            to: seat,
            give: Vec::new(),
            take: vec![card],
        };
        Control::play(here, from, Action::Trade(request)).picture(Picture::Piece(from))
    });
    let request = requests.min_by_key(|request| request.why_not.is_some())?;
    let name = here.name(seat);
    let short = t!("castaway-ask.short", name);
    Some(request.short(short).look("small"))
}

/// The ways to trade with or for this player, and help for one who is stuck.
pub fn dealings(here: &Viewpoint, seat: Seat) -> Vec<Control> {
    let controls: Vec<Control> = if here.plays(seat) {
        let hint = (here.view.is_overloaded(seat))
            .then(|| Control::new(t!("castaway-hint"), Press::Hint).icon("hint"));
        Control::trades(here, seat).chain(hint).collect()
    } else {
        let beside = here.view.neighbours(seat).find(|own| here.plays(*own));
        let trader = beside.or(here.me());
        Vec::from_iter(trader.map(|me| Control::trade(here, me, seat)))
    };
    controls
        .into_iter()
        .map(|control| control.look("small"))
        .collect()
}
