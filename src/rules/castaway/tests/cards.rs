//! The deck, its modes and the short game.

use std::sync::Arc;

use super::kit::*;
use crate::rules::castaway::{Card, Deck, Game, Mode, Pile, Setting};
use crate::rules::chance::Seeded;

fn cards(deck: &Deck, mode: Mode) -> Pile {
    Setting {
        deck: deck.clone(),
        mode,
        ..Setting::default()
    }
    .cards()
}

#[test]
fn the_deck_has_65_cards_57_on_easy_and_56_on_hard() {
    let deck = Deck::default();
    assert_eq!(Mode::ALL.map(|mode| cards(&deck, mode).len()), [57, 65, 56]);
    assert_eq!(cards(&deck, Mode::Hard).kinds().count(), Card::ALL.len());
    assert_eq!(
        (
            deck.cards().count(AnimalAttack),
            deck.cards().count(Backpack)
        ),
        (2, 3)
    );
}

#[test]
fn a_mode_takes_what_a_custom_deck_has_but_never_its_last_wood_or_fire() {
    let deck = "1 H\n1 E\n1 L\n1 P\n1 Branches\n1 One-use Fire\n1 Water\n1 Thirst";
    let deck = Deck::parse(deck).unwrap();
    let hard: Vec<Card> = cards(&deck, Mode::Hard).cards().skip(4).collect();
    assert_eq!(hard, [Thirst, OneUseFire, Branches]);
    assert_eq!(cards(&deck, Mode::Easy).len(), 7);
}

fn deepest_letter(game: &Game) -> usize {
    game.pile.len() - game.pile.iter().position(|card| card.is_letter()).unwrap()
}

#[test]
fn a_short_game_has_its_letters_in_the_top_36_cards_even_when_dealt_afresh() {
    let setting = Arc::new(Setting {
        short: true,
        ..Setting::default()
    });
    let mut deepest = [0, 0];
    for seed in 0..60 {
        let chance = &mut Seeded::from_number(seed);
        let (game, _) = Game::new(setting.clone(), 3, chance);
        let mut view = game.view().clone();
        view.position.tabletop.discards =
            [Rope, Rope, Food, Food, Water, Water].into_iter().collect();
        view.position.tabletop.drawn = 6;
        deepest[0] = deepest[0].max(deepest_letter(&game));
        deepest[1] = deepest[1].max(deepest_letter(&Game::from_view(view, chance)));
    }
    assert_eq!(deepest, [36, 30]);
}

#[test]
fn every_kind_of_card_is_stored_and_drawn_under_its_typed_name() {
    for card in Card::ALL {
        let name = card.typed_name().to_lowercase().replace('!', "");
        assert_eq!(card.typed_name().ends_with('!'), card.is_event());
        assert_eq!(card.slug(), name.replace(' ', "-"));
        assert_eq!(serde_json::json!(card), name.replace([' ', '-'], "_"));
        assert_eq!(card.cooked().unwrap_or(card).printed(), card);
    }
}
