//! Earlier names, until nothing calls them.

use leptos::prelude::*;

use super::{device, room, session::Session, set_up};
use crate::table::{Code, Kind};

impl Session {
    pub fn on_device(id: &str, complain: Callback<String>) -> Self {
        device::open(id, complain)
    }

    pub fn in_room(code: Code, old_token: Option<String>, complain: Callback<String>) -> Self {
        room::open(code, old_token, complain)
    }

    pub fn draft(kind: Kind, complain: Callback<String>) -> Self {
        set_up::open(kind, complain)
    }
}
