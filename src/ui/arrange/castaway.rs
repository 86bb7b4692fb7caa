//! The options of Castaway.

use std::sync::Arc;

use leptos::prelude::*;

use super::current;
use crate::{
    client::Session,
    rules::castaway::{self, Mode},
    table::{Command, Setting},
    ui::parts::{choice, live, nothing},
};

pub fn form(session: Session) -> AnyView {
    live(move || {
        let Some(Setting::Castaway(setting)) = current(session) else {
            return nothing();
        };
        let modes = Mode::ALL.map(|mode| view! { <b>{mode.name()}</b> }.into_any());
        let chosen = Mode::ALL.iter().position(|mode| *mode == setting.mode);
        choice("Difficulty", "", modes.into(), chosen, move |at| {
            let setting = castaway::Setting {
                mode: Mode::ALL[at],
                ..(*setting).clone()
            };
            session.send(Command::Choose(Setting::Castaway(Arc::new(setting))));
        })
    })
}
