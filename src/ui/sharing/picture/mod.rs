//! A picture of a finished game, made on the device.

mod painting;
mod poster;
mod sending;
mod typesetting;

pub use self::sending::Picture;
