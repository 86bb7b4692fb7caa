//! Pink words, from one game to the next (rule 29).

use std::sync::Arc;

use super::*;
use crate::rules::leftovers::{Action::*, Map};

/// Ann claims "mop" and Bo "soap", and the party gets out.
fn won() -> Table {
    let map = Map::parse("name: Short\n*mop *soap 18").unwrap();
    let setting = Arc::new(leftovers::Setting::on(map));
    let mut table = lobby(Kind::Leftovers);
    table
        .ask(ANN, Command::Choose(Setting::Leftovers(setting)))
        .unwrap();
    table.ask(ANN, Command::Start).unwrap();
    let mut claims = vec!["soap", "", "mop"];
    while let Some(seat) = view(&table).waiting_on() {
        let now = view(&table);
        let action = match now.writer() {
            None if now.position.dice.rolled() == 0 => Roll(1),
            None => Stop,
            Some(role) => match claims.pop().map_or(now.allowance(role).free, String::from) {
                text if text.is_empty() => Pass,
                text => Write {
                    text,
                    spend: Vec::new(),
                    breaks: None,
                },
            },
        };
        table
            .ask(MemberId(seat.0.into()), play(seat.0, action))
            .unwrap();
    }
    assert_eq!(words(&table), ["Ann: mop", "Bo: soap", "Cy: "]);
    table
}

fn view(table: &Table) -> Arc<leftovers::LeftoversView> {
    match table.view().game {
        Some(GameView::Leftovers(view)) => view,
        _ => panic!("it is not a game of The Leftovers"),
    }
}

fn words(table: &Table) -> Vec<String> {
    let owned = |one: &leftovers::Leftover| format!("{}: {}", one.name, one.pink.join(" "));
    view(table).position.leftovers.iter().map(owned).collect()
}

fn after(commands: impl IntoIterator<Item = Command>) -> Table {
    let mut table = won();
    for command in commands {
        table.ask(ANN, command).unwrap();
    }
    table
}

#[test]
fn survivors_keep_their_words_going_onward_but_not_in_a_rematch() {
    assert_eq!(
        words(&after([Command::Again(Next::Onward)])),
        ["Ann: mop", "Bo: soap", "Cy: "]
    );
    assert_eq!(
        words(&after([Command::Again(Next::Rematch)])),
        ["Ann: ", "Bo: ", "Cy: "]
    );
}

#[test]
fn words_stay_with_their_seat_however_the_lobby_is_arranged() {
    let mut table = after([
        Command::Again(Next::Lobby),
        Command::Choose(Kind::Leftovers.default_setting()),
        Command::MoveSeat {
            seat: Seat(0),
            to: Seat(2),
        },
        Command::RenameSeat {
            seat: Seat(2),
            name: "Zed".into(),
            was: None,
        },
        Command::RemoveSeat(Seat(0)),
        Command::AddSeat {
            name: "Bo".into(),
            bot: true,
        },
    ]);
    table = saved::read(saved::FORMAT, &serde_json::to_string(&table).unwrap()).unwrap();
    table.ask(ANN, Command::Start).unwrap();
    assert_eq!(words(&table), ["Cy: ", "Zed: mop", "Bo: "]);
}

#[test]
fn words_wait_out_a_game_of_castaway() {
    let mut table = after([
        Command::Again(Next::Lobby),
        Command::Choose(Kind::Castaway.default_setting()),
        Command::Start,
    ]);
    for seat in Seat::all(3) {
        table
            .ask_among(&[ANN], ANN, Command::Hand { seat, to: None })
            .unwrap();
    }
    while table.bot_moves().is_some() {}
    for command in [
        Command::Again(Next::Lobby),
        Command::Choose(Kind::Leftovers.default_setting()),
        Command::Start,
    ] {
        table.ask(ANN, command).unwrap();
    }
    assert_eq!(words(&table), ["Ann: mop", "Bo: soap", "Cy: "]);
}
