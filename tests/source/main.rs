//! Checks on the source itself: its imports, and its use of the catalogue.

mod catalogue;
mod files;
mod imports;
