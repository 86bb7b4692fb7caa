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
    let choose = move |content| {
        let before = Setting::Castaway(setting.get_untracked());
        session.send(Command::Choose(before.with(content)));
    };
    let start_on = move |starts: Vec<Square>| change(&|setting| setting.starts.clone_from(&starts));

    view! {
        <ContentChoice legend=t!("option-island") class="islands" chosen=island on_choose=choose />
        <ContentChoice legend=t!("option-deck") chosen=deck on_choose=choose />
        <ModeChoice
            chosen=move || setting.read().mode
            on_choose=move |mode| change(&|setting| setting.mode = mode)
        />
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

#[component]
pub fn ModeChoice(
    #[prop(into)] chosen: Signal<Mode>,
    #[prop(into)] on_choose: Callback<Mode>,
) -> impl IntoView {
    let tile = move |mode| {
        view! {
            <Tile chosen=move || chosen.get() == mode on_choose=move || on_choose.run(mode)>
                <b>{names::mode(mode)}</b>
                <small>{about(mode)}</small>
            </Tile>
        }
    };
    view! { <Choice legend=t!("option-mode")>{Mode::ALL.map(tile)}</Choice> }
}

fn about(mode: Mode) -> String {
    match mode {
        Mode::Easy => t!("option-mode.easy"),
        Mode::Standard => t!("option-mode.standard"),
        Mode::Hard => t!("option-mode.hard"),
    }
}
