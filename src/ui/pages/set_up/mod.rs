//! A game's set-up page.

mod page;
mod plan;

pub use self::page::SetUp;
