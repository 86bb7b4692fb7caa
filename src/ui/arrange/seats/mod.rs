//! The list of seats: naming, ordering, adding and removing.

mod list;
mod model;
mod row;

pub use self::{list::Seats, row::names_are_sound};
