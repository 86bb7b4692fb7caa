//! The yardstick: a player who walks to the nearest token and places what they hold. They eat
//! and cook for themselves, but never trade, hold back or go to anyone's aid.

use super::turn::{stride, token_goals, way_out};
use crate::rules::castaway::{Action, Card, CastawayView, Decision, Patch, SquareSet};
use crate::rules::seat::Seat;

pub fn choose(view: &CastawayView, seat: Seat) -> Option<Action> {
    if view.waiting_on() != Some(seat) {
        return None;
    }
    let legal = view.legal_actions(seat);
    let find = |wanted: fn(&Action) -> bool| legal.iter().find(|action| wanted(action)).cloned();
    let player = view.player(seat);
    let cure = (player.ailments.iter()).find_map(|ailment| view.own_cure(seat, *ailment));
    if let Some(card) = cure {
        return Some(
            card.cooked()
                .map_or(Action::Consume(card), |_| Action::Cook(card)),
        );
    }
    find(is_obvious)
        .or_else(|| shed(view, seat))
        .or_else(|| way_out(view, seat).map(Action::Discard))
        .or_else(|| walk(view, seat))
        .or_else(|| find(|action| *action == Action::ExtraTurn))
        .or(Some(Action::EndTurn))
}

fn is_obvious(action: &Action) -> bool {
    use Action::*;
    matches!(
        action,
        Shunt(_) | PlaceFire(_) | PlaceLetter(_) | LaySignal { .. } | LightSignal
    ) || matches!(action, Roll | Fetch(_) | TurnTide)
}

/// Drops what the win needs last, and of the rest whatever has been held longest.
fn shed(view: &CastawayView, seat: Seat) -> Option<Action> {
    let lit = view.now().lit_signal().is_some();
    let need = |card: &Card| match card {
        _ if card.is_letter() => 3,
        _ if card.is_wood() && view.now().signal.is_none() || card.is_fire() && !lit => 2,
        _ => usize::from(!card.is_wood()),
    };
    let bulky = |card: &Card| view.setting.deck.hands(*card) > 0;
    let card = view.kinds_held(seat).filter(bulky).min_by_key(need)?;
    (view.decision() == Some(Decision::Overloaded(seat))).then_some(Action::Discard(card))
}

fn walk(view: &CastawayView, seat: Seat) -> Option<Action> {
    let reach = view.reach();
    let unlit = view.now().signal.filter(|signal| !signal.lit);
    let destination = |card: Card| match card {
        _ if card.is_fire() => unlit.map(|signal| signal.patch),
        _ => view.island().slot(card),
    };
    let walks = view.walks(seat, usize::MAX);
    let errand = view
        .kinds_held(seat)
        .find_map(destination)
        .map(Patch::squares);
    let errand = errand.map_or(SquareSet::NONE, SquareSet::spread);
    let towards = |goals| stride(view, &reach, &walks, goals);
    let stop = towards(errand).or_else(|| towards(token_goals(view, seat)))?;
    Some(Action::Move(stop))
}
