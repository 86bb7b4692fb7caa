//! A map drawn as a place: chambers, scenery, and a trail of flagstones that winds to the exit.

mod chambers;
mod flagstone;
mod layout;
mod stones;

pub use self::{
    chambers::{Dungeon, UnplayedDungeon},
    flagstone::breadth,
    layout::columns_for,
    stones::Stones,
};
