//! The dungeon and its chambers.

use leptos::prelude::*;

use super::{
    flagstone::StoneItem,
    layout::{ChamberPlan, Scenery, plan},
    stones::Stones,
};
use crate::{
    rules::leftovers::{Map, StoryLanguage, Typography},
    ui::{
        components::{Art, Verbatim, art_href},
        flow::For,
        leftovers::{
            drafts::TypedPart,
            passages::{direction, lang},
        },
    },
    wording::t,
};

/// A map with nothing written on it.
#[component]
pub fn UnplayedDungeon(#[prop(into)] map: Signal<Map>, columns: usize) -> impl IntoView {
    let stones = Memo::new(move |_| Stones::unplayed(&map.read()));
    let language = Memo::new(move |_| map.read().language().cloned().unwrap_or_default());
    view! { <Dungeon map columns stones language typed=TypedPart::default() /> }
}

#[component]
pub fn Dungeon(
    #[prop(into)] map: Signal<Map>,
    #[prop(into)] columns: Signal<usize>,
    stones: Memo<Stones>,
    #[prop(into)] language: Signal<StoryLanguage>,
    /// Has the text of the stones that are being typed on.
    #[prop(into)]
    typed: Signal<TypedPart>,
    /// That of the story. Until there is one, the track runs the way of the map's own words.
    #[prop(optional, into)]
    typography: Signal<Option<Typography>>,
    /// Drawn over the scenery and under the words.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let theme = move || map.read().theme().key();
    let printed = Memo::new(move |_| map.read().typography());
    view! {
        <div
            class=move || format!("dungeon {}", theme())
            dir=move || direction(typography.get().unwrap_or_else(|| printed.get()))
            style:--columns=move || columns.get().to_string()
        >
            {children.map(|lurker| lurker())}
            <Art name=move || format!("map-{}", theme()) class="strip" />
            <h2 lang=move || lang(&language.read())>
                <Verbatim text=move || map.read().name().to_owned() />
            </h2>
            <For each=move || plan(&map.read(), columns.get()) key=ChamberPlan::clone let:plan>
                <Chamber plan stones typed language />
            </For>
            <p class="way-out">
                <Art name="exit" />
                {t!("leftovers-exit")}
            </p>
        </div>
    }
}

#[component]
fn Chamber(
    plan: ChamberPlan,
    stones: Memo<Stones>,
    typed: Signal<TypedPart>,
    language: Signal<StoryLanguage>,
) -> impl IntoView {
    let (spaces, rows) = (plan.spaces.clone(), plan.rows.len());
    let start = spaces.start + 1;
    // Only a chamber whose own stones changed goes through its list again.
    let own = Memo::new(move |_| {
        stones
            .read()
            .0
            .get(spaces.clone())
            .unwrap_or_default()
            .to_vec()
    });
    let title = Some(plan.title.clone()).filter(|title| !title.is_empty());
    let still = plan.clone();

    view! {
        <div class="chamber">
            {title.map(|text| view! { <h3 lang=move || lang(&language.read())><Verbatim text /></h3> })}
            <div class="floor">
                <ChamberFloor plan=still />
                <ol class="track" style:--rows=rows.to_string() start=start>
                    <For each=move || own.get() key=Clone::clone let:stone>
                        <StoneItem column=plan.row_start(stone.space) stone typed language />
                    </For>
                </ol>
            </div>
        </div>
    }
}

/// The trail and the scenery, which never change.
#[component]
fn ChamberFloor(plan: ChamberPlan) -> impl IntoView {
    let (columns, rows, trail) = (plan.columns, plan.rows.len(), plan.trail());
    let share = |tenths: usize, cells: usize| {
        let per_mille = tenths * 100 / cells;
        format!("{}.{}%", per_mille / 10, per_mille % 10)
    };
    let drawing = |Scenery {
                       drawing,
                       column,
                       row,
                   }| {
        view! {
            <use
                href=art_href(&drawing)
                x=share(column * 10 + 1, columns)
                y=share(row * 10 + 1, rows)
                width=share(8, columns)
                height=share(8, rows)
            ></use>
        }
    };

    view! {
        <div class="scenery" aria-hidden="true">
            <svg
                class="trail"
                viewBox=format!("0 0 {} {}", columns * 100, rows * 100)
                preserveAspectRatio="none"
            >
                <path d=trail.clone()></path>
                <path d=trail></path>
            </svg>
            <svg>{plan.scenery.into_iter().map(drawing).collect_view()}</svg>
        </div>
    }
}
