//! The importer's guess at a sheet or a list, shown so that it can be corrected before it is kept.

mod columns;
mod dialog;
mod outcome;
mod questions;

pub use self::dialog::{Converter, choices_for};
