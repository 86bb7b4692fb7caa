//! Capacity and rate limits, set well above real play.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use super::lock;
use crate::{
    table::{
        Code,
        wire::{Failure, Fault},
    },
    wording::t,
};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Delete a room after this many days without a move
    #[arg(long, env = "STRAGGLERS_KEEP_DAYS", value_name = "DAYS", default_value_t = 90, value_parser = clap::value_parser!(u32).range(1..))]
    pub keep_days: u32,
    /// Most rooms in the database
    #[arg(
        long,
        env = "STRAGGLERS_MAX_ROOMS",
        value_name = "N",
        default_value_t = 100_000
    )]
    pub max_rooms: usize,
    /// Most commands in one room, over all its games; moves may go as far again
    #[arg(
        long,
        env = "STRAGGLERS_MAX_COMMANDS",
        value_name = "N",
        default_value_t = 100_000
    )]
    pub max_commands: u32,
    /// Most open sockets on this server
    #[arg(
        long,
        env = "STRAGGLERS_MAX_SOCKETS",
        value_name = "N",
        default_value_t = 20_000
    )]
    pub max_sockets: usize,
    /// Most connections to one room; its members may go as far again
    #[arg(
        long,
        env = "STRAGGLERS_SOCKETS_PER_ROOM",
        value_name = "N",
        default_value_t = 100
    )]
    pub sockets_per_room: usize,
    /// Most open sockets from one address
    #[arg(
        long,
        env = "STRAGGLERS_SOCKETS_PER_ADDRESS",
        value_name = "N",
        default_value_t = 500
    )]
    pub sockets_per_address: usize,
    /// Most requests a minute from one address, assets aside
    #[arg(
        long,
        env = "STRAGGLERS_REQUESTS_PER_MINUTE",
        value_name = "N",
        default_value_t = 6_000
    )]
    pub requests_per_minute: u32,
    /// Most new rooms a minute from one address
    #[arg(
        long,
        env = "STRAGGLERS_ROOMS_PER_MINUTE",
        value_name = "N",
        default_value_t = 60
    )]
    pub rooms_per_minute: u32,
    /// Most wrong room codes a minute from one address
    #[arg(
        long,
        env = "STRAGGLERS_GUESSES_PER_MINUTE",
        value_name = "N",
        default_value_t = 60
    )]
    pub guesses_per_minute: u32,
    /// Most megabytes a day that one address may store as uploads; as much again of chat, and of
    /// bots' moves in its rooms; and four times as much of play
    #[arg(
        long,
        env = "STRAGGLERS_MB_PER_DAY",
        value_name = "MB",
        default_value_t = 100
    )]
    pub mb_per_day: u32,
    /// Most HTTP connections from one address; not counted behind a proxy
    #[arg(
        long,
        env = "STRAGGLERS_CONNECTIONS_PER_ADDRESS",
        value_name = "N",
        default_value_t = 2_000
    )]
    pub connections_per_address: usize,
    /// Most megabytes of large requests held at once, and of large replies; a third for one address
    #[arg(long, env = "STRAGGLERS_MB_IN_FLIGHT", value_name = "MB", default_value_t = 48, value_parser = clap::value_parser!(u16).range(12..))]
    pub mb_in_flight: u16,
    /// Most megabytes of memory for the rooms that one address has open
    #[arg(long, env = "STRAGGLERS_MB_OPEN_PER_ADDRESS", value_name = "MB", default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..))]
    pub mb_open_per_address: u32,
}

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Sockets and recent polls that one person may have in a room.
const CONNECTIONS_EACH: usize = 16;

/// How much a room needs something. The less, the sooner it is refused, so that nobody can use up
/// what those above them need.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    Onlooker,
    Ordinary,
    Play,
    Order,
}

/// What is being stored. Each has its own allowance, so that a flood of one stops no other.
#[derive(Clone, Copy)]
pub(super) enum Storing {
    Upload,
    Chat,
    Play,
    /// Whatever a room does by itself.
    Bots,
}

