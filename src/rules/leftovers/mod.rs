//! The Leftovers.
