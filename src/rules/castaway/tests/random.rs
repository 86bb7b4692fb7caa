//! Seeded random games, and all that must hold at every step of them.

use std::sync::Arc;

use proptest::prelude::*;

use super::kit::assert_lawful;
use crate::rules::Rules;
use crate::rules::castaway::*;
use crate::rules::chance::{Chance, Seeded, pick};
use crate::rules::property::{cases, chance};
use crate::rules::seat::Seat;

/// A legal action, mostly of the kind that gets somewhere, so that games go deep.
pub fn random_action(view: &CastawayView, chance: &mut dyn Chance) -> (Seat, Action) {
    let anyone = Seat(chance.index(view.seats()) as u8);
    let mut aside = view.legal_actions(anyone);
    aside.retain(|action| !matches!(action, Action::Move(_)));
    let is_cure = |action: &&Action| matches!(action, Action::Consume(_));
    if let Some(cure) = aside.iter().find(is_cure) {
        return (anyone, cure.clone());
    }
    if !aside.is_empty() && chance.die(5) == 1 {
        return (anyone, pick(chance, &aside).clone());
    }
    let seat = view.waiting_on().unwrap();
    let (legal, tokens) = (view.legal_actions(seat), view.tokens());
    assert!(
        legal.iter().any(|action| *action != Action::Undo),
        "nobody can act"
    );
    let gets_on = |action: &&Action| match action {
        Action::Move(to) => tokens.contains(*to),
        _ => action.is_turn_decision() && **action != Action::Undo,
    };
    let onward: Vec<Action> = legal.iter().filter(gets_on).cloned().collect();
    let choices = if onward.is_empty() || chance.die(3) == 1 {
        legal
    } else {
        onward
    };
    (seat, pick(chance, &choices).clone())
}

/// Plays at random, checking that the game stays valid and that someone can always act.
pub fn play_on(game: &mut Game, actions: usize, chance: &mut dyn Chance) {
    for _ in 0..actions {
        if game.view().outcome().is_none() {
            let (seat, action) = random_action(game.view(), chance);
            game.apply(seat, &action, chance).unwrap();
            assert_eq!(game.validate(), Ok(()), "after {action:?}");
        }
    }
}

/// A game at any player count, mode and built-in island, with its first events and its dice.
fn any_game() -> impl Strategy<Value = (Game, Vec<Event>, Seeded)> {
    let (modes, islands) = (
        prop::sample::select(&Mode::ALL),
        prop::sample::select(Island::built_in()),
    );
    (3..=6_usize, modes, islands, any::<bool>(), chance()).prop_map(
        |(seats, mode, island, short, mut chance)| {
            let setting = Setting {
                island,
                mode,
                short,
                ..Setting::default()
            };
            let (game, events) = Game::new(Arc::new(setting), seats, &mut chance);
            (game, events, chance)
        },
    )
}

/// Plays at random, and looks at the game and its latest events at every step.
fn at_every_step(
    (mut game, mut events, mut chance): (Game, Vec<Event>, Seeded),
    mut look: impl FnMut(&Game, &[Event], usize),
) {
    for step in 0..300 {
        look(&game, &events, step);
        if game.view().outcome().is_some() {
            break;
        }
        let (seat, action) = random_action(game.view(), &mut chance);
        events = game.apply(seat, &action, &mut chance).unwrap();
    }
}

fn assert_settled(game: &Game) {
    let view = game.view();
    assert_eq!(view.remaining(), game.pile.iter().copied().collect());
    let goes_on = [Action::Roll, Action::EndTurn].map(|action| view.check(view.turn(), &action));
    for (seat, player) in Seat::all(6).zip(&view.now().players) {
        let is_settled =
            view.ground(&player.items).contains(player.at) && !view.is_overloaded(seat);
        assert!(is_settled || goes_on.iter().all(Result::is_err));
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn cards_and_tokens_are_conserved_and_nobody_stays_misplaced_or_overloaded(game in any_game()) {
        at_every_step(game, |game, _, _| {
            assert_lawful(game);
            assert_settled(game);
        });
    }

    #[test]
    fn folding_the_events_gives_the_tabletop_at_every_step(game in any_game()) {
        let mut tabletop = Tabletop::default();
        at_every_step(game, |game, events, _| {
            let stored = serde_json::to_string(events).unwrap();
            for event in serde_json::from_str::<Vec<Event>>(&stored).unwrap() {
                tabletop.apply(&event);
            }
            assert_eq!(tabletop, game.view().tabletop());
        });
    }

    #[test]
    fn saving_then_loading_is_the_identity(game in any_game()) {
        at_every_step(game, |game, _, step| {
            if step % 7 == 0 {
                let saved = serde_json::to_string(game).unwrap();
                assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), *game);
            }
        });
    }
}

/// Every action with at most one card a side, whether or not it makes any sense.
fn every_action(view: &CastawayView, seat: Seat) -> Vec<Action> {
    use Action::*;
    let mut all = vec![Roll, LightSignal, TurnTide, EndTurn, ExtraTurn, Undo];
    all.extend(Square::all().flat_map(|at| [Move(at), Fetch(at), Shunt(at)]));
    for patch in Patch::all() {
        all.push(PlaceFire(patch));
        all.extend([Card::Branches, Card::HollowLog].map(|wood| LaySignal { wood, patch }));
    }
    let cards = Card::ALL
        .into_iter()
        .chain([Card::CookedFood, Card::BoiledWater]);
    let sides = cards.clone().map(|card| vec![card]).chain([vec![]]);
    all.extend(
        cards.flat_map(|card| [PlaceLetter(card), Consume(card), Cook(card), Discard(card)]),
    );
    for to in Seat::all(view.seats()) {
        for give in sides.clone() {
            let trade = |take: &[Card]| super::kit::swap(seat, &give, to, take);
            all.extend(sides.clone().map(|take| Trade(trade(&take))));
        }
    }
    let offers = view.position.offers.iter();
    all.extend(offers.flat_map(|offer| [Accept(offer.clone()), Decline(offer.clone())]));
    all
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn the_listed_actions_are_exactly_the_legal_ones(game in any_game()) {
        at_every_step(game, |game, _, step| {
            let view = game.view();
            let seat = match view.decision() {
                Some(decision) => decision.seat(),
                None if step % 50 == 1 => view.turn(),
                None if step % 50 == 2 => view.turn().previous(view.seats()),
                None => return,
            };
            let (listed, mut legal) = (view.legal_actions(seat), every_action(view, seat));
            legal.retain(|action| view.check(seat, action).is_ok());
            assert_eq!(listed.len(), legal.len());
            assert!(legal.iter().all(|action| listed.contains(action)));
        });
    }
}

/// Known answers, so that no platform or release deals a saved game differently.
#[test]
fn one_seed_and_one_list_of_actions_always_give_the_same_game() {
    let chance = &mut Seeded::from_number(7);
    let (mut game, _) = Game::new(Arc::default(), 3, chance);
    for action in [Action::Roll, Action::Move(super::kit::square(3, 17))] {
        game.apply(Seat(0), &action, chance).unwrap();
    }

    let position = serde_json::to_string(&game.view().position).unwrap();

    assert_eq!(
        position,
        concat!(
            r#"{"scene":{"round":1,"turn":0,"stage":"drawn","dice":[2,3],"#,
            r#""players":[{"at":343,"items":["floatation_device"]},{"at":310},{"at":336}],"#,
            r#""tokens":[189,381,329,326,67,210,377,90,160,21,57,101,285,283],"#,
            r#""drawn":1,"quiet_since":1,"last_draw":[0,"floatation_device"]}}"#,
        )
    );
}
