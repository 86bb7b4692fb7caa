//! The shelf: rooms to go back to, games to resume and stories to reread.

mod backup;
mod caption;
mod panel;
mod rows;

pub use self::{backup::WipingOffer, panel::Shelf};
