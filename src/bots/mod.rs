//! Players that see only a view and act through ordinary actions.

pub mod castaway;
pub mod leftovers;
