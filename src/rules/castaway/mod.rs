//! Castaway.