/// Who is charged for a commit, and as what. With no address, it is the room's maker.
#[derive(Clone, Copy)]
pub(super) struct Charge {
    pub address: Option<IpAddr>,
    pub need: Priority,
    pub storing: Storing,
}

impl Charge {
    pub const BOT: Self = Self {
        address: None,
        need: Priority::Play,
        storing: Storing::Bots,
    };
    /// For what a room notes by itself, and could play on without.
    pub const UPKEEP: Self = Self {
        need: Priority::Ordinary,
        ..Self::BOT
    };
}

/// So many a minute, all at once if need be. It holds the time at which it will be full again.
#[derive(Clone, Copy)]
pub struct Allowance(Instant);

impl Allowance {
    pub fn full() -> Self {
        Self(Instant::now())
    }

    /// Uses one, if there is one left.
    pub fn take(&mut self, per_minute: u32) -> bool {
        let cost = MINUTE.checked_div(per_minute);
        cost.is_some_and(|cost| self.spend(cost, MINUTE))
    }

    fn spend(&mut self, cost: Duration, period: Duration) -> bool {
        let now = Instant::now();
        let full_at = self.0.max(now) + cost;
        let allowed = full_at <= now + period;
        if allowed {
            self.0 = full_at;
        }
        allowed
    }
}

struct Visitor {
    requests: Allowance,
    rooms: Allowance,
    guesses: Allowance,
    /// By [`Storing`].
    stored: [Allowance; 4],
    sockets: usize,
}

/// Keeps everyone to the limits.
pub struct Guard {
    pub limits: Limits,
    /// Who made each room, and when, for a day. Addresses are never stored.
    makers: Mutex<HashMap<Code, (IpAddr, Instant)>>,
    visitors: Arc<Mutex<HashMap<IpAddr, Visitor>>>,
    sockets: Arc<AtomicUsize>,
}

/// Counts as one open socket until it is dropped.
pub struct SocketPass {
    address: IpAddr,
    visitors: Arc<Mutex<HashMap<IpAddr, Visitor>>>,
    sockets: Arc<AtomicUsize>,
}

