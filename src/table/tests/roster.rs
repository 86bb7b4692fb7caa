//! Joining, arranging, and handing seats over.

use super::*;

fn hand(seat: u8, to: Option<MemberId>) -> Command {
    Command::Hand {
        seat: Seat(seat),
        to,
    }
}

#[test]
fn names_may_have_spaces_and_are_visible_and_distinct() {
    let mut table = lobby(Kind::Castaway);
    assert_eq!(
        table.refusal(DI, join(" ANN ")),
        Refusal::NameTaken("ANN".into())
    );
    assert_eq!(
        table.refusal(DI, join("\u{3164}")),
        Refusal::Leftovers(leftovers::Refusal::NameBlank)
    );
    assert_eq!(
        table.refusal(DI, join("A\u{200b}nn")),
        Refusal::NameTaken("Ann".into())
    );
    table.ask(DI, join(" María  José ")).unwrap();
    assert_eq!(table.roster.names()[3], "María José");
}

#[test]
fn a_game_needs_three_seats_and_takes_six() {
    let mut table = lobby(Kind::Leftovers);
    table.ask(CY, Command::RemoveSeat(Seat(2))).unwrap();
    assert_eq!(table.refusal(ANN, Command::Start), Refusal::TooFewSeats);
    let add = |name: &str| Command::AddSeat {
        name: name.into(),
        bot: false,
    };
    for name in ["One", "Two", "Three", "Four"] {
        table.ask(BO, add(name)).unwrap();
    }
    assert_eq!(table.refusal(BO, add("Five")), Refusal::NoSeatLeft);
    table.ask(DI, join("Di")).unwrap();
    assert!(!table.roster.is_seated(DI));
}

#[test]
fn any_player_may_order_the_seats_but_only_the_host_renames_another() {
    let mut table = lobby(Kind::Leftovers);
    table
        .ask(
            BO,
            Command::MoveSeat {
                seat: Seat(2),
                to: Seat(0),
            },
        )
        .unwrap();
    let rename = Command::RenameSeat {
        seat: Seat(0),
        name: "Zed".into(),
        was: None,
    };
    assert_eq!(table.refusal(BO, rename.clone()), Refusal::HostOnly);
    table.ask(ANN, rename).unwrap();
    assert_eq!(table.roster.names(), ["Zed", "Ann", "Bo"]);
    assert_eq!(
        table.refusal(
            ANN,
            Command::MoveSeat {
                seat: Seat(0),
                to: Seat(9)
            }
        ),
        Refusal::NoSuchSeat
    );
}

#[test]
fn a_latecomer_watches_and_cannot_take_a_seat_even_an_absent_players() {
    let mut table = started(Kind::Leftovers);
    table.ask(DI, join("Di")).unwrap();
    assert_eq!(
        table.refusal(DI, play(0, leftovers::Action::Roll(1))),
        Refusal::NotYourSeat
    );
    assert_eq!(
        table.ask_among(&[DI], DI, hand(0, Some(DI))).err(),
        Some(Refusal::OnlyWatching)
    );
    assert_eq!(
        table.ask_among(&[DI], DI, Command::Lock(true)).err(),
        Some(Refusal::OnlyWatching)
    );
}

#[test]
fn the_table_hands_on_a_seat_only_when_its_player_has_gone() {
    let mut table = started(Kind::Leftovers);
    table.ask(DI, join("Ann")).unwrap();
    assert_eq!(table.roster.member_name(DI), "Ann (4)");
    assert_eq!(
        table.refusal(BO, hand(0, Some(DI))),
        Refusal::StillHere("Ann".into())
    );
    table.ask_among(&[BO, DI], BO, hand(0, Some(DI))).unwrap();
    assert_eq!(
        table.refusal(ANN, play(0, leftovers::Action::Roll(1))),
        Refusal::NotYourSeat
    );
    table.ask(DI, play(0, leftovers::Action::Roll(1))).unwrap();
}

#[test]
fn a_bot_stands_in_until_its_player_returns() {
    let mut table = started(Kind::Castaway);
    assert!(table.bot_command().is_none());
    table.ask_among(&[BO], BO, hand(0, None)).unwrap();
    assert!(table.bot_moves().is_some());
    table.ask(ANN, hand(0, Some(ANN))).unwrap();
    assert_eq!(table.players()[0], Player::Person(ANN));
}

