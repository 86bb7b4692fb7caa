//! Seats and rolling: rules 1 to 8.

use super::{Face::*, *};
use crate::rules::chance::Seeded;

#[test]
fn rule_1_a_game_has_three_to_six_seats_or_two_in_our_variant() {
    for seats in 1..=7 {
        let names: Vec<String> = NAMES[..seats].iter().map(|name| (*name).into()).collect();
        let (game, _) = Game::new(Arc::default(), &names);
        assert_eq!(game.view().validate().is_ok(), (2..=6).contains(&seats));
    }
}

#[test]
fn rule_2_names_are_short_and_distinct() {
    assert_eq!(check_name("  Pudd\n"), Ok("Pudd".into()));
    for name in ["", "!!", "🙂"] {
        assert_eq!(check_name(name), Err(Refusal::NameBlank), "{name}");
    }
    assert_eq!(check_name(&"a".repeat(25)), Err(Refusal::NameTooLong));
    assert_eq!(
        check_name(&format!("a{}", "\u{301}".repeat(999))),
        Err(Refusal::NameTooLong)
    );

    assert_eq!(
        (NAMES.len(), &NAMES[..4]),
        (24, &["Step", "Clik", "Ohno", "Aagh"][..])
    );
    for (at, name) in NAMES.iter().enumerate() {
        assert!(check_name(name).is_ok() && !NAMES[..at].contains(name));
    }
    let (twins, _) = Game::new(Arc::default(), &["Eep", "Oof", "Eep"].map(String::from));
    assert!(twins.view().validate().is_err());
}

#[test]
fn rule_3_the_first_seat_starts_and_play_goes_clockwise() {
    let mut party = party();
    for seat in [PUDD, CRUD, CLIK, OHNO, PUDD] {
        assert_eq!(party.view().waiting_on(), Some(seat));
        party.earn(0);
    }
    assert_eq!(
        party.refusal(PUDD, Action::Roll(1)),
        Refusal::WaitingFor("Crud".into())
    );
}

#[test]
fn rule_4_the_right_ally_sits_before_the_storyteller_and_the_left_ally_after() {
    let party = party();
    assert_eq!(
        Role::ALL.map(|role| party.view().seat_of(role)),
        [PUDD, OHNO, CRUD]
    );
}

#[test]
fn rule_5_the_storyteller_rolls_one_to_three_dice_again_and_again_and_may_stop() {
    let mut party = party();
    assert_eq!(party.refusal(PUDD, Action::Roll(0)), Refusal::RollSize);
    assert_eq!(party.refusal(PUDD, Action::Roll(4)), Refusal::RollSize);
    party.roll(&[Blank]);
    party.roll(&[Blank, And]);
    party.roll(&[Blank, And, But]);
    party.play(PUDD, Action::Stop);
    assert_eq!(party.view().writer(), Some(Role::Storyteller));
    assert_eq!(party.refusal(PUDD, Action::Roll(1)), Refusal::NotRolling);
}

#[test]
fn rule_5_the_three_faces_are_equally_likely() {
    let mut chance = Seeded::from_number(1);
    let faces: Vec<Face> = (0..3000).map(|_| Face::roll(&mut chance)).collect();
    for face in Face::ALL {
        let count = faces.iter().filter(|rolled| **rolled == face).count();
        assert!((920..1080).contains(&count), "{face:?}: {count}");
    }
}

#[test]
fn rule_6_blanks_stay_ands_go_right_and_buts_go_left() {
    let mut party = party();
    party.roll(&[Blank, Blank, And]);
    party.roll(&[Blank, And, But]);
    assert_eq!(Role::ALL.map(|role| party.view().dice_of(role)), [3, 2, 1]);
}

#[test]
fn rule_7_four_dice_on_an_ally_is_a_bust_and_the_whole_batch_counts() {
    for face in [And, But] {
        let mut party = party();
        party.roll(&[face; 3]);
        assert_eq!(party.view().position.phase, Phase::Rolling);
        party.roll(&[face, Blank, face]);
        let dice = party.view().position.dice;
        assert!(dice.is_bust());
        assert_eq!((dice.blank, dice.showing(face)), (1, 5));
        assert_eq!(party.refusal(PUDD, Action::Roll(1)), Refusal::NotRolling);
    }
}

#[test]
fn rule_7_the_odds_of_a_bust_are_exact() {
    let odds = |faces: &[Face]| {
        let mut party = party();
        faces.chunks(3).for_each(|batch| party.roll(batch));
        [1, 2, 3]
            .map(|more| party.view().bust_odds(more))
            .map(|odds| (odds.ways, odds.of))
    };
    assert_eq!(odds(&[]), [(0, 1); 3]);
    assert_eq!(odds(&[And, But]), [(0, 1), (0, 1), (2, 27)]);
    assert_eq!(odds(&[And, And]), [(0, 1), (1, 9), (7, 27)]);
    assert_eq!(
        odds(&[And, And, And, But, But, But]),
        [(2, 3), (8, 9), (26, 27)]
    );
    assert_eq!(Odds { ways: 2, of: 3 }.percent(), 67);
}

#[test]
fn rule_8_at_least_one_die_is_rolled_and_at_most_fifteen() {
    let mut party = party();
    assert_eq!(party.refusal(PUDD, Action::Stop), Refusal::NothingRolled);
    for _ in 0..7 {
        party.roll(&[Blank; 2]);
    }
    assert_eq!(party.refusal(PUDD, Action::Roll(2)), Refusal::PoolShort(1));
    party.roll(&[Blank]);
    assert_eq!(party.view().writer(), Some(Role::Storyteller));
}
