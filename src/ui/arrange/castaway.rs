//! The options of Castaway.

use std::sync::Arc;

use leptos::prelude::*;

use super::{choices::ContentChoice, starts::StartingSquares};
use crate::{
    client::Session,
    rules::castaway::{self, Mode, Square},
    table::{Command, Content, Setting},
    ui::components::{Choice, Switch, Tile},
    wording::{names, t},
};

#[component]
pub fn CastawayOptions(setting: Memo<Arc<castaway::Setting>>) -> impl IntoView {
    let session: Session = expect_context();
    let change = move |edit: &dyn Fn(&mut castaway::Setting)| {
        let mut setting = setting.get_untracked();
        edit(Arc::make_mut(&mut setting));
        session.send(Command::Choose(Setting::Castaway(setting)));
    };
    let island = Memo::new(move |_| Content::Island(Box::new(setting.read().island.clone())));
    let deck = Memo::new(move |_| Content::Deck(setting.read().deck.clone()));
    let choose = move |content: Content| {
        change(&|setting| match content.clone() {
            Content::Island(island) => (setting.island, setting.starts) = (*island, Vec::new()),
            Content::Deck(deck) => setting.deck = deck,
            Content::Map(_) => {}
        });
    };
    let mode_tile = move |mode| {
        view! {
            <Tile
                chosen=move || setting.read().mode == mode
                on_choose=move || change(&|setting| setting.mode = mode)
            >
                <b>{names::mode(mode)}</b>
                <small>{about(mode)}</small>
            </Tile>
        }
    };
    let start_on = move |starts: Vec<Square>| change(&|setting| setting.starts.clone_from(&starts));

    view! {
        <ContentChoice legend=t!("option-island") class="islands" chosen=island on_choose=choose />
        <ContentChoice legend=t!("option-deck") chosen=deck on_choose=choose />
        <Choice legend=t!(
            "option-mode"
        )>{Mode::ALL.into_iter().map(mode_tile).collect_view()}</Choice>
        <Switch
            label=t!("option-short")
            about=t!("option-short.about")
            checked=move || setting.read().short
            on_change=move |short| change(&|setting| setting.short = short)
        />
        <details>
            <summary>{t!("option-starts")}</summary>
            <StartingSquares setting on_change=start_on />
        </details>
    }
}

fn about(mode: Mode) -> String {
    match mode {
        Mode::Easy => t!("option-mode.easy"),
        Mode::Standard => t!("option-mode.standard"),
        Mode::Hard => t!("option-mode.hard"),
    }
}
