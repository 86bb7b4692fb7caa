//! Teaching in place.

use super::{task::Task, viewpoint::Viewpoint};
use crate::{
    rules::castaway::{Card, Stage},
    wording::t,
};

/// The tips that apply now, the most pressing first.
pub fn tips(here: &Viewpoint, has_bots: bool) -> Vec<String> {
    let Task::Turn(seat) = here.task else {
        return Vec::new();
    };
    let view = &here.view;
    let (items, signal) = (&view.player(seat).items, view.now().signal);
    let holds = |kind: fn(Card) -> bool| items.iter().any(|item| kind(*item));
    let (rolling, moving) = (view.stage() == Stage::ToRoll, view.steps_left() > 0);
    let in_reach = !view.reach().tokens.is_empty();
    let in_danger = view.deadly_cards(seat).next().is_some();
    let has_neighbour = view.neighbours(seat).next().is_some();
    let unlit = signal.is_some_and(|signal| !signal.lit);
    [
        (rolling && view.cards_drawn() < 3).then(|| t!("castaway-tip-goal")),
        (moving && in_danger).then(|| t!("castaway-tip-cure")),
        (moving && holds(Card::is_letter)).then(|| t!("castaway-tip-letter")),
        (holds(Card::is_wood) && signal.is_none()).then(|| t!("castaway-tip-wood")),
        (holds(Card::is_fire) && unlit).then(|| t!("castaway-tip-fire")),
        in_reach.then(|| t!("castaway-tip-token")),
        (moving && !in_reach).then(|| t!("castaway-tip-no-token")),
        (!rolling && has_neighbour).then(|| t!("castaway-tip-trade")),
        (rolling && !items.is_empty()).then(|| t!("castaway-tip-cards")),
        rolling.then(|| t!("castaway-tip-hint")),
        (rolling && has_bots).then(|| t!("plan-tip-asking")),
        rolling.then(|| t!("plan-tip-heading")),
    ]
    .into_iter()
    .flatten()
    .collect()
}
