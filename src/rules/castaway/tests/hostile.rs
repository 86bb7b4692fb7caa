//! Saves, actions and events that no honest game would produce.

use std::sync::Arc;

use serde_json::{Value, json};

use super::kit::*;
use super::random::{play_on, random_action};
use crate::rules::Damage;
use crate::rules::castaway::{Event, Game, Refusal, Tabletop};
use crate::rules::chance::{Chance, Seeded, pick, shuffle};
use crate::rules::seat::Seat;

#[test]
fn an_impossible_save_is_refused_with_the_reason() {
    let damage = |tamper: fn(&mut Tabletop)| {
        let mut table = island("1 o 2").with_signal(flat(5, 5), false);
        tamper(table.tabletop());
        table
            .game
            .validate()
            .map_err(|Damage(reason)| reason)
            .unwrap_err()
    };
    assert!(damage(|tabletop| tabletop.players.clear()).contains("3 to 6"));
    assert!(damage(|tabletop| tabletop.turn = Seat(3)).contains("empty seat"));
    assert!(damage(|tabletop| tabletop.letters.push(LetterH)).contains("its deck"));
    assert!(damage(|tabletop| tabletop.players[0].pit = 9).contains("cannot be"));
    assert!(damage(|tabletop| tabletop.death = Some((FIRST, Hunger))).contains("alive"));
    assert!(damage(|tabletop| tabletop.tokens.truncate(3)).contains("14 tokens"));
    assert!(damage(|tabletop| tabletop.players[0].at = square(1, 0)).contains("share"));
    assert!(
        damage(|tabletop| tabletop.signal.as_mut().unwrap().patch = flat(19, 5)).contains("lies")
    );
    assert!(damage(|tabletop| tabletop.dice = vec![7]).contains("roll"));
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

#[test]
fn a_tampered_save_is_either_refused_or_plays_on_safely() {
    let chance = &mut Seeded::from_number(1);
    let mut accepted = 0;
    for _ in 0..6 {
        let (mut game, _) = Game::new(Arc::default(), 4, chance);
        for _ in 0..60 {
            play_on(&mut game, 2, chance);
            let mut saved = serde_json::to_value(&game).unwrap();
            let part = *pick(
                chance,
                &["/view/position", "/view/position/scene/players", "/history"],
            );
            saved
                .pointer_mut(part)
                .into_iter()
                .for_each(|part| mangle(part, chance));
            if let Ok(mut loaded) = serde_json::from_value::<Game>(saved)
                && loaded.validate().is_ok()
            {
                accepted += 1;
                _ = loaded.apply(loaded.view().turn(), &Undo, chance);
                play_on(&mut loaded, 6, chance);
            }
        }
    }
    assert!((50..340).contains(&accepted), "{accepted}");
}

#[test]
fn any_events_in_any_order_can_be_shown_and_told() {
    let chance = &mut Seeded::from_number(2);
    let (mut game, mut events) = Game::new(Arc::default(), 6, chance);
    while game.view().outcome().is_none() && events.len() < 600 {
        let (seat, action) = random_action(game.view(), chance);
        events.extend(game.apply(seat, &action, chance).unwrap());
    }
    let mut tabletop = Tabletop::default();
    for _ in 0..5 {
        shuffle(chance, &mut events);
        for event in &events {
            let mut stored = serde_json::to_value(event).unwrap();
            mangle(&mut stored, chance);
            let event = serde_json::from_value::<Event>(stored).unwrap_or(event.clone());
            tabletop.apply(&event);
            assert!(
                event
                    .tell(&[])
                    .is_none_or(|line| line.ends_with(['.', '!']))
            );
        }
    }
}
