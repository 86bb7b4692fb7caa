//! The host's controls, and undoing.

use super::*;

fn hand(seat: u8, to: Option<MemberId>) -> Command {
    Command::Hand {
        seat: Seat(seat),
        to,
    }
}

fn add_seat(bot: bool) -> Command {
    Command::AddSeat {
        name: "Eep".into(),
        bot,
    }
}

fn watch(name: &str) -> Command {
    Command::Join {
        name: name.into(),
        watch: true,
    }
}

#[test]
fn a_game_ended_early_goes_back_to_the_lobby_with_the_same_seats() {
    let mut table = started(Kind::Leftovers);
    table.ask(DI, watch("Di")).unwrap();
    assert_eq!(table.refusal(DI, Command::End), Refusal::OnlyWatching);
    let entry = table.ask(BO, Command::End).unwrap();
    assert!(entry.events == [Event::Notice(Notice::Ended { name: "Bo".into() })]);
    assert!(table.view().game.is_none() && table.began == entry.version - 1);
    assert_eq!(table.roster.names(), ["Ann", "Bo", "Cy"]);
    assert_eq!(table.refusal(BO, Command::End), Refusal::NotStarted);
}

#[test]
fn a_host_can_keep_the_arranging_to_themselves_even_while_away() {
    let mut table = lobby(Kind::Leftovers);
    let without_ann = &[BO, CY, DI];
    assert_eq!(
        table
            .ask_among(without_ann, BO, Command::HostOnly(true))
            .err(),
        Some(Refusal::HostOnly)
    );
    table.ask(ANN, Command::HostOnly(true)).unwrap();
    table.ask(DI, join("Di")).unwrap();
    assert!(!table.roster.is_seated(DI));
    for command in [
        Command::Start,
        Command::Choose(Kind::Castaway.default_setting()),
        Command::Seat(DI),
        Command::RemoveSeat(Seat(1)),
        Command::Lock(true),
        Command::Chat(false),
        add_seat(false),
        hand(0, Some(BO)),
        hand(1, Some(DI)),
    ] {
        assert_eq!(
            table.ask_among(without_ann, BO, command).err(),
            Some(Refusal::HostOnly)
        );
    }
    table.ask(BO, hand(1, None)).unwrap();
    table.ask(BO, hand(1, Some(BO))).unwrap();
    table.ask(ANN, Command::Seat(DI)).unwrap();
    assert_eq!(table.roster.names(), ["Ann", "Bo", "Cy", "Di"]);
}

#[test]
fn the_host_names_the_room_stops_the_chat_and_passes_the_role_on() {
    let mut table = lobby(Kind::Castaway);
    assert_eq!(
        table.refusal(ANN, Command::NameRoom("x".repeat(41))),
        Refusal::BadRoomName
    );
    table
        .ask(ANN, Command::NameRoom(" Class 4B ".into()))
        .unwrap();
    assert_eq!(table.roster.name, "Class 4B");
    table.ask(ANN, Command::Chat(false)).unwrap();
    assert_eq!(
        table.refusal(BO, Command::Say("Hi".into())),
        Refusal::ChatOff
    );
    table.ask(ANN, Command::PassHost(CY)).unwrap();
    assert_eq!(table.refusal(ANN, Command::Chat(true)), Refusal::HostOnly);
    table.ask(CY, Command::Remove(ANN)).unwrap();
    assert_eq!(table.roster.names(), ["Bo", "Cy"]);
}

#[test]
fn someone_removed_sits_again_only_when_a_player_seats_them() {
    let mut table = lobby(Kind::Castaway);
    table.ask(ANN, Command::Remove(BO)).unwrap();
    table.ask(BO, join("Bo")).unwrap();
    assert_eq!(table.refusal(BO, add_seat(false)), Refusal::NeedsConsent);
    assert_eq!(table.roster.newcomer, DI);
    table.ask(CY, Command::Seat(BO)).unwrap();
    table.ask(BO, Command::Start).unwrap();

    table.ask(ANN, Command::Remove(BO)).unwrap();
    table.ask(BO, join("Bo")).unwrap();
    table.ask(DI, join("Di")).unwrap();
    assert_eq!(table.refusal(BO, hand(2, Some(BO))), Refusal::NeedsConsent);
    assert_eq!(table.refusal(DI, hand(2, Some(BO))), Refusal::OnlyWatching);
    table.ask(CY, hand(2, Some(BO))).unwrap();
}

#[test]
fn a_watcher_may_sit_down_but_not_add_bots() {
    let mut table = lobby(Kind::Castaway);
    table.ask(DI, watch("Di")).unwrap();
    assert_eq!(table.refusal(DI, add_seat(true)), Refusal::OnlyWatching);
    table.ask(DI, add_seat(false)).unwrap();
}

