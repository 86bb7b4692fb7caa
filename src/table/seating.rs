//! Coming and going: joining, handing seats over, locking and removing.
//! Each change returns what the table is told.

use super::{Member, MemberId, Notice, Player, Refusal, Roster, roster::MAX_MEMBERS};
use crate::rules::{
    leftovers::{check_name, same_word},
    seat::Seat,
};

impl Roster {
    pub(super) fn join(&mut self, id: MemberId, name: &str, sit: bool) -> Result<Notice, Refusal> {
        match self.member(id) {
            Some(member) if !member.name.is_empty() => return Err(Refusal::AlreadyJoined),
            None if self.locked => return Err(Refusal::Locked),
            None if self.members.len() >= MAX_MEMBERS => return Err(Refusal::RoomFull),
            _ => {}
        }
        let name = check_name(name).map_err(Refusal::Leftovers)?;
        let sit = sit && self.sit_down(id, &name)?;
        let notice = match sit {
            true => Notice::SatDown { name: name.clone() },
            false => Notice::Arrived { name: name.clone() },
        };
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
                Err(Refusal::StillHere(self.member_name(owner)))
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
    ) -> Result<Notice, Refusal> {
        self.may_hand(by, present, seat)?;
        let place = self.place(seat)?;
        let (player, notice) = match to {
            Some(to) if self.member(to).is_none() => return Err(Refusal::NoSuchMember),
            Some(to) if place.player == Player::StandIn(to) => (
                Player::Person(to),
                Notice::Returned {
                    seat: place.name.clone(),
                },
            ),
            Some(to) => {
                let notice = Notice::TookSeat {
                    name: self.member_name(to),
                    seat: place.name.clone(),
                };
                (Player::Person(to), notice)
            }
            None => {
                let bot = place.player.owner().map_or(Player::Bot, Player::StandIn);
                (
                    bot,
                    Notice::BotTookSeat {
                        seat: place.name.clone(),
                    },
                )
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
    ) -> Result<Notice, Refusal> {
        self.check_in_charge(by, present)?;
        self.locked = locked;
        let name = self.member_name(by);
        Ok(if locked {
            Notice::Locked { name }
        } else {
            Notice::Unlocked { name }
        })
    }

    pub(super) fn remove(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        gone: MemberId,
        in_lobby: bool,
    ) -> Result<Notice, Refusal> {
        self.check_in_charge(by, present)?;
        self.member(gone).ok_or(Refusal::NoSuchMember)?;
        if gone == Self::HOST {
            return Err(Refusal::HostStays);
        }
        let notice = Notice::Removed {
            name: self.member_name(gone),
            by: self.member_name(by),
        };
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
