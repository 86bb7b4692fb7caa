//! Coming and going: joining, handing seats over, locking and removing.
//! Each change returns the line that the table is told.

use super::{Member, MemberId, Player, Refusal, Roster, roster::MAX_MEMBERS};
use crate::rules::{
    leftovers::{check_name, same_word},
    seat::Seat,
};

impl Roster {
    pub(super) fn join(&mut self, id: MemberId, name: &str, sit: bool) -> Result<String, Refusal> {
        match self.member(id) {
            Some(member) if !member.name.is_empty() => return Err(Refusal::AlreadyJoined),
            None if self.locked => return Err(Refusal::Locked),
            None if self.members.len() >= MAX_MEMBERS => return Err(Refusal::RoomFull),
            _ => {}
        }
        let name = check_name(name).map_err(Refusal::Leftovers)?;
        let sit = sit && self.sit_down(id, &name)?;
        let notice = format!("{name} {}.", if sit { "sat down" } else { "is here" });
        // Someone who has lost their storage comes back under the same name, and the table must
        // be able to tell which of the two to hand a seat to.
        let namesake = self
            .members
            .iter()
            .any(|member| same_word(&member.name, &name));
        let name = if namesake {
            format!("{name} ({})", id.0 + 1)
        } else {
            name
        };
        match self.members.iter_mut().find(|member| member.id == id) {
            Some(host) => host.name = name,
            None => {
                self.members.push(Member { id, name });
                self.newcomer = MemberId(id.0 + 1);
            }
        }
        Ok(notice)
    }

    /// False if every seat is taken.
    fn sit_down(&mut self, id: MemberId, name: &str) -> Result<bool, Refusal> {
        let namesake = |seat: &Seat| same_word(&self.seats[seat.index()].name, name);
        let seat = (self.spare_seats(id).find(namesake)).or(self.spare_seats(id).next());
        match seat {
            Some(seat) => {
                let name = self.unused_name(name, Some(seat))?;
                let place = &mut self.seats[seat.index()];
                (place.name, place.player, place.spare) = (name, Player::Person(id), false);
            }
            None if self.is_full() => return Ok(false),
            None => self.add_seat(name, Player::Person(id))?,
        }
        Ok(true)
    }

    /// The seats that someone who joins may take over. The first is kept for the host.
    pub fn spare_seats(&self, id: MemberId) -> impl Iterator<Item = Seat> {
        let has_joined = |member: &Member| !member.name.is_empty();
        let kept = id != Self::HOST && !self.member(Self::HOST).is_some_and(has_joined);
        let seats = Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].spare);
        seats.skip(kept.into())
    }

    /// Whether `by` may give this seat to someone else: their own always, an empty one by taking
    /// it, and a bot's or an absent player's if they have a say.
    pub fn may_hand(&self, by: MemberId, present: &[MemberId], seat: Seat) -> Result<(), Refusal> {
        let place = self.place(seat)?;
        match place.player.owner() {
            Some(owner) if owner == by => Ok(()),
            _ if place.player == Player::Nobody => Ok(()),
            _ if !self.has_a_say(by) => Err(Refusal::OnlyWatching),
            Some(owner) if present.contains(&owner) => {
                Err(Refusal::StillHere(self.name_of(owner).to_owned()))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hand(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        seat: Seat,
        to: Option<MemberId>,
    ) -> Result<String, Refusal> {
        self.may_hand(by, present, seat)?;
        let place = self.place(seat)?;
        let (player, notice) = match to {
            Some(to) if self.member(to).is_none() => return Err(Refusal::NoSuchMember),
            Some(to) if place.player == Player::StandIn(to) => {
                (Player::Person(to), format!("{} is back.", place.name))
            }
            Some(to) => {
                let notice = format!("{} now plays {}.", self.name_of(to), place.name);
                (Player::Person(to), notice)
            }
            None => {
                let bot = place.player.owner().map_or(Player::Bot, Player::StandIn);
                (bot, format!("A bot is playing {}.", place.name))
            }
        };
        let place = &mut self.seats[seat.index()];
        (place.player, place.spare) = (player, false);
        Ok(notice)
    }

    pub(super) fn check_in_charge(
        &self,
        by: MemberId,
        present: &[MemberId],
    ) -> Result<(), Refusal> {
        let allowed = by == Self::HOST || self.in_charge(present) == Some(by);
        allowed.then_some(()).ok_or(Refusal::HostOnly)
    }

    pub(super) fn lock(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        locked: bool,
    ) -> Result<String, Refusal> {
        self.check_in_charge(by, present)?;
        self.locked = locked;
        let verb = if locked { "locked" } else { "unlocked" };
        Ok(format!("{} {verb} the room.", self.name_of(by)))
    }

    pub(super) fn remove(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        gone: MemberId,
        in_lobby: bool,
    ) -> Result<String, Refusal> {
        self.check_in_charge(by, present)?;
        self.member(gone).ok_or(Refusal::NoSuchMember)?;
        if gone == Self::HOST {
            return Err(Refusal::HostStays);
        }
        let notice = format!("{} removed {}.", self.name_of(by), self.name_of(gone));
        self.members.retain(|member| member.id != gone);
        self.seats
            .retain(|place| !in_lobby || place.player.owner() != Some(gone));
        for place in &mut self.seats {
            if place.player.owner() == Some(gone) {
                place.player = if place.player.is_bot() {
                    Player::Bot
                } else {
                    Player::Nobody
                };
            }
        }
        Ok(notice)
    }
}
