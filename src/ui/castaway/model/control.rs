//! A button, as data.

use super::{
    caption::Picture,
    press::{OpenSheet, Press},
    viewpoint::Viewpoint,
};
use crate::{
    rules::{
        castaway::{Action, Card, CastawayView, Favour, Patch, Plan, Refusal},
        seat::Seat,
    },
    wording::{cards, t},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Controls with one key share an element, which keeps the focus. It is the label unless set.
    pub key: String,
    pub label: String,
    pub press: Press,
    pub look: &'static str,
    pub picture: Option<Picture>,
    pub why_not: Option<String>,
    /// Shown instead of the label.
    pub short: Option<String>,
    pub icon_only: bool,
    pub pressed: Option<bool>,
    /// Whether it takes the focus when the game moves on.
    pub next: bool,
    /// Whether a quick second press is meant.
    pub repeats: bool,
}

impl Control {
    pub fn new(label: String, press: Press) -> Self {
        Self {
            key: label.clone(),
            label,
            press,
            look: "",
            picture: None,
            why_not: None,
            short: None,
            icon_only: false,
            pressed: None,
            next: false,
            repeats: false,
        }
    }

    /// For an action, saying why not if it cannot be taken.
    pub fn play(here: &Viewpoint, seat: Seat, action: Action) -> Self {
        Self {
            why_not: here.why_not(seat, &action),
            ..Self::new(label(here, &action), Press::Play(seat, action))
        }
    }

    /// For what an item is for, if that is something to press.
    pub fn use_item(here: &Viewpoint, seat: Seat, card: Card) -> Option<Self> {
        let action = use_of(&here.view, seat, card)?;
        Some(match action {
            Action::LaySignal { wood, .. } => {
                let label = t!("castaway-lay", wood = cards::name(wood));
                Self {
                    why_not: here.why_not(seat, &action),
                    ..Self::new(label, Press::Lay(Some(wood)))
                }
            }
            action => Self::play(here, seat, action),
        })
    }

    pub fn trade(here: &Viewpoint, from: Seat, to: Seat) -> Self {
        let beside = here.view.neighbours(from).any(|seat| seat == to);
        let label = t!("castaway-trade-with", name = here.name(to));
        Self {
            why_not: (!beside).then(|| Refusal::NotBeside.to_string()),
            ..Self::new(label, Press::Open(OpenSheet::Trade(from, to))).picture(Picture::Piece(to))
        }
    }

    /// A way to trade with each neighbour, if either of the two has anything.
    pub fn trades(here: &Viewpoint, seat: Seat) -> impl Iterator<Item = Self> {
        let has_items = |seat| !here.view.player(seat).items.is_empty();
        (here.view.neighbours(seat))
            .filter(move |other| has_items(seat) || has_items(*other))
            .map(move |to| Self::trade(here, seat, to))
    }

    pub fn key(self, key: &str) -> Self {
        let key = key.to_owned();
        Self { key, ..self }
    }

    pub fn look(self, look: &'static str) -> Self {
        Self { look, ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        let picture = Some(picture);
        Self { picture, ..self }
    }

    pub fn icon(self, name: &'static str) -> Self {
        self.picture(Picture::Icon(name))
    }

    pub fn icon_only(self, name: &'static str) -> Self {
        Self {
            icon_only: true,
            ..self.icon(name)
        }
    }

    pub fn short(self, short: String) -> Self {
        let short = Some(short);
        Self { short, ..self }
    }

    pub fn next(self) -> Self {
        Self { next: true, ..self }
    }

    pub fn repeats(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }
}

fn use_of(view: &CastawayView, seat: Seat, card: Card) -> Option<Action> {
    if card == Card::EnergyDrink {
        Some(Action::ExtraTurn)
    } else if card.is_letter() {
        Some(Action::PlaceLetter(card))
    } else if card.is_fire() {
        Some(Action::LightSignal)
    } else if card.cooked().is_some() {
        Some(Action::Cook(card))
    } else if card.cures().is_some() {
        Some(Action::Consume(card))
    } else if card.is_wood() {
        // Where there is no place, any will do to ask the rules why not.
        let underfoot = Patch {
            corner: view.player(seat).at,
            upright: false,
        };
        let patch = *view.signal_places(seat).first().unwrap_or(&underfoot);
        Some(Action::LaySignal { wood: card, patch })
    } else {
        None
    }
}

/// What the button for an action says.
pub fn label(here: &Viewpoint, action: &Action) -> String {
    let thirst_cure = |card: Card| card.cures() == Some(Card::Thirst);
    match *action {
        Action::Roll => t!("castaway-roll"),
        Action::Move(to) | Action::Shunt(to) => t!("castaway-go-to", square = to.to_string()),
        Action::Fetch(token) => t!("castaway-rope-in", square = token.to_string()),
        Action::PlaceLetter(card) => t!("castaway-place-letter", card = cards::name(card)),
        Action::LaySignal { .. } | Action::PlaceFire(_) => t!("castaway-place-here"),
        Action::LightSignal => t!("castaway-light-signal"),
        Action::TurnTide => t!("castaway-turn-tide"),
        Action::EndTurn => t!("castaway-end-turn"),
        Action::ExtraTurn => t!("castaway-extra-turn"),
        Action::Undo => t!("undo"),
        Action::Trade(ref trade) if trade.give.is_empty() => {
            let (name, cards) = (here.name(trade.to), cards::listed(&trade.take));
            t!("castaway-ask", name, cards)
        }
        Action::Trade(ref trade) if trade.needs_consent() => {
            t!("castaway-offer-to", name = here.name(trade.to))
        }
        Action::Trade(ref trade) => {
            let (name, cards) = (here.name(trade.to), cards::listed(&trade.give));
            t!("castaway-give", name, cards)
        }
        Action::Swap(_) => t!("castaway-trade.swap"),
        Action::Accept(_) => t!("castaway-accept"),
        Action::Decline(_) => t!("castaway-decline"),
        Action::Consume(card) if card == Card::Gum => t!("castaway-chew", card = cards::name(card)),
        Action::Consume(card) if thirst_cure(card) => {
            t!("castaway-drink", card = cards::name(card))
        }
        Action::Consume(card) => t!("castaway-eat", card = cards::name(card)),
        Action::Cook(card) if card.cooked().is_some_and(thirst_cure) => {
            t!("castaway-boil", card = cards::name(card))
        }
        Action::Cook(card) => t!("castaway-cook", card = cards::name(card)),
        Action::Discard(card) => t!("castaway-discard", card = cards::name(card)),
        Action::Plan(plan) => plan_label(here, plan),
    }
}

fn plan_label(here: &Viewpoint, plan: Plan) -> String {
    match plan {
        Plan::HeadFor(square) => t!("plan-head-for", square = square.to_string()),
        Plan::StopHeading => t!("plan-stop-heading"),
        Plan::Ask(to, Favour::Come) => t!("plan-ask-come", name = here.name(to)),
        Plan::Ask(to, Favour::Bring(card)) => {
            t!(
                "plan-ask-bring",
                name = here.name(to),
                card = cards::phrase(card)
            )
        }
        Plan::Ask(to, Favour::Place(card)) => {
            t!(
                "plan-ask-place",
                name = here.name(to),
                card = cards::phrase(card)
            )
        }
        Plan::Withdraw(_) => t!("plan-withdraw"),
        Plan::Promise(asker) => t!("plan-promise", name = here.name(asker)),
        Plan::Refuse(asker, _) => t!("plan-refuse", name = here.name(asker)),
    }
}