#[test]
fn a_seat_given_away_can_be_taken_back_until_it_is_played() {
    let mut table = started(Kind::Leftovers);
    table.ask(ANN, hand(0, Some(BO))).unwrap();
    table.ask(ANN, hand(0, Some(ANN))).unwrap();
    table.ask(ANN, hand(0, Some(BO))).unwrap();
    table.ask(BO, play(0, leftovers::Action::Roll(1))).unwrap();
    assert_eq!(
        table.refusal(ANN, hand(0, Some(ANN))),
        Refusal::StillHere("Bo".into())
    );
}

#[test]
fn a_removed_seat_is_put_back_as_it_was_by_whoever_removed_it() {
    let mut table = lobby(Kind::Leftovers);
    table.roster.seats[1].keeps = vec!["rope".into()];
    let before = table.roster.clone();
    table.ask(ANN, Command::RemoveSeat(Seat(1))).unwrap();
    assert_eq!(
        table.refusal(BO, Command::PutBack("Bo".into())),
        Refusal::NothingToPutBack
    );
    table.ask(ANN, Command::PutBack("Bo".into())).unwrap();
    assert!(table.roster == before);
}

#[test]
fn names_follow_a_renaming_and_a_hand_over() {
    let mut table = lobby(Kind::Castaway);
    let rename = Command::RenameSeat {
        seat: Seat(1),
        name: "Bob".into(),
        was: None,
    };
    table.ask(BO, rename).unwrap();
    let line = table.ask(BO, Command::Say("Hi".into())).unwrap();
    assert_eq!(line.said(), Some(("Bob", "Hi")));
    table.ask(DI, watch("Di")).unwrap();
    table.ask(CY, hand(2, Some(DI))).unwrap();
    assert_eq!(table.roster.names(), ["Ann", "Bob", "Di"]);
    table.ask(ANN, Command::Start).unwrap();
    table.ask(DI, hand(2, Some(CY))).unwrap();
    let player = |seat| {
        table
            .roster
            .other_player(Seat(seat))
            .map(|member| member.id)
    };
    assert_eq!([player(1), player(2)], [None, Some(CY)]);
}

#[test]
fn only_a_bot_that_its_player_asked_for_is_marked_to_stay() {
    let mut table = started(Kind::Castaway);
    table.ask(BO, hand(1, None)).unwrap();
    table.ask_among(&[ANN], ANN, hand(1, None)).unwrap();
    table.ask_among(&[ANN], ANN, hand(2, None)).unwrap();
    let asked: Vec<bool> = table
        .roster
        .seats
        .iter()
        .map(|place| place.bot_asked_for)
        .collect();
    assert_eq!(asked, [false, true, false]);
}

#[test]
fn heirs_do_not_follow_their_players_into_castaway() {
    let mut table = lobby(Kind::Leftovers);
    table.roster.name_heirs();
    table.roster.name_heirs();
    table
        .ask(ANN, Command::Choose(Kind::Leftovers.default_setting()))
        .unwrap();
    assert_eq!(table.roster.names()[0], "Ann-III");
    table
        .ask(ANN, Command::Choose(Kind::Castaway.default_setting()))
        .unwrap();
    assert_eq!(table.roster.names(), ["Ann", "Bo", "Cy"]);
}

#[test]
fn a_removed_players_seat_goes_with_the_game() {
    let mut table = started(Kind::Castaway);
    table.ask(ANN, Command::Remove(CY)).unwrap();
    assert_eq!(table.players()[2], Player::Nobody);
    table.ask(ANN, Command::End).unwrap();
    assert_eq!(table.roster.names(), ["Ann", "Bo"]);
}

#[test]
fn a_rematch_with_too_few_left_goes_to_the_lobby() {
    for (kind, in_lobby) in [(Kind::Leftovers, false), (Kind::Castaway, true)] {
        let mut table = bot_game(kind, 1, 9999).table;
        table.roster.seats[1].player = Player::Nobody;
        table.ask(ANN, Command::Again(Next::Rematch)).unwrap();
        assert_eq!(
            (table.roster.seats.len(), table.is_in_lobby()),
            (2, in_lobby)
        );
    }
}

#[test]
fn swapping_the_game_and_back_brings_back_its_choices() {
    let mut table = lobby(Kind::Leftovers);
    let spanish = leftovers::StoryLanguage::find("es").unwrap();
    let chosen = leftovers::Setting {
        strict: true,
        ..leftovers::Setting::default().told_in(spanish)
    };
    let chosen = Setting::Leftovers(chosen.into());
    table.ask(ANN, Command::Choose(chosen.clone())).unwrap();
    for kind in [Kind::Castaway, Kind::Castaway, Kind::Leftovers] {
        table
            .ask(BO, Command::Swap(kind.default_setting()))
            .unwrap();
        assert_eq!(table.view().setting.kind(), kind);
    }
    assert_eq!(table.view().setting, chosen);
}
