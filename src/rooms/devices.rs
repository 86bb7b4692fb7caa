//! Moving a member to another device, by a private link that works once.

use std::{net::IpAddr, sync::Arc};

use super::{
    Key, Room, Viewer,
    limits::{Charge, Priority, Storing},
    orders::to_the_end,
    record::Record,
};
use crate::{
    store,
    table::{
        MemberId, Refusal,
        wire::{Failure, Fault, LINK_MINUTES, Reply},
    },
    wording::t,
};

impl Room {
    /// Lets whoever shows `link` in the next few minutes take the place of the holder of `own`.
    pub async fn make_link(
        self: Arc<Self>,
        from: IpAddr,
        own: Key,
        link: Key,
    ) -> Result<(), Failure> {
        to_the_end(async move {
            let mut state = self.hold().await?;
            loop {
                let mut record = state.record.clone();
                let member = record.member(Some(own)).ok_or(Refusal::NotJoined)?;
                record.add_link(member, link, store::now() + i64::from(LINK_MINUTES) * 60);
                let (entry, charge) = (record.table.note_nothing(), charge(&record, member, from));
                if self
                    .commit(&mut state, record, String::new(), entry, charge)
                    .await?
                    .is_some()
                {
                    return Ok(());
                }
            }
        })
        .await
    }

    /// Gives a member's seats to the holder of `new`. `old` is their link or their own key.
    pub async fn change_device(
        self: Arc<Self>,
        from: IpAddr,
        old: Key,
        new: Key,
    ) -> Result<Reply, Failure> {
        to_the_end(async move {
            let mut state = self.hold().await?;
            self.refresh(&mut state).await?;
            loop {
                let mut record = state.record.clone();
                let holder = record.member(Some(new));
                let member = match record.spend(old, store::now()) {
                    Some(member) if Some(member) != holder => member,
                    // Opened on the device that made it, or sent again.
                    Some(_) => break,
                    None if holder.is_some() && (old == new || record.has_moved_by(old, new)) => {
                        break;
                    }
                    None => return Err(Fault::Forbidden.saying(t!("failure-link-used"))),
                };
                if holder.is_some_and(|other| record.table.roster().has_a_say(other)) {
                    return Err(Fault::Refused.saying(t!("failure-already-seated")));
                }
                let (entry, charge) = (
                    record.table.note_new_device(member),
                    charge(&record, member, from),
                );
                record.move_seat(member, old, new);
                self.commit(&mut state, record, String::new(), entry, charge)
                    .await?;
            }
            self.reply(&state, Viewer::holding(new), None).await
        })
        .await
    }
}

fn charge(record: &Record, member: MemberId, from: IpAddr) -> Charge {
    let (need, storing) = match record.table.roster().has_a_say(member) {
        true => (Priority::Play, Storing::Play),
        false => (Priority::Onlooker, Storing::Chat),
    };
    Charge {
        address: Some(from),
        need,
        storing,
    }
}
