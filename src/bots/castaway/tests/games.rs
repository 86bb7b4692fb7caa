//! Whole games: they end, and no action is refused.

use std::sync::Arc;

use crate::bots::Ending;
use crate::bots::castaway::{Policy, advise, play_out};
use crate::rules::Rules;
use crate::rules::castaway::tests::deck_text::odd_deck;
use crate::rules::castaway::tests::island_text::wilderness;
use crate::rules::castaway::{Action, Game, Island, Mode, Setting};
use crate::rules::chance::{Seeded, pick};
use crate::rules::seat::Seat;

fn has_ended(ending: Ending) -> bool {
    matches!(ending, Ending::Won | Ending::Lost(_))
}

#[test]
fn games_end_on_every_island_at_every_count_and_mode() {
    let tables = (3..=6).flat_map(|seats| Mode::ALL.map(|mode| (seats, mode)));
    for (seed, (seats, mode)) in tables.enumerate() {
        let island = Island::built_in().remove((seed + seats) % 3);
        let setting = Arc::new(Setting {
            island,
            mode,
            ..Setting::default()
        });
        for policy in [Policy::Bot, Policy::Baseline] {
            let ending = play_out(setting.clone(), seats, policy, seed as u64).ending;
            assert!(has_ended(ending), "{seats} {mode:?} {policy:?}: {ending:?}");
        }
    }
}

#[test]
fn games_end_on_wild_islands_with_odd_decks() {
    let chance = &mut Seeded::from_number(1);
    for seed in 0..8 {
        let (island, deck) = (wilderness(2 + seed % 4, chance), odd_deck(chance));
        let setting = Arc::new(Setting {
            island,
            deck,
            ..Setting::default()
        });
        let ending = play_out(setting, 4, Policy::Bot, seed.into()).ending;
        assert!(has_ended(ending), "{seed}: {ending:?}");
    }
}

#[test]
fn the_bot_wins_far_more_often_than_the_baseline() {
    let setting: Arc<Setting> = Arc::default();
    let wins = |policy| {
        let endings = (0..12).map(|seed| play_out(setting.clone(), 4, policy, seed).ending);
        endings.filter(|ending| *ending == Ending::Won).count()
    };
    assert!(wins(Policy::Bot) >= wins(Policy::Baseline) + 6);
}

#[test]
fn bots_finish_without_a_healthy_person_who_never_moves_or_answers() {
    for seed in 0..4 {
        let chance = &mut Seeded::from_number(seed);
        let (mut game, _) = Game::new(Arc::default(), 3, chance);
        while game.view().outcome().is_none() {
            let view = game.view();
            assert!(view.rounds() < 500, "seed {seed} stalls");
            let idling = [Action::Roll, Action::EndTurn].map(|action| (Seat(0), action));
            let bots = Seat::all(3).filter(|seat| *seat != Seat(0) || view.decision().is_some());
            let mut ready: Vec<_> = bots
                .filter_map(|seat| Some((seat, advise(view, seat)?.action)))
                .collect();
            ready.extend(
                idling
                    .into_iter()
                    .filter(|(seat, action)| view.check(*seat, action).is_ok()),
            );
            let (seat, action) = pick(chance, &ready);
            game.apply(*seat, action, chance).unwrap();
        }
    }
}

#[test]
fn a_four_seat_position_stays_small_enough_to_send_on_every_move() {
    for seed in 0..4 {
        let chance = &mut Seeded::from_number(seed);
        let (mut game, _) = Game::new(Arc::default(), 4, chance);
        while let Some((seat, action)) = Policy::Bot.next_action(game.view()) {
            game.apply(seat, &action, chance).unwrap();
            let position = serde_json::to_string(&game.view().position).unwrap();
            assert!(position.len() < 1100, "{position}");
        }
    }
}
