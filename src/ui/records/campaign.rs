//! The four maps as one journey: how far the party has got, what it carries and who fell.

use std::sync::Arc;

use leptos::prelude::*;

use super::names::our_map;
use crate::{
    client::{
        language,
        library::{Library, What},
    },
    rules::{
        leftovers::{self, Map, Theme},
        seat::Seat,
    },
    table::{
        Progress, Refusal, Setting,
        records::{Campaign, Finish, Leg, Party, Traveller},
        saved::Save,
    },
    ui::{
        Route,
        components::{Art, Button, Piece},
        context::{Router, Stories, Supply, Toasts, use_library},
        flow::For,
    },
    wording::{isolated, list, t},
};

/// Of the parties that fell on one map, only the latest few are named.
const NAMED: usize = 3;

#[component]
pub fn CampaignPanel(finishes: Memo<Vec<Finish>>) -> impl IntoView {
    let campaign = Memo::new(move |_| Campaign::of(&finishes.read()));
    let maps = Theme::ALL.map(our_map);
    let summary = move || {
        let Campaign { next, party, .. } = &*campaign.read();
        let map = maps.iter().find(|map| Some(map.read().theme()) == *next);
        match (map, party) {
            (None, _) => t!("campaign-done"),
            (_, None) => t!("campaign-unbegun"),
            (Some(map), Some(_)) => t!("campaign-at", map = map.read().name().to_owned()),
        }
    };
    let next = Memo::new(move |_| campaign.read().next);
    let party = Memo::new(move |_| campaign.read().party.clone());

    view! {
        <section class="panel campaign" aria-label=t!("campaign")>
            <h2>{t!("campaign")}</h2>
            <p>{summary} " " <span class="muted">{t!("campaign-about")}</span></p>
            <ol class="legs">
                <For each=move || campaign.read().legs.clone() key=Clone::clone let:leg>
                    <Stage leg next />
                </For>
            </ol>
            <For each=move || party.get() key=Clone::clone let:party>
                <Travellers party />
            </For>
            <For each=move || next.get() key=|theme| *theme let:theme>
                <GoOn theme campaign />
            </For>
        </section>
    }
}

#[component]
fn Stage(leg: Leg, next: Memo<Option<Theme>>) -> impl IntoView {
    let Leg {
        theme,
        escaped,
        fallen,
    } = leg;
    let (map, is_here) = (our_map(theme), move || next.get() == Some(theme));
    let state = move || match (escaped, is_here()) {
        (true, _) => t!("campaign-escaped"),
        (false, true) => t!("campaign-here"),
        (false, false) => t!("campaign-ahead"),
    };
    let names = |party: &Party| list(party.names().iter().map(|name| isolated(name)));
    let named = fallen
        .iter()
        .take(NAMED)
        .map(|it| t!("campaign-fell", names = names(it)));
    let count = fallen.len().saturating_sub(NAMED);
    let more = (count > 0).then(|| t!("campaign-fell-more", count));
    let line = |text| {
        view! {
            <small class="fallen" translate="no">
                {text}
            </small>
        }
    };

    view! {
        <li class:escaped=escaped aria-current=move || is_here().then_some("step")>
            <Art name=format!("map-{}", theme.key()) class="strip" />
            <b>{move || map.read().name().to_owned()}</b>
            <small class="state">{state}</small>
            {named.chain(more).map(line).collect_view()}
        </li>
    }
}

#[component]
fn Travellers(party: Party) -> impl IntoView {
    let traveller = |(seat, Traveller { name, carries, .. }): (Seat, Traveller)| {
        let word = |word| {
            view! {
                <bdi class="word pink" translate="no">
                    {word}
                </bdi>
            }
        };
        let bare = carries.is_empty().then(|| t!("campaign-carries-nothing"));
        view! {
            <li class="row">
                <Piece seat />
                <b>
                    <bdi translate="no">{name}</bdi>
                </b>
                {carries.into_iter().map(word).collect_view()}
                <small class="muted">{bare}</small>
            </li>
        }
    };
    view! {
        <ul class="travellers" aria-label=t!("campaign-party")>
            {Seat::all(party.0.len()).zip(party.0).map(traveller).collect_view()}
        </ul>
    }
}

/// The id of a game that this party has begun on this map.
fn under_way(library: &Library, map: &Map, party: &Party) -> Option<String> {
    let kept = library
        .belongings()
        .into_iter()
        .filter(|it| it.days_left.is_none());
    kept.map(|it| it.what).find_map(|what| match what {
        What::Game {
            id,
            summary: Some(summary),
            moved_to: None,
            ..
        } => {
            let is_theirs = summary.place == map.name() && summary.players == party.names();
            (is_theirs && matches!(summary.progress, Progress::Writing { .. })).then_some(id)
        }
        _ => None,
    })
}

#[component]
fn GoOn(theme: Theme, campaign: Memo<Campaign>) -> impl IntoView {
    let (library, router, toasts) = (use_library(), Router::get(), Toasts::get());
    let party = Memo::new(move |_| campaign.read().party.clone());
    let language = Memo::new(move |_| {
        campaign
            .read()
            .language
            .clone()
            .unwrap_or_else(language::of_stories)
    });
    let supply = Stories::get().supply(language);
    let map = Memo::new(move |_| {
        supply.track();
        Map::of_theme_for(theme, &language.read())
    });
    let why_not = move || (supply.get() == Supply::Coming).then(|| t!("loading"));
    let going = Memo::new(move |_| {
        party
            .get()
            .unwrap_or_else(|| Party::new(library.seats_alone()))
    });
    let begun = Memo::new(move |_| under_way(&library, &map.read(), &going.read()));
    let label = move || {
        let map = map.read().name().to_owned();
        match (begun.read().is_some(), party.read().is_some()) {
            (true, _) => t!("campaign-resume", map),
            (false, true) => t!("campaign-go-on", map),
            (false, false) => t!("campaign-begin"),
        }
    };
    let begin = move || {
        let setting = Setting::Leftovers(Arc::new(leftovers::Setting {
            map: map.get_untracked(),
            strict: campaign.read_untracked().strict,
            language: language.get_untracked(),
        }));
        let (table, journal) = going
            .read_untracked()
            .set_out(setting, library.clock.fresh_chance())?;
        let played = library.clock.now_in_seconds();
        Ok::<_, Refusal>(library.add(&Save {
            table,
            journal,
            played,
        }))
    };
    let go = move || match begun.get_untracked().map_or_else(begin, Ok) {
        Ok(id) => router.go(&Route::Play(id)),
        Err(refusal) => toasts.warn(refusal.to_string()),
    };
    view! { <Button label class="primary" why_not on_press=go /> }
}
