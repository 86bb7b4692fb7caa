//! The signals that the screens share, and the effects that keep them moving.

mod camera;
mod game;
mod motion;
mod pauses;
mod placement;
mod shown;
mod staging;

pub use self::{
    camera::Camera,
    game::CastawayTable,
    motion::{DrawnCard, Motion},
    pauses::{ask_for_room, end_idle_turns, ending_on_show},
    shown::castaway_event,
    staging::stage_dramas,
};
