//! The canvas with its paints.

use leptos::prelude::*;

use super::{canvas::Canvas, paintbrush::Paintbrush};
use crate::{
    rules::castaway::{Sketch, Terrain},
    ui::{
        components::{Art, Button, Choice, Tile},
        flow::Show,
        workshop::work::Work,
    },
    wording::{names, t},
};

#[component]
pub fn IslandPainting() -> impl IntoView {
    let work = Work::get();
    let brush = RwSignal::new(Paintbrush::default());
    // While the text cannot be read, the island stays as it was.
    let sketch = Memo::new(move |last: Option<&Sketch>| {
        let read = Sketch::read(&work.text()).ok();
        read.or_else(|| last.cloned())
            .unwrap_or_else(|| Sketch::blank(""))
    });
    let under_brush = Memo::new(move |_| {
        let Paintbrush { at, paint, .. } = brush.get();
        let (terrain, paint) = (
            names::terrain(sketch.read().terrain(at)),
            names::terrain(paint),
        );
        t!(
            "workshop-under-brush",
            square = at.to_string(),
            terrain,
            paint
        )
    });

    view! {
        <div class="painting">
            <Canvas sketch brush />
            <div class="stack">
                <Choice legend=t!("workshop-paint") class="paints">
                    {Terrain::ALL.map(|paint| view! { <PaintTile paint brush /> })}
                </Choice>
                <div class="row">
                    <p class="muted grow" aria-live="polite">
                        {under_brush}
                    </p>
                    <BrushShape brush />
                </div>
                <p class="muted key">{t!("workshop-canvas.keys")}</p>
            </div>
        </div>
    }
}

#[component]
fn PaintTile(paint: Terrain, brush: RwSignal<Paintbrush>) -> impl IntoView {
    let swatch = match (paint.letter(), paint) {
        (Some(letter), _) => format!("card-{}", letter.slug()),
        (None, Terrain::Grass) => "tuft".into(),
        (None, Terrain::Brush) => "bush-1".into(),
        (None, Terrain::Water) => "card-floatation-device".into(),
        (None, _) => "shell".into(),
    };
    view! {
        <Tile
            chosen=Memo::new(move |_| brush.get().paint == paint)
            on_choose=move || brush.write().paint = paint
        >
            <Art name=swatch class="swatch" />
            <p>{names::terrain(paint)}</p>
        </Tile>
    }
}

/// A slot can be turned, and any other paint spread wide.
#[component]
fn BrushShape(brush: RwSignal<Paintbrush>) -> impl IntoView {
    let wide = move || {
        view! {
            <Button
                label=t!("workshop-wide-brush")
                icon="pencil"
                class="small"
                pressed=move || brush.get().wide
                on_press=move || brush.write().wide ^= true
            />
        }
    };
    view! {
        <Show when=move || brush.get().lays_a_slot() fallback=wide>
            <Button
                label=t!("workshop-sideways")
                icon="rotate"
                class="small"
                pressed=move || !brush.get().upright
                on_press=move || brush.write().upright ^= true
            />
        </Show>
    }
}
