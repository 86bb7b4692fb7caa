//! Saves, actions and events that no honest game would produce.

use std::sync::Arc;

use serde_json::{Value, json};

use proptest::prelude::*;

use super::kit::*;
use super::random::{play_on, random_action};
use crate::rules::Damage;
use crate::rules::castaway::{Event, Game, Refusal, Tabletop};
use crate::rules::chance::{Chance, pick, shuffle};
use crate::rules::property::{cases, chance};
use crate::rules::seat::Seat;

#[test]
fn an_impossible_save_is_refused_with_the_reason() {
    let damage = |tamper: fn(&mut Tabletop)| {
        let mut table = island("1 o 2").with_signal(flat(5, 5), false);
        tamper(table.tabletop());
        table.game.validate().unwrap_err()
    };
    assert_eq!(damage(|now| now.players.clear()), Damage::PlayerCount);
    assert_eq!(damage(|now| now.turn = Seat(3)), Damage::EmptySeat);
    assert_eq!(damage(|now| now.letters.push(LetterH)), Damage::WrongCards);
    assert_eq!(damage(|now| now.tokens.clear()), Damage::TokenCount);
    assert_eq!(
        damage(|now| now.players[0].at = square(1, 0)),
        Damage::SharedSquare
    );
    assert_eq!(
        damage(|now| now.signal.as_mut().unwrap().patch = flat(19, 5)),
        Damage::CardOffBoard
    );
    assert_eq!(damage(|now| now.dice = vec![7]), Damage::Roll);
}

#[test]
fn a_game_that_began_under_other_rules_opens_and_plays_on() {
    let mut table = island("1 o 2\n. X X")
        .holding(SECOND, [Pitfall])
        .with_signal(flat(1, 1), false);
    table.tabletop().tokens.truncate(12);
    table.tabletop().players[1].pit = 3;
    assert_eq!(table.game.validate(), Ok(()));
    play_on(&mut table.game, 100, &mut table.dice);
}

#[test]
fn actions_that_name_seats_or_squares_that_do_not_exist_are_refused() {
    let mut game = island("1").holding(FIRST, [Branches]);
    assert_eq!(game.refusal(Seat(200), Roll), Refusal::NoSuchSeat);
    assert_eq!(
        game.refusal(FIRST, give(FIRST, Seat(9), Branches)),
        Refusal::NoSuchSeat
    );
    assert_eq!(
        game.refusal(FIRST, give(FIRST, FIRST, Branches)),
        Refusal::NotBeside
    );
    assert_eq!(game.view().legal_actions(Seat(200)), []);
    assert!(serde_json::from_str::<crate::rules::castaway::Action>(r#"{"move":400}"#).is_err());
}

/// Changes one thing somewhere inside a JSON value.
fn mangle(value: &mut Value, chance: &mut dyn Chance) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let at = chance.index(items.len());
            match chance.die(6) {
                1 => _ = items.remove(at),
                2 => items.push(items[at].clone()),
                _ => mangle(&mut items[at], chance),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let at = chance.index(fields.len());
            mangle(fields.values_mut().nth(at).unwrap(), chance);
        }
        Value::Number(_) => {
            let anywhere = chance.die(400);
            *value = json!(pick(
                chance,
                &[0, 1, 2, 5, 255, u32::MAX, anywhere, anywhere]
            ));
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => {
            *value = json!(pick(
                chance,
                &["drawn", "to_roll", "undo", "brush_fire", "rope"]
            ))
        }
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn a_tampered_save_is_either_refused_or_plays_on_safely(mut chance in chance()) {
        let chance = &mut chance;
        let (mut game, _) = Game::new(Arc::default(), 4, chance);
        let mut accepted = 0;
        for _ in 0..60 {
            play_on(&mut game, 2, chance);
            let mut saved = serde_json::to_value(&game).unwrap();
            let parts = ["/view/position", "/view/position/scene/players", "/history"];
            let part = *pick(chance, &parts);
            if let Some(part) = saved.pointer_mut(part) {
                mangle(part, chance);
            }
            if let Ok(mut loaded) = serde_json::from_value::<Game>(saved)
                && loaded.validate().is_ok()
            {
                accepted += 1;
                _ = loaded.apply(loaded.view().turn(), &Undo, chance);
                play_on(&mut loaded, 6, chance);
            }
        }
        prop_assert!((5..58).contains(&accepted), "{}", accepted);
    }
}

proptest! {
    #![proptest_config(cases(3))]

    #[test]
    fn any_events_in_any_order_can_be_replayed(mut chance in chance()) {
        let chance = &mut chance;
        let (mut game, mut events) = Game::new(Arc::default(), 6, chance);
        while game.view().outcome().is_none() && events.len() < 600 {
            let (seat, action) = random_action(game.view(), chance);
            events.extend(game.apply(seat, &action, chance).unwrap());
        }
        shuffle(chance, &mut events);
        let mut tabletop = Tabletop::default();
        for event in &events {
            let mut stored = serde_json::to_value(event).unwrap();
            mangle(&mut stored, chance);
            tabletop.apply(&serde_json::from_value::<Event>(stored).unwrap_or(event.clone()));
        }
        // However garbled the replay was, an opening puts it right.
        tabletop.apply(&Event::Opened(Box::new(game.view().tabletop())));
        prop_assert_eq!(&tabletop, game.view().now());
    }
}
