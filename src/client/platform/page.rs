//! The page, whatever it is showing.

pub trait Page {
    fn is_hidden(&self) -> bool;
    /// Tells the player of something that went wrong in the background.
    fn warn(&self, text: String);
    /// The server has said something that only a newer build can read.
    fn offer_update(&self);
}
