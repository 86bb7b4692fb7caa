//! Writing a part: one text box, with what it costs and the words that are free.

mod asides;
mod breaks;
mod desk;
mod free_words;
mod meter;
mod sentence;

pub use self::desk::Writing;
