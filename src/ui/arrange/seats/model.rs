//! What each row of the list shows, and which row is which as seats move and are renamed.

use crate::{
    rules::seat::Seat,
    table::{MemberId, Place, Player, Roster},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ListedSeat {
    /// Stays with its player, where `seat` and `name` may change.
    pub key: u32,
    pub seat: Seat,
    pub name: String,
    pub note: Option<Note>,
    /// Whether it may be renamed and removed from here.
    pub may_change: bool,
    pub may_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    You,
    Here,
    Away,
    Bot,
}

/// Who is looking at the list.
pub struct Viewer<'a> {
    pub you: Option<MemberId>,
    pub present: &'a [MemberId],
    pub in_room: bool,
}

pub fn list_seats(roster: &Roster, viewer: &Viewer, before: &[ListedSeat]) -> Vec<ListedSeat> {
    let you = viewer.you.filter(|you| roster.may_arrange(*you));
    let seats = Seat::all(roster.seats.len()).zip(&roster.seats);
    let row = |((seat, place), key): ((Seat, &Place), u32)| ListedSeat {
        key,
        seat,
        name: place.name.clone(),
        note: match place.player {
            Player::Person(_) if !viewer.in_room => None,
            Player::Person(member) if Some(member) == viewer.you => Some(Note::You),
            Player::Person(member) if viewer.present.contains(&member) => Some(Note::Here),
            Player::Person(_) | Player::Nobody => Some(Note::Away),
            Player::Bot | Player::StandIn(_) => Some(Note::Bot),
        },
        may_change: you.is_some_and(|you| roster.may_change(you, viewer.present, seat).is_ok()),
        may_move: you.is_some(),
    };
    seats.zip(keys(&roster.names(), before)).map(row).collect()
}

/// No two seats share a name, so a name keeps its key. A new name that stands where a vanished
/// one stood is a renaming.
fn keys(names: &[String], before: &[ListedSeat]) -> Vec<u32> {
    let mut newest = before.iter().map(|row| row.key).max().unwrap_or(0);
    let key = |(at, name): (usize, &String)| {
        let same = before.iter().find(|row| row.name == *name);
        let renamed = before.get(at).filter(|row| !names.contains(&row.name));
        same.or(renamed).map(|row| row.key).unwrap_or_else(|| {
            newest += 1;
            newest
        })
    };
    names.iter().enumerate().map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{ANN, BO, roster};

    const AS_BO: Viewer = Viewer {
        you: Some(BO),
        present: &[ANN, BO],
        in_room: true,
    };

    fn listed(names: &[&str], before: &[ListedSeat]) -> Vec<ListedSeat> {
        let seats: Vec<_> = names.iter().map(|name| (*name, Player::Bot)).collect();
        list_seats(&roster(&seats), &AS_BO, before)
    }

    #[test]
    fn a_row_keeps_its_key_when_it_moves_or_is_renamed() {
        let first = listed(&["Ann", "Bo", "Cy"], &[]);
        let keys =
            |names| -> Vec<u32> { listed(names, &first).iter().map(|row| row.key).collect() };
        assert_eq!(keys(&["Bo", "Ann", "Cy"]), [2, 1, 3]);
        assert_eq!(keys(&["Ann", "Bob", "Cy"]), [1, 2, 3]);
        assert_eq!(keys(&["Ann", "Cy"]), [1, 3]);
        assert_eq!(keys(&["Ann", "Bo", "Cy", "Di"]), [1, 2, 3, 4]);
    }

    #[test]
    fn a_guest_changes_their_own_seat_and_the_bots_but_not_a_friends() {
        let seats = [
            ("Ann", Player::Person(ANN)),
            ("Bo", Player::Person(BO)),
            ("Cy", Player::Bot),
        ];
        let rows = list_seats(&roster(&seats), &AS_BO, &[]);
        let seen: Vec<_> = rows
            .iter()
            .map(|row| (row.note.unwrap(), row.may_change))
            .collect();
        assert_eq!(
            seen,
            [(Note::Here, false), (Note::You, true), (Note::Bot, true)]
        );
    }
}
