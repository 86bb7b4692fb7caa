//! Steps, updates and playing again.

use leftovers::Action::{Give, Pass, Roll, Stop, TakeBack, Write};

use super::*;
use crate::rules::{Outcome, castaway};

#[test]
fn a_decision_made_twice_acts_once() {
    let mut table = started(Kind::Leftovers);
    let (step, ann) = (
        table.step,
        Sender::Member {
            id: ANN,
            present: &[],
        },
    );
    table.apply(ann, step, &play(0, Roll(1))).unwrap();
    assert_eq!(
        table.apply(ann, step, &play(0, Roll(1))).err(),
        Some(Refusal::TooLate)
    );
}

#[test]
fn the_step_never_goes_back_and_talk_and_gifts_do_not_move_it() {
    let mut table = started(Kind::Leftovers);
    for action in [Roll(3), Stop, Pass] {
        table.ask(ANN, play(0, action)).unwrap();
    }
    let step = table.step;
    table.ask(ANN, play(0, TakeBack)).unwrap();
    assert_eq!(table.step, step + 1);
    table.ask(BO, Command::Say("Hurry".into())).unwrap();
    assert_eq!(table.step, step + 1);
    assert!(
        !play(
            1,
            Give {
                to: Seat(0),
                tokens: 1
            }
        )
        .is_decision()
    );
}

#[test]
fn a_swap_needs_both_seats() {
    let trade = castaway::Trade {
        from: Seat(0),
        to: Seat(1),
        give: Vec::new(),
        take: vec![castaway::Card::Rope],
    };
    let action = Action::Castaway(castaway::Action::Swap(trade));
    let seat = Seat(0);
    assert_eq!(
        started(Kind::Castaway).refusal(ANN, Command::Play { seat, action }),
        Refusal::NotYourSeat
    );
}

#[test]
fn bots_wait_longer_while_a_person_could_take_a_part_back() {
    let seats = [("Ann", false), ("Bo", true), ("Cy", true)].map(|(name, bot)| (name.into(), bot));
    let (setting, chance) = (Kind::Leftovers.default_setting(), Seeded::from_number(1));
    let (mut table, _) = Table::on_one_device(setting, &seats, chance).unwrap();
    for action in [Roll(1), Stop, Pass] {
        assert_eq!(table.bot_pause(), 1400);
        table.ask(ANN, play(0, action)).unwrap();
    }
    assert_eq!(table.bot_pause(), 4000);
    table.bot_moves().unwrap();
    assert_eq!(table.bot_pause(), 1400);
}

#[test]
fn castaway_bots_hurry_only_for_one_person_alone() {
    let pause = |bots: [bool; 3]| {
        let seats: Vec<_> = ["Ann", "Bo", "Cy"]
            .map(String::from)
            .into_iter()
            .zip(bots)
            .collect();
        let (setting, chance) = (Kind::Castaway.default_setting(), Seeded::from_number(1));
        Table::on_one_device(setting, &seats, chance)
            .unwrap()
            .0
            .bot_pause()
    };
    assert!(pause([true, false, true]) < 500);
    assert_eq!(pause([true, false, false]), 1000);
    assert_eq!(pause([true, true, true]), 1000);
}

#[test]
fn a_plan_voids_no_decision_and_reaches_watchers() {
    use crate::rules::castaway::{self, Plan, Square};
    let mut table = started(Kind::Castaway);
    let (step, mut watched) = (table.step(), table.view());
    let flag = castaway::Action::Plan(Plan::HeadFor(Square::at(6, 6).unwrap()));
    let (seat, action) = (Seat(1), Action::Castaway(flag));
    let entry = table.ask(BO, Command::Play { seat, action }).unwrap();
    assert_eq!(table.step(), step);
    let (update, _) = over_the_wire(&Update::between(&watched, &table.view(), entry));
    assert!(watched.game != table.view().game);
    watched.absorb(&mut Vec::new(), update);
    assert!(watched.game == table.view().game);
}

