//! Correcting where words were parted, wherever no rule decides it.

use leptos::prelude::*;

use crate::{
    rules::leftovers::{LeftoversView, MAX_TEXT},
    ui::{
        components::{Button, Sheet},
        flow::{For, Show},
        leftovers::{context::LeftoversTable, drafts::TypedPart, passages::direction},
    },
    wording::t,
};

/// A letter, or as much of the text as cannot be parted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tile {
    text: String,
    byte: usize,
    /// Where its break would be. None if it begins a word whatever the writer says.
    place: Option<usize>,
}

fn tiles(view: &LeftoversView, text: &str) -> Vec<Tile> {
    let text: String = text.chars().take(MAX_TEXT).collect();
    let mut starts = vec![(0, None)];
    let joints = view.joints(&text).into_iter();
    starts.extend(joints.map(|joint| (joint.byte, (!joint.is_firm).then_some(joint.place))));
    let ends = starts.iter().skip(1).map(|(byte, _)| *byte);
    let tiles = starts.iter().zip(ends.chain([text.len()]));
    let tiles = tiles.map(|(&(byte, place), end)| Tile {
        text: text[byte..end].trim().to_owned(),
        byte,
        place,
    });
    tiles.collect()
}

fn begins_word(typed: &TypedPart, byte: usize) -> bool {
    byte == 0 || (typed.preview.words.iter()).any(|word| word.range.start == byte)
}

/// Shown while the text has a break that could be moved.
#[component]
pub fn BreaksButton() -> impl IntoView {
    let game = LeftoversTable::get();
    let tiles = Memo::new(move |_| tiles(&game.view.get(), &game.drafts.current.read().text));
    let is_open = RwSignal::new(false);

    view! {
        <Show when=move || tiles.read().iter().any(|tile| tile.place.is_some())>
            <Button
                label=t!("leftovers-breaks")
                class="small quiet"
                on_press=move || is_open.set(true)
            />
        </Show>
        <Show when=move || is_open.get()>
            <Sheet title=t!("leftovers-breaks") on_close=move || is_open.set(false)>
                <p>{t!("leftovers-breaks.how")}</p>
                <div
                    class="break-tiles"
                    translate="no"
                    lang=game.lang()
                    dir=move || direction(game.drafts.typography.get())
                >
                    <For each=move || tiles.get() key=Clone::clone let:tile>
                        <LetterTile tile />
                    </For>
                </div>
                <div class="row between">
                    <Tally />
                    <Button
                        label=t!("leftovers-breaks.done")
                        class="primary"
                        on_press=move || is_open.set(false)
                    />
                </div>
            </Sheet>
        </Show>
    }
}

#[component]
fn LetterTile(tile: Tile) -> impl IntoView {
    let game = LeftoversTable::get();
    let Tile { text, byte, place } = tile;
    let begins = Memo::new(move |_| begins_word(&game.drafts.current.read(), byte));
    let toggle = move || {
        if let Some(place) = place {
            untrack(|| game.drafts.correct(game.writer(), place, !begins.get()));
        }
    };

    view! {
        <Button
            label=text
            class="break-tile"
            pressed=begins
            why_not=place.is_none().then(|| t!("leftovers-breaks.firm"))
            repeats=true
            on_press=toggle
        />
    }
}

/// What the words cost as they are now parted.
#[component]
fn Tally() -> impl IntoView {
    let typed = LeftoversTable::get().drafts.current;
    let said = move || {
        let preview = &typed.read().preview;
        match &preview.refusal {
            Some(refusal) => refusal.to_string(),
            None => t!("leftovers-words-left", words = preview.words_left),
        }
    };
    view! { <b role="status">{said}</b> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::writing_on;

    #[test]
    fn only_letters_of_an_unspaced_script_can_be_parted() {
        let tiles = tiles(&writing_on("30", [2, 0, 0]), "Ann ranは、ไม้ก");
        let tiles: Vec<_> = tiles.iter().map(|it| (&*it.text, it.place)).collect();
        assert_eq!(
            tiles,
            [
                ("Ann", None),
                ("ran", None),
                ("は、", Some(7)),
                ("ไ", None),
                ("ม้", Some(10)),
                ("ก", Some(12))
            ]
        );
    }
}
