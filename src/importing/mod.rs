//! Turns spreadsheets, lists of words and loosely typed text into the plain formats that the rules
//! read. It guesses, so it runs only where a person sees the guess: in the workshop and in `check`.
//! Its work is linear in its input.

mod cell;
mod columns;
mod deck;
mod decoding;
mod draft;
mod grid;
mod guess;
mod import;
mod island;
mod list;
mod map;
mod outline;
mod recognising;
mod terms;
#[cfg(test)]
mod tests;

pub use self::{
    decoding::decode,
    guess::{Choices, Column, Meaning, Question, Skip, Spread, Table},
    import::{Import, settled},
};