#[test]
fn without_the_host_the_others_start_and_the_first_of_them_is_in_charge() {
    let mut table = lobby(Kind::Leftovers);
    assert_eq!(table.refusal(BO, Command::Lock(true)), Refusal::HostOnly);
    assert_eq!(
        table.ask_among(&[BO, CY], CY, Command::Lock(true)).err(),
        Some(Refusal::HostOnly)
    );
    table.ask_among(&[BO, CY], BO, Command::Lock(true)).unwrap();
    table.ask_among(&[BO, CY], CY, Command::Start).unwrap();
    assert_eq!(table.refusal(DI, join("Di")), Refusal::Locked);
}

#[test]
fn someone_removed_loses_their_seat_or_in_mid_game_leaves_it_empty() {
    let mut table = lobby(Kind::Leftovers);
    table.ask(ANN, Command::Remove(BO)).unwrap();
    assert_eq!(table.roster.names(), ["Ann", "Cy"]);

    let mut table = started(Kind::Leftovers);
    table.ask(ANN, Command::Remove(BO)).unwrap();
    assert_eq!(table.players()[1], Player::Nobody);
    assert_eq!(
        table.refusal(BO, Command::Say("Hey".into())),
        Refusal::NotJoined
    );
    table.ask(DI, join("Di")).unwrap();
    table.ask(DI, hand(1, Some(DI))).unwrap();
}

#[test]
fn chat_has_a_limit_that_is_named() {
    let refusal = lobby(Kind::Leftovers).refusal(BO, Command::Say("é".repeat(MAX_CHAT + 1)));
    assert_eq!(
        refusal.to_string(),
        "That message has 501 characters, and the limit is 500."
    );
}

#[test]
fn a_rename_follows_its_seat_when_a_friend_has_moved_it() {
    let mut table = lobby(Kind::Leftovers);
    let rename = Command::RenameSeat {
        seat: Seat(0),
        name: "Zed".into(),
        was: Some("Ann".into()),
    };
    table
        .ask(
            BO,
            Command::MoveSeat {
                seat: Seat(1),
                to: Seat(0),
            },
        )
        .unwrap();
    table.ask(ANN, rename.clone()).unwrap();
    assert_eq!(table.roster.names(), ["Bo", "Zed", "Cy"]);
    assert_eq!(table.refusal(ANN, rename), Refusal::SeatGone("Ann".into()));
}

/// Two bots and four people's seats, from a set-up page.
fn brought_along() -> Table {
    let seats = ["Bot", "One", "Two", "Three", "Four", "Bot2"];
    let seats = seats.map(|name| (name.to_owned(), name.starts_with("Bot")));
    Table::with_seats(
        Kind::Castaway.default_setting(),
        &seats,
        Seeded::from_number(1),
    )
    .unwrap()
}

#[test]
fn those_who_join_take_over_the_seats_that_came_along_and_the_first_is_the_hosts() {
    let mut table = brought_along();
    table.ask(BO, join("Bo")).unwrap();
    table.ask(ANN, join("Ann")).unwrap();
    table.ask(CY, join("four")).unwrap();
    assert_eq!(
        table.roster.names(),
        ["Bot", "Ann", "Bo", "Three", "four", "Bot2"]
    );
    assert_eq!(
        table.players()[1..5],
        [ANN, BO, ANN, CY].map(Player::Person)
    );
    assert_eq!(
        table.refusal(DI, join("Bot")),
        Refusal::NameTaken("Bot".into())
    );
}

#[test]
fn a_seat_that_nobody_took_over_is_the_hosts_once_the_game_starts() {
    let mut table = brought_along();
    table.ask(ANN, join("Ann")).unwrap();
    table.ask(ANN, Command::Start).unwrap();
    assert_eq!(table.roster.spare_seats(BO).count(), 0);
    assert_eq!(table.players()[1..5], [Player::Person(ANN); 4]);
}

#[test]
fn a_watcher_who_is_given_a_seat_keeps_every_word_of_their_name() {
    let mut table = lobby(Kind::Leftovers);
    let name = "María José".to_owned();
    table.ask(DI, Command::Join { name, watch: true }).unwrap();
    table.ask(ANN, Command::Seat(DI)).unwrap();
    assert_eq!(table.roster.names()[3], "María José");
}