fn over_the_wire(update: &Update) -> (Update, usize) {
    let text = serde_json::to_string(update).unwrap();
    (serde_json::from_str(&text).unwrap(), text.len())
}

#[test]
fn updates_keep_a_watcher_in_step_without_resending_the_map_or_the_story() {
    for kind in Kind::ALL {
        let saved::Save {
            mut table,
            mut journal,
            ..
        } = bot_game(kind, 5, 0);
        let whole = Update::whole(&table.view(), 0, journal.clone());
        let (mut seen, mut heard) = over_the_wire(&whole).0.into_first().unwrap();
        let mut before = table.view();
        while let Some(entry) = table.bot_moves() {
            journal.push(entry.clone());
            let (update, bytes) = over_the_wire(&Update::between(&before, &table.view(), entry));
            assert!(bytes < 1800, "an update of {bytes} bytes");
            assert_eq!(seen.absorb(&mut heard, update.clone()), Absorbed::Newer);
            assert_eq!(seen.absorb(&mut heard, update), Absorbed::AlreadyKnown);
            before = table.view();
            assert!(seen == before);
        }
        assert!(table.is_over() && heard == journal);
    }
}

#[test]
fn a_watcher_who_missed_an_update_notices() {
    let saved::Save {
        mut table,
        mut journal,
        ..
    } = bot_game(Kind::Castaway, 1, 0);
    let mut seen = table.view();
    table.bot_moves();
    let before = table.view();
    let entry = table.bot_moves().unwrap();
    assert_eq!(
        seen.absorb(&mut journal, Update::between(&before, &table.view(), entry)),
        Absorbed::Gap
    );
}

#[test]
fn survivors_go_on_to_the_next_map_and_the_journal_starts_afresh() {
    let mut table = bot_game(Kind::Leftovers, 1, usize::MAX).table;
    assert_eq!(table.view().outcome(), Some(Outcome::Won));
    let entry = table.ask(ANN, Command::Again(Next::Onward)).unwrap();
    assert_eq!(table.view().setting.place(), "The Pit");
    assert_eq!(table.roster.names(), ["Step", "Clik", "Ohno"]);
    assert_eq!(entry.version, table.began + 1);
    assert_eq!(
        table.refusal(ANN, Command::Again(Next::Rematch)),
        Refusal::NotOver
    );
}

/// Rolls until bust and writes every word, so that The Monster is soon fed.
fn perish(table: &mut Table) {
    while let Some(GameView::Leftovers(view)) =
        table.view().game.filter(|game| game.outcome().is_none())
    {
        let seat = view.waiting_on().unwrap();
        let action = match view.writer() {
            Some(leftovers::Role::Storyteller) if view.position.dice.blank > 0 => Write {
                text: "eek ".repeat(view.position.dice.blank.into()),
                spend: Vec::new(),
                breaks: None,
            },
            Some(_) => Pass,
            None if view.position.phase == leftovers::Phase::Rescue => leftovers::Action::Perish,
            None => Roll(1),
        };
        table
            .ask(MemberId(seat.0.into()), play(seat.0, action))
            .unwrap();
    }
}

#[test]
fn rule_27_after_a_loss_the_next_game_has_new_characters() {
    let mut table = started(Kind::Leftovers);
    perish(&mut table);
    assert_eq!(
        table.refusal(BO, Command::Again(Next::Onward)),
        Refusal::NoSurvivors
    );
    table.ask(BO, Command::Again(Next::Rematch)).unwrap();
    assert_eq!(table.roster.names(), ["Ann-II", "Bo-II", "Cy-II"]);
    perish(&mut table);
    table.ask(BO, Command::Again(Next::Lobby)).unwrap();
    assert_eq!(table.roster.names(), ["Ann-III", "Bo-III", "Cy-III"]);
    table
        .ask(BO, Command::Choose(Kind::Castaway.default_setting()))
        .unwrap();
    table.ask(BO, Command::Start).unwrap();
    assert_eq!(table.refusal(ANN, play(0, Roll(1))), Refusal::OtherGame);
}
