//! What a phone needs of every page: a guard against slips of the finger, room for its keyboard,
//! and a screen that stays on.

mod controls;
mod keyboard;
mod slips;
mod tap_guard;
mod wake_lock;

pub use self::{
    keyboard::follow_keyboard, slips::Repeats, tap_guard::guard_taps, wake_lock::keep_screen_awake,
};
