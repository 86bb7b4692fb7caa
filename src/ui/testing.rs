//! A table for the render models' tests to look at.

use crate::table::{Member, MemberId, Place, Player, Roster};

pub const ANN: MemberId = Roster::HOST;
pub const BO: MemberId = MemberId(1);

/// Ann's room, which Bo has joined, with these seats.
pub fn roster(seats: &[(&str, Player)]) -> Roster {
    let member = |(id, name): (MemberId, &str)| Member {
        id,
        name: name.to_owned(),
    };
    let place = |(name, player): &(&str, Player)| Place::new((*name).to_owned(), *player);
    Roster {
        members: [(ANN, "Ann"), (BO, "Bo")].map(member).into(),
        seats: seats.iter().map(place).collect(),
        newcomer: MemberId(2),
        ..Roster::new()
    }
}
