//! Rooms on a server: load, apply, commit, and only then publish.

mod audience;
mod bots;
mod devices;
mod following;
mod history;
mod key;
mod limits;
mod lock;
mod metrics;
mod node;
mod orders;
mod peers;
mod record;
mod registry;
mod room;
mod upload;
mod watcher;

use self::lock::lock;
pub use self::{
    audience::News,
    key::{Key, Viewer},
    limits::{Allowance, Guard, Limits, household, within},
    metrics::Metrics,
    orders::Order,
    record::to_json,
    registry::Rooms,
    room::Room,
    watcher::Watcher,
};
