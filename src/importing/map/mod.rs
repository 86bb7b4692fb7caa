//! A map from a sheet, a list of words or loosely typed text.

mod guessing;
mod reading;
mod spreading;
mod track;

pub use reading::{FEWEST_ENTRIES, read};
