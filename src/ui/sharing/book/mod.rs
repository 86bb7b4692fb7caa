//! Several stories from the shelf, printed together with a cover.

mod choosing;
mod pages;

pub use self::choosing::BookPage;
