//! What the addresses hold of the server at one moment: connections, bytes in flight, and open rooms.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
};

use axum::body::Bytes;

use super::limits::{household, within};
use crate::{table::wire::Failure, wording::t};

/// A body this small is never counted, so that no flood of large ones can hold up a move.
const SMALL: usize = 16 * 1024;
const MB: usize = 1024 * 1024;

pub struct Quota {
    in_all: usize,
    for_one: usize,
    counted: Counting,
    /// Amounts up to this are not counted.
    free: usize,
    held: Mutex<Held>,
}

pub enum Counting {
    Connections,
    Requests,
    Replies,
    Rooms,
}

#[derive(Default)]
struct Held {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Part of a quota, given back when it is dropped.
pub struct Share {
    quota: Arc<Quota>,
    address: IpAddr,
    amount: usize,
}

impl Quota {
    pub fn of_connections(for_one: usize) -> Arc<Self> {
        Arc::new(Self {
            in_all: usize::MAX,
            for_one,
            counted: Counting::Connections,
            free: 0,
            held: Mutex::default(),
        })
    }

    pub fn of_open_rooms(megabytes_for_one: u32) -> Arc<Self> {
        Arc::new(Self {
            in_all: usize::MAX,
            for_one: (megabytes_for_one as usize).saturating_mul(MB),
            counted: Counting::Rooms,
            free: 0,
            held: Mutex::default(),
        })
    }

    pub fn of_megabytes(in_all: u16, counted: Counting) -> Arc<Self> {
        Arc::new(Self {
            in_all: usize::from(in_all) * MB,
            for_one: usize::from(in_all / 3) * MB,
            counted,
            free: SMALL,
            held: Mutex::default(),
        })
    }

    pub fn take(self: &Arc<Self>, from: IpAddr, amount: usize) -> Result<Option<Share>, Failure> {
        if amount <= self.free {
            return Ok(None);
        }
        let address = household(from);
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let theirs = held.by_address.get(&address).unwrap_or(&0) + amount;
        within(theirs <= self.for_one, || {
            self.refusal("address", self.for_one)
        })?;
        within(held.total + amount <= self.in_all, || {
            self.refusal("server", self.in_all)
        })?;
        held.total += amount;
        held.by_address.insert(address, theirs);
        Ok(Some(Share {
            quota: self.clone(),
            address,
            amount,
        }))
    }

    fn refusal(&self, whose: &str, limit: usize) -> String {
        match self.counted {
            Counting::Connections => t!("failure-limit-connections", limit),
            Counting::Rooms => t!("failure-limit-open-rooms", limit = limit / MB),
            Counting::Requests => t!("failure-limit-receiving", limit = limit / MB, whose),
            Counting::Replies => t!("failure-limit-sending", limit = limit / MB, whose),
        }
    }

    /// The same bytes, counted until the last of them has been written and dropped.
    pub fn count(self: &Arc<Self>, from: IpAddr, bytes: Bytes) -> Result<Bytes, Failure> {
        Ok(match self.take(from, bytes.len())? {
            Some(share) => Bytes::from_owner(Counted {
                bytes,
                _share: share,
            }),
            None => bytes,
        })
    }
}

struct Counted {
    bytes: Bytes,
    _share: Share,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut held = self
            .quota
            .held
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        held.total -= self.amount;
        let theirs = held.by_address.remove(&self.address).unwrap_or(0);
        if theirs > self.amount {
            held.by_address.insert(self.address, theirs - self.amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_gets_a_third_and_small_bodies_always_pass() {
        let quota = Quota::of_megabytes(12, Counting::Requests);
        let from = |last| IpAddr::from([192, 0, 2, last]);
        let refusal = |last| quota.take(from(last), MB).err().unwrap().message;
        let first = quota.count(from(1), vec![0; 4 * MB].into()).unwrap();
        assert!(refusal(1).contains("4 MB of requests being received for one address"));
        let _others = [2, 3].map(|last| quota.take(from(last), 4 * MB).unwrap());
        assert!(refusal(4).contains("12 MB of requests being received has"));
        assert!(quota.take(from(1), SMALL).is_ok());
        drop(first);
        assert!(quota.take(from(1), 4 * MB).is_ok());
    }
}
