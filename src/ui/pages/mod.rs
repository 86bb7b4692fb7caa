//! The pages that the server can draw, and the frame that they share.

mod code_form;
mod dead_end;
mod frame;
mod home;
mod new_room;
mod returning;
mod rules;
mod set_up;
mod shelf;
mod today;
mod waiting;

pub use self::{
    dead_end::DeadEnd,
    frame::{OfflineNote, PageFrame},
    home::{Home, pitch},
    new_room::{room_mover, room_opener},
    returning::has_played,
    rules::{RulesPage, RulesText},
    set_up::SetUp,
    shelf::WipingOffer,
    today::{day_picture, follow_the_date, way_into_day},
    waiting::Waiting,
};
