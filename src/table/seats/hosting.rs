//! What is the host's to do: locking, removing, naming the room and setting its rules.

use crate::table::{
    MemberId, Notice, Player, Refusal, Roster,
    seats::roster::{MAX_REMOVED, MAX_ROOM_NAME},
};

impl Roster {
    pub(in crate::table) fn check_in_charge(
        &self,
        by: MemberId,
        present: &[MemberId],
    ) -> Result<(), Refusal> {
        let allowed = by == self.host || self.in_charge(present) == Some(by);
        allowed.then_some(()).ok_or(Refusal::HostOnly)
    }

    pub(in crate::table) fn lock(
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

    pub(in crate::table) fn remove(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        gone: MemberId,
        in_lobby: bool,
    ) -> Result<Notice, Refusal> {
        self.check_in_charge(by, present)?;
        self.member(gone).ok_or(Refusal::NoSuchMember)?;
        if gone == self.host {
            return Err(Refusal::HostStays);
        }
        let notice = Notice::Removed {
            name: self.member_name(gone),
            by: self.member_name(by),
        };
        self.members.retain(|member| member.id != gone);
        self.removed.retain(|id| *id != gone);
        self.removed.push(gone);
        self.removed
            .drain(..self.removed.len().saturating_sub(MAX_REMOVED));
        self.set_aside
            .take_if(|aside| aside.place.player.owner() == Some(gone));
        self.seats
            .retain(|place| !in_lobby || place.player.owner() != Some(gone));
        for place in &mut self.seats {
            place.giver.take_if(|giver| *giver == gone);
            if place.player.owner() == Some(gone) {
                place.pass_to(if place.player.is_bot() {
                    Player::Bot
                } else {
                    Player::Nobody
                });
            }
        }
        Ok(notice)
    }

    pub(in crate::table) fn name_room(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        name: &str,
    ) -> Result<Notice, Refusal> {
        self.check_in_charge(by, present)?;
        let name = name.trim();
        if name.chars().count() > MAX_ROOM_NAME || name.contains(char::is_control) {
            return Err(Refusal::BadRoomName);
        }
        name.clone_into(&mut self.name);
        Ok(Notice::NamedRoom {
            name: self.member_name(by),
            room: self.name.clone(),
        })
    }

    pub(in crate::table) fn set_chat(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        on: bool,
    ) -> Result<Notice, Refusal> {
        self.check_in_charge(by, present)?;
        self.chat_off = !on;
        Ok(Notice::SetChat {
            name: self.member_name(by),
            on,
        })
    }

    pub(in crate::table) fn set_host_only(
        &mut self,
        by: MemberId,
        on: bool,
    ) -> Result<Notice, Refusal> {
        self.check_host(by)?;
        self.host_only = on;
        Ok(Notice::SetHostOnly {
            name: self.member_name(by),
            on,
        })
    }

    pub(in crate::table) fn pass_host(
        &mut self,
        by: MemberId,
        to: MemberId,
    ) -> Result<Notice, Refusal> {
        self.check_host(by)?;
        self.member(to).ok_or(Refusal::NoSuchMember)?;
        // Only a host can go without a name.
        if self.member_name(by).is_empty() {
            return Err(Refusal::NotJoined);
        }
        self.host = to;
        self.removed.retain(|id| *id != to);
        Ok(Notice::BecameHost {
            name: self.member_name(to),
        })
    }

    /// For what must not fall to someone who is only standing in.
    fn check_host(&self, by: MemberId) -> Result<(), Refusal> {
        (by == self.host).then_some(()).ok_or(Refusal::HostOnly)
    }
}
