//! Time, background work and chance.

use std::pin::pin;

use futures_util::future::{Either, LocalBoxFuture, select};

use crate::rules::{chance::Seeded, daily::Day};

pub type Task<T> = LocalBoxFuture<'static, T>;

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// How many seconds this device's time zone was ahead of UTC, at so many seconds since 1970.
    fn utc_offset(&self, at: u32) -> i32;
    fn sleep(&self, ms: u32) -> Task<()>;
    fn start(&self, work: Task<()>);
    fn entropy(&self) -> [u8; 32];
}

impl dyn Clock {
    pub fn now_in_seconds(&self) -> u32 {
        (self.now() / 1000) as u32
    }

    /// The date on this device at so many seconds since 1970.
    pub fn day_at(&self, seconds: u32) -> Day {
        let local = i64::from(seconds) + i64::from(self.utc_offset(seconds));
        let moment = time::UtcDateTime::from_unix_timestamp(local).ok();
        let day = moment.and_then(|it| Day::new(it.year(), it.month().into(), it.day()));
        day.unwrap_or(Day::FIRST)
    }

    pub fn today(&self) -> Day {
        self.day_at(self.now_in_seconds())
    }

    pub fn spawn(&self, work: impl Future<Output = ()> + 'static) {
        self.start(Box::pin(work));
    }

    /// None if `work` takes longer than `ms`, in which case it is dropped.
    pub async fn within<T>(&self, ms: u32, work: impl Future<Output = T>) -> Option<T> {
        match select(pin!(work), self.sleep(ms)).await {
            Either::Left((done, _)) => Some(done),
            Either::Right(_) => None,
        }
    }

    pub fn fresh_chance(&self) -> Seeded {
        Seeded::new(self.entropy())
    }

    pub fn random_number(&self) -> u64 {
        let bytes = self.entropy();
        u64::from_le_bytes(std::array::from_fn(|at| bytes[at]))
    }

    /// Up to 32 random letters and digits, of five bits each.
    pub fn random_id(&self, length: usize) -> String {
        let symbols = self.entropy().into_iter().take(length);
        symbols
            .filter_map(|byte| char::from_digit(u32::from(byte % 32), 32))
            .collect()
    }
}
