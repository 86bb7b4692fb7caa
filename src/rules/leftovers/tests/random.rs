//! What holds at every step of seeded random games.

use super::*;
use crate::rules::chance::{Chance, Seeded, pick};

const SCRAPS: [&str; 12] = [
    "la",
    "run.",
    "and",
    "but",
    "The Monster",
    "Step's",
    "—",
    "“",
    "<b>é</b>",
    "🙂",
    "שלום",
    "\n",
];

/// A part that may well be refused, leaning towards printed and owned words.
fn any_part(view: &LeftoversView, chance: &mut dyn Chance) -> Action {
    let own = view.allowance(view.writer().unwrap_or(Role::Storyteller));
    let mut words: Vec<&str> = SCRAPS.into();
    words.extend(own.pink.iter().chain(&own.black).map(String::as_str));
    let mut text = String::new();
    for _ in 0..chance.index(own.words() + 4) {
        let printed = view.map().printed(view.preview(&text, &[]).pen);
        let printed = printed.filter(|_| chance.die(3) > 1);
        text += printed.map_or(*pick(chance, &words), |printed| &printed.word);
        text.push(' ');
    }
    Action::Write {
        text,
        spend: own.pink,
    }
}

fn any_plain_action(chance: &mut dyn Chance) -> Action {
    use Action::*;
    let gift = give(Seat(chance.index(7) as u8), chance.index(12) as u8);
    let actions = [
        Roll(chance.index(5) as u8),
        Stop,
        Pass,
        TakeBack,
        Rescue,
        Perish,
        gift,
    ];
    pick(chance, &actions).clone()
}

/// Plays to the end, calling `step` after each action that the rules accept.
pub fn play_randomly(game: &mut Game, seed: u64, step: &mut dyn FnMut(&Game, &[Event])) {
    let chance = &mut Seeded::from_number(seed);
    let mut dice = Seeded::from_number(!seed);
    for _ in 0..50_000 {
        let Some(awaited) = game.view().waiting_on() else {
            return;
        };
        let legal = game.view().legal(awaited);
        assert!(legal.iter().any(Action::is_turn_decision));
        let (seat, action) = match chance.die(4) {
            1 => (Seat(chance.index(7) as u8), any_plain_action(chance)),
            _ if game.view().writer().is_some() => (awaited, any_part(game.view(), chance)),
            _ => (awaited, pick(chance, &legal).clone()),
        };
        let before = (game.clone(), dice.clone());
        let result = game.apply(seat, &action, &mut dice);
        if !matches!(action, Action::Write { .. }) {
            assert_eq!(
                before.0.view().legal(seat).contains(&action),
                result.is_ok(),
                "{action:?}"
            );
        }
        match result {
            Ok(events) => step(game, &events),
            Err(refusal) => {
                assert_eq!((&*game, &dice), (&before.0, &before.1));
                assert!(refusal.to_string().ends_with('.'));
            }
        }
    }
    panic!("game {seed} did not end");
}

pub fn start(map: Map, seed: u64) -> (Game, Vec<Event>) {
    let names = NAMES[..3 + seed as usize % 4]
        .iter()
        .map(|name| (*name).into());
    let setting = Setting {
        map,
        strict: seed.is_multiple_of(3),
    };
    Game::new(Arc::new(setting), &names.collect::<Vec<_>>())
}

fn starts() -> impl Iterator<Item = (u64, (Game, Vec<Event>))> {
    (0..10).map(|seed| {
        (
            seed,
            start(Map::of_theme(Theme::ALL[seed as usize / 3]), seed),
        )
    })
}

#[test]
fn every_step_is_valid_small_and_the_same_after_saving_and_loading() {
    let mut outcomes = Vec::new();
    for (seed, (mut game, _)) in starts() {
        play_randomly(&mut game, seed, &mut |game, _| {
            assert_eq!(game.view().validate(), Ok(()));
            let saved = serde_json::to_string(game).unwrap();
            assert_eq!(&serde_json::from_str::<Game>(&saved).unwrap(), game);
            let sent = Position {
                story: Vec::new(),
                ..game.view().position.clone()
            };
            assert!(serde_json::to_string(&sent).unwrap().len() < 900);
        });
        outcomes.extend(game.view().outcome());
    }
    assert!(outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost));
}

#[test]
fn the_journal_replays_to_the_live_scene_and_the_story_only_grows() {
    for (seed, (mut game, opening)) in starts() {
        let mut retelling = Retelling::default();
        let mut replay = |game: &Game, events: &[Event]| {
            assert!(
                game.view()
                    .position
                    .story
                    .starts_with(&retelling.position.story)
            );
            let stored = serde_json::to_string(events).unwrap();
            for event in serde_json::from_str::<Vec<Event>>(&stored).unwrap() {
                retelling.apply(&event);
            }
            assert_eq!(retelling, game.view().retelling());
            assert_eq!(retelling.board().pen, game.view().pen());
        };
        replay(&game, &opening);
        play_randomly(&mut game, seed, &mut replay);
    }
}

#[test]
fn events_in_any_order_can_be_shown_and_told() {
    let (mut game, mut events) = start(Map::of_theme(Theme::Spikes), 3);
    play_randomly(&mut game, 3, &mut |_, more| events.extend_from_slice(more));
    events.extend(start(setting("20").map.clone(), 0).1);
    events.push(Event::Collected {
        seat: PUDD,
        tokens: 255,
    });
    events.push(Event::Wrote(Part {
        seat: Seat(99),
        text: ", .".into(),
        paid: vec![Payer::Printed; 3],
    }));
    let chance = &mut Seeded::from_number(0);
    let mut retelling = Retelling::default();
    for _ in 0..1500 {
        let event = pick(chance, &events);
        retelling.apply(event);
        let board = retelling.board();
        assert!(board.pen <= board.stones.len());
        assert_ne!(event.tell(&[]), Some(String::new()));
    }
}

#[test]
fn the_log_tells_a_turn() {
    let mut party = party_on("1 *mop 20").with_dice(1, 0, 0);
    let mut events = party.play(PUDD, write("Pudd's mop drips"));
    events.extend(party.play(OHNO, Action::Pass));
    events.extend(party.play(CRUD, write("but...")));
    let names = ["Pudd", "Crud", "Clik", "Ohno"].map(String::from);
    let log: Vec<String> = events
        .iter()
        .filter_map(|event| event.tell(&names))
        .collect();
    assert_eq!(
        log,
        [
            "Pudd writes “Pudd's mop drips”",
            "Ohno passes.",
            "Crud writes “but...”",
            "Pudd claims the pink word “mop”.",
            "Pudd collects 1 token."
        ]
    );
}