impl Guard {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            makers: Mutex::default(),
            visitors: Arc::default(),
            sockets: Arc::default(),
        }
    }

    fn visitor<T>(&self, from: IpAddr, ask: impl FnOnce(&mut Visitor) -> T) -> T {
        ask(lock(&self.visitors)
            .entry(household(from))
            .or_insert_with(|| Visitor {
                requests: Allowance::full(),
                rooms: Allowance::full(),
                guesses: Allowance::full(),
                stored: [Allowance::full(); 4],
                sockets: 0,
            }))
    }

    pub fn request(&self, from: IpAddr) -> Result<(), Failure> {
        let limit = self.limits.requests_per_minute;
        within(
            self.visitor(from, |visitor| visitor.requests.take(limit)),
            || t!("failure-limit-requests", limit),
        )
    }

    pub(super) fn store(
        &self,
        from: IpAddr,
        storing: Storing,
        bytes: usize,
    ) -> Result<(), Failure> {
        let (times, what) = match storing {
            Storing::Upload => (1, "uploads"),
            Storing::Chat => (1, "chat"),
            Storing::Play => (4, "play"),
            Storing::Bots => (1, "play"),
        };
        let limit = self.limits.mb_per_day.saturating_mul(times);
        let share = bytes as f64 / (f64::from(limit) * 1024.0 * 1024.0);
        let spend =
            |visitor: &mut Visitor| visitor.stored[storing as usize].spend(DAY.mul_f64(share), DAY);
        within(share <= 1.0 && self.visitor(from, spend), || {
            t!("failure-limit-stored", limit, what)
        })
    }

    pub(super) fn new_room(&self, from: IpAddr) -> Result<(), Failure> {
        let limit = self.limits.rooms_per_minute;
        within(
            self.visitor(from, |visitor| visitor.rooms.take(limit)),
            || t!("failure-limit-new-rooms", limit),
        )
    }

    pub(super) fn note_maker(&self, code: Code, from: IpAddr) {
        lock(&self.makers).insert(code, (from, Instant::now()));
    }

    pub(super) fn maker(&self, code: Code) -> Option<IpAddr> {
        lock(&self.makers).get(&code).map(|(from, _)| *from)
    }

    /// Only a wrong guess uses up the allowance, but once it is gone a right one is refused too.
    pub(super) fn guess(&self, from: IpAddr, right: bool) -> Result<(), Failure> {
        let limit = self.limits.guesses_per_minute;
        let allowed = self.visitor(from, |visitor| {
            let mut trial = visitor.guesses;
            (if right {
                &mut trial
            } else {
                &mut visitor.guesses
            })
            .take(limit)
        });
        within(allowed, || t!("failure-limit-guesses", limit))
    }

    pub(super) fn another_command(&self, so_far: u32, need: Priority) -> Result<(), Failure> {
        let usual = self.limits.max_commands;
        let limit = match need {
            Priority::Onlooker => usual / 2,
            Priority::Ordinary => usual,
            Priority::Play => usual.saturating_mul(2),
            Priority::Order => usual.saturating_mul(3),
        };
        within(so_far < limit, || t!("failure-limit-commands", limit))
    }

    /// `theirs` of the room's `so_far` connections are this person's. Players are limited only by
    /// their own, so that no crowd can keep one out.
    pub(super) fn another_watcher(
        &self,
        so_far: usize,
        theirs: usize,
        need: Priority,
    ) -> Result<(), Failure> {
        within(theirs < CONNECTIONS_EACH, || {
            t!("failure-limit-own-connections", limit = CONNECTIONS_EACH)
        })?;
        let limit = self.limits.sockets_per_room;
        let allowed = match need {
            Priority::Onlooker => so_far < limit,
            Priority::Ordinary => so_far < limit.saturating_mul(2),
            Priority::Play | Priority::Order => true,
        };
        within(allowed, || t!("failure-limit-watchers", limit))
    }

    pub fn open_socket(&self, from: IpAddr) -> Result<SocketPass, Failure> {
        let Limits {
            max_sockets,
            sockets_per_address,
            ..
        } = self.limits;
        self.visitor(from, |visitor| {
            within(self.sockets() < max_sockets, || {
                t!("failure-limit-sockets", limit = max_sockets)
            })?;
            within(visitor.sockets < sockets_per_address, || {
                t!("failure-limit-own-sockets", limit = sockets_per_address)
            })?;
            visitor.sockets += 1;
            self.sockets.fetch_add(1, Relaxed);
            Ok(SocketPass {
                address: household(from),
                visitors: self.visitors.clone(),
                sockets: self.sockets.clone(),
            })
        })
    }

    pub fn sockets(&self) -> usize {
        self.sockets.load(Relaxed)
    }

    /// Forgets the addresses that are using nothing.
    pub fn tidy(&self) {
        let now = Instant::now();
        lock(&self.makers).retain(|_, (_, made)| now < *made + DAY);
        lock(&self.visitors).retain(|_, visitor| {
            let allowances = [visitor.requests, visitor.rooms, visitor.guesses];
            let mut allowances = allowances.iter().chain(&visitor.stored);
            visitor.sockets > 0 || allowances.any(|Allowance(full_at)| *full_at > now)
        });
    }
}

impl Drop for SocketPass {
    fn drop(&mut self) {
        self.sockets.fetch_sub(1, Relaxed);
        if let Some(visitor) = lock(&self.visitors).get_mut(&self.address) {
            visitor.sockets -= 1;
        }
    }
}

/// One home has a whole IPv6 /64 to pick addresses from.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub fn within(allowed: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failure> {
    allowed
        .then_some(())
        .ok_or_else(|| Fault::Limit.saying(otherwise()))
}
