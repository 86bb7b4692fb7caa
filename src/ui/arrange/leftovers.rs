//! The options of The Leftovers.

use std::sync::Arc;

use leptos::prelude::*;

use super::{current, offered};
use crate::{
    client::Session,
    rules::leftovers::{self, Map},
    table::{Command, Content, Setting},
    ui::parts::{art, choice, live, nothing, switch},
};

pub fn form(session: Session) -> AnyView {
    let choose = move |map: &Map, strict| {
        session.send(Command::Choose(Setting::Leftovers(Arc::new(
            leftovers::Setting {
                map: map.clone(),
                strict,
            },
        ))));
    };
    live(move || {
        let Some(Setting::Leftovers(setting)) = current(session) else {
            return nothing();
        };
        let (offered, chosen) = offered(Content::Map(setting.map.clone()));
        let maps: Vec<Map> = offered
            .into_iter()
            .filter_map(|content| {
                if let Content::Map(map) = content {
                    Some(map)
                } else {
                    None
                }
            })
            .collect();
        let strict = setting.strict;
        view! {
            {choice("Map", "maps", maps.iter().map(tile).collect(), Some(chosen), move |at| choose(&maps[at], strict))}
            {switch("Strict dice", "Every roll is three dice, and every BLANK earns its token.", strict, move |strict| choose(&setting.map, strict))}
        }
        .into_any()
    })
}

fn tile(map: &Map) -> AnyView {
    view! {
        {art(&format!("map-{}", map.theme().key()), "strip")}
        <b><bdi>{map.name().to_owned()}</bdi></b>
        <small>{format!("{} spaces · par {}", map.spaces().len(), map.par())}</small>
    }
    .into_any()
}
