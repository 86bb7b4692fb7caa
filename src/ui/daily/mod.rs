//! The daily dungeon and the daily island: opening a day, and what a table says about one.

mod about;
mod banner;
mod page;
mod result;
mod without_game;

pub use self::{
    about::{AboutDay, AboutTablesDay, WithFriends},
    banner::DayBanner,
    page::DailyPage,
    result::{DayResult, ShareResult, pip_class},
};
