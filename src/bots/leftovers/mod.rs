//! The Leftovers bot: it rolls by the odds, shares tokens, and writes from a phrase bank.

mod bank;
mod bot;
mod composing;
mod playout;
mod reading;
mod tactics;
#[cfg(test)]
mod tests;
mod verbs;
mod writer;

pub use bot::{choose, idea};
pub use playout::{Policy, play_out, suggest_par};
