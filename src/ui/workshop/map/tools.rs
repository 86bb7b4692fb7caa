//! Changing a map without typing.

use leptos::prelude::*;

use super::text::{theme_of, with_track};
use crate::{
    client::browser,
    rules::{
        chance::pick,
        leftovers::{Ink, Theme},
    },
    ui::{
        components::{Art, Button, Choice, Tile},
        workshop::work::Work,
    },
    wording::{names, t},
};

/// How many blank spaces follow whatever is added.
const GAP: usize = 7;

#[component]
pub fn ThemeChoice() -> impl IntoView {
    let work = Work::get();
    let chosen = Memo::new(move |_| theme_of(&work.text()));
    let tile = move |theme: Theme| {
        view! {
            <Tile
                chosen=move || chosen.get() == theme
                on_choose=move || work.change_header("theme", theme.key())
            >
                <Art name=format!("map-{}", theme.key()) class="strip" />
                <p>{names::theme(theme)}</p>
            </Tile>
        }
    };

    view! {
        <div class="panel">
            <Choice legend=t!("workshop-theme") class="themes">
                {Theme::ALL.map(tile)}
            </Choice>
        </div>
    }
}

/// Stars and brackets are a nuisance on a phone's keyboard.
#[component]
pub fn TrackAdditions() -> impl IntoView {
    let work = Work::get();
    let add = move |track: String| work.change(with_track(&untrack(|| work.text()), &track));
    let add_word = move |ink| {
        let nouns = theme_of(&untrack(|| work.text())).nouns(ink);
        let star = if ink == Ink::Pink { "*" } else { "" };
        add(format!(
            "{star}{} {GAP}",
            pick(&mut browser::fresh_chance(), &nouns)
        ));
    };
    let add_chamber = move || add(format!("[{}]\n{GAP}", t!("workshop-added-chamber")));

    view! {
        <div class="row">
            <Button
                label=t!("workshop-add-pink")
                icon="plus"
                class="chip pink"
                repeats=true
                on_press=move || add_word(Ink::Pink)
            />
            <Button
                label=t!("workshop-add-black")
                icon="plus"
                class="chip black"
                repeats=true
                on_press=move || add_word(Ink::Black)
            />
            <Button
                label=t!("workshop-add-chamber")
                icon="plus"
                class="chip"
                repeats=true
                on_press=add_chamber
            />
        </div>
    }
}
