//! Who is at the table: members (one for each device) and the seats that they hold.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{
    Damage, ensure,
    leftovers::{NAMES, check_name, is_storable, same_word},
    seat::{SEATS, Seat},
};

/// The most people in one room, players and watchers together.
pub const MAX_MEMBERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    /// Empty for a host who has not joined yet.
    pub name: String,
}

/// A seat's name and who plays it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub name: String,
    pub player: Player,
    /// It came from the set-up page, and the host holds it only until someone joins.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spare: bool,
    /// The pink words that its character brings to a game of The Leftovers (rule 29).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keeps: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(MemberId),
    Bot,
    /// A bot keeps the seat warm until this member returns.
    StandIn(MemberId),
    /// Its player was removed in mid-game.
    Nobody,
}

impl Player {
    pub fn of(member: MemberId, bot: bool) -> Self {
        if bot { Self::Bot } else { Self::Person(member) }
    }

    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot | Self::StandIn(_))
    }

    /// The member to whom the seat belongs.
    pub fn owner(self) -> Option<MemberId> {
        match self {
            Self::Person(member) | Self::StandIn(member) => Some(member),
            Self::Bot | Self::Nobody => None,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// In order of arrival.
    pub members: Vec<Member>,
    /// In playing order.
    pub seats: Vec<Place>,
    pub locked: bool,
    /// The id that the next to join will get. Ids are never reused.
    pub newcomer: MemberId,
}

impl Roster {
    /// Whoever made the table.
    pub const HOST: MemberId = MemberId(0);

    pub(super) fn new() -> Self {
        let host = Member {
            id: Self::HOST,
            name: String::new(),
        };
        Self {
            members: vec![host],
            seats: Vec::new(),
            locked: false,
            newcomer: MemberId(1),
        }
    }

    /// The same seats with the host alone holding every person's.
    pub(super) fn gathered(&self) -> Self {
        let mut roster = Self::new();
        roster.seats.clone_from(&self.seats);
        for place in &mut roster.seats {
            place.player = Player::of(Self::HOST, place.player == Player::Bot);
        }
        roster
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// Empty for a host who has not joined yet.
    pub(super) fn member_name(&self, id: MemberId) -> String {
        let name = self.member(id).map(|member| member.name.clone());
        name.unwrap_or_default()
    }

    pub fn place(&self, seat: Seat) -> Result<&Place, Refusal> {
        self.seats.get(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    pub(super) fn seat_called(&self, name: &str) -> Result<Seat, Refusal> {
        let mut seats = Seat::all(self.seats.len());
        let seat = seats.find(|seat| self.seats[seat.index()].name == name);
        seat.ok_or_else(|| Refusal::SeatGone(name.to_owned()))
    }

    pub fn names(&self) -> Vec<String> {
        self.seats.iter().map(|place| place.name.clone()).collect()
    }

    pub fn seats_where(&self, wanted: impl Fn(Player) -> bool) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(move |seat| wanted(self.seats[seat.index()].player))
    }

    pub fn is_seated(&self, id: MemberId) -> bool {
        self.seats
            .iter()
            .any(|place| place.player.owner() == Some(id))
    }

    /// Players and the host run the table; watchers only talk.
    pub fn has_a_say(&self, id: MemberId) -> bool {
        id == Self::HOST || self.is_seated(id)
    }

    /// The host or, while the host is away, the first player to have arrived who is still here.
    pub fn in_charge(&self, present: &[MemberId]) -> Option<MemberId> {
        let mut arrivals = self.members.iter().map(|member| member.id);
        arrivals.find(|id| present.contains(id) && self.has_a_say(*id))
    }

    /// A character's name that no seat has.
    pub fn spare_name(&self) -> &'static str {
        spare_name(&self.names())
    }

    /// The name as it will be kept, if a seat other than `own` does not have it already.
    pub(super) fn unused_name(&self, name: &str, own: Option<Seat>) -> Result<String, Refusal> {
        let name = check_name(name).map_err(Refusal::Leftovers)?;
        let mut others = Seat::all(self.seats.len()).filter(|seat| Some(*seat) != own);
        if others.any(|seat| same_word(&self.seats[seat.index()].name, &name)) {
            return Err(Refusal::NameTaken(name));
        }
        Ok(name)
    }

    pub(super) fn is_full(&self) -> bool {
        self.seats.len() >= *SEATS.end()
    }

    pub(super) fn add_seat(&mut self, name: &str, player: Player) -> Result<(), Refusal> {
        if self.is_full() {
            return Err(Refusal::NoSeatLeft);
        }
        let name = self.unused_name(name, None)?;
        self.seats.push(Place {
            name,
            player,
            spare: false,
            keeps: Vec::new(),
        });
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<(), Damage> {
        let sized = self.seats.len() <= *SEATS.end() && self.members.len() <= MAX_MEMBERS;
        ensure(sized, Damage::Crowded)?;
        ensure(self.member(Self::HOST).is_some(), Damage::NoHost)?;
        for (seat, place) in Seat::all(self.seats.len()).zip(&self.seats) {
            let mut words = [&place.name].into_iter().chain(&place.keeps);
            let is_first = self.seat_called(&place.name) == Ok(seat);
            ensure(
                is_first && words.all(|word| is_storable(word)),
                Damage::Name,
            )?;
            let known = place
                .player
                .owner()
                .is_none_or(|id| self.member(id).is_some());
            ensure(known, Damage::OwnerlessSeat)?;
        }
        Ok(())
    }
}

/// The first offered name that is not among `taken`.
pub fn spare_name(taken: &[String]) -> &'static str {
    let mut offered = NAMES.iter().copied();
    let spare = offered.find(|name| !taken.iter().any(|used| same_word(used, name)));
    spare.unwrap_or_default()
}
