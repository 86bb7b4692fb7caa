//! Starting with two seats.

use super::*;

fn pair(kind: Kind, names: [&str; 2]) -> Table {
    let mut table = Table::new(kind.default_setting(), Seeded::from_number(1));
    for (id, name) in [ANN, BO].into_iter().zip(names) {
        table.ask(id, join(name)).unwrap();
    }
    table
}

#[test]
fn two_seats_start_only_by_the_rules_for_two() {
    let mut table = pair(Kind::Leftovers, ["Ann", "Bo"]);
    assert_eq!(table.refusal(ANN, Command::Start), Refusal::TooFewSeats);
    table.ask(BO, Command::StartAsTwo).unwrap();
    assert_eq!(table.roster.names(), ["Ann", "Bo"]);

    let refusal = lobby(Kind::Leftovers).refusal(ANN, Command::StartAsTwo);
    assert_eq!(refusal, Refusal::NotTwoSeats);
}

#[test]
fn in_castaway_each_runs_two_characters_and_they_take_turns() {
    let mut table = pair(Kind::Castaway, ["Ann", "Abcdefghijklmnopqrstuvwx"]);
    table.ask(ANN, Command::StartAsTwo).unwrap();
    assert_eq!(table.players(), [ANN, BO, ANN, BO].map(Player::Person));
    assert_eq!(table.roster.names()[2..], ["Ann-2", "Step"]);
}

#[test]
fn two_bots_play_the_leftovers_to_its_end_and_again() {
    let seats = ["Step", "Clik"].map(|name| (name.to_owned(), true));
    let setting = Kind::Leftovers.default_setting();
    let (mut table, _) = Table::on_one_device(setting, &seats, Seeded::from_number(3)).unwrap();
    while table.bot_moves().is_some() {
        table.validate().unwrap();
    }
    table.ask(ANN, Command::Again(Next::Rematch)).unwrap();
    assert_eq!(table.view().game.unwrap().seats(), 2);
}
