//! All that the library and the tables need of a browser, as traits, so that they also run without one.

mod batch;
pub mod browser;
mod clock;
mod network;
mod page;
mod storage;

pub use self::{
    batch::{Batch, Change, Records},
    clock::{Clock, Task},
    network::{Answer, Network, Sending, Socket, SocketEvent},
    page::Page,
    storage::{Blocked, Database, SmallStore, Written},
};
