//! Who a line of the log is about.

use crate::{
    rules::seat::Seat,
    wording::{isolated, t},
};

/// An uploaded journal may name a seat that its table lacks.
pub fn seat_name(seat: Seat, names: &[String]) -> String {
    let name = names.get(seat.index());
    name.map_or_else(|| t!("log-someone"), |name| isolated(name))
}
