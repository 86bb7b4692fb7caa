//! Rooms on a server: load, apply, commit, and only then publish.

mod audience;
mod bots;
mod clock;
mod devices;
mod following;
mod games;
mod glancing;
mod history;
mod key;
mod limits;
mod lock;
mod metrics;
mod node;
mod orders;
mod peers;
mod push;
mod record;
mod registry;
mod room;
mod sending;
mod summoning;
mod upload;
mod watcher;

use self::lock::lock;
pub use self::{
    audience::News,
    key::{Key, Viewer},
    limits::{Allowance, Guard, Limits, household, within},
    metrics::Metrics,
    node::World,
    orders::Order,
    push::PushOptions,
    record::to_json,
    registry::Rooms,
    room::Room,
    watcher::Watcher,
};
