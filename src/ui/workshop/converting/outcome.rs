//! What the guess comes to, and what it leaves out.

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    importing::Import,
    rules::castaway::{DeckRow, Decklist, Sketch},
    table::ContentKind,
    ui::{
        components::{CardArt, IslandTerrain},
        flow::Show,
        leftovers::UnplayedDungeon,
        workshop::map::drawable,
    },
    wording::{cards, t},
};

const COLUMNS: usize = 5;

/// Past this many, what was skipped is only counted.
const MOST_LISTED: usize = 50;

/// Drawn whenever it can be, even with a mistake that keeps it from being played.
#[component]
pub fn Outcome(import: Memo<Option<Import>>) -> impl IntoView {
    let plain = Memo::new(move |_| import.read().as_ref().map(|it| (it.kind, it.text.clone())));
    move || {
        let (kind, text) = plain.get()?;
        let drawing = match kind {
            ContentKind::Map => {
                let map = drawable(&text)?;
                EitherOf3::A(view! { <UnplayedDungeon map columns=COLUMNS /> })
            }
            ContentKind::Island => {
                let sketch = Sketch::read(&text).ok()?;
                EitherOf3::B(view! { <IslandTerrain sketch /> })
            }
            ContentKind::Deck => EitherOf3::C(tally(Decklist::read(&text).ok()?)),
        };
        Some(view! {
            <section
                class="outcome"
                class:drawn=kind == ContentKind::Map
                aria-label=t!("import-outcome")
                tabindex="0"
            >
                {drawing}
            </section>
        })
    }
}

fn tally(list: Decklist) -> impl IntoView {
    let row = |DeckRow { card, count, hands }| {
        let is_usual = hands == card.usual_hands();
        view! {
            <li>
                <span class="copies">{count}</span>
                <CardArt card />
                <span>
                    {cards::name(card)}
                    <small>{(!is_usual).then(|| cards::weight(card, hands.into()))}</small>
                </span>
            </li>
        }
    };
    let held = list.every_row().into_iter().filter(|row| row.count > 0);
    view! {
        <h3>
            <bdi translate="no">{list.name}</bdi>
        </h3>
        <ul class="tally">{held.map(row).collect_view()}</ul>
    }
}

#[component]
pub fn LeftOut(import: Memo<Option<Import>>) -> impl IntoView {
    let sentences = Memo::new(move |_| {
        let import = import.read();
        let skipped = import.as_ref().map_or(&[][..], |import| &import.skipped);
        let listed = skipped.iter().take(MOST_LISTED).map(ToString::to_string);
        let rows = skipped.len().saturating_sub(MOST_LISTED);
        Vec::from_iter(listed.chain((rows > 0).then(|| t!("import-more-skipped", rows))))
    });
    view! {
        <Show when=move || !sentences.read().is_empty()>
            <section class="panel skipped" aria-label=t!("workshop-skipped") tabindex="0">
                <ul>
                    {move || {
                        sentences.get().into_iter().map(|it| view! { <li>{it}</li> }).collect_view()
                    }}
                </ul>
            </section>
        </Show>
    }
}
