//! Laughing at a sentence, and seeing who else did.

use leptos::prelude::*;

use crate::{
    table::Command,
    ui::{
        components::{Art, Button},
        leftovers::context::LeftoversTable,
    },
    wording::t,
};

/// More laughs than this are told by their number alone.
const MOST_FACES: u32 = 8;

/// A tap adds a laugh until a device has used all `allowed`, and then takes one back.
fn after_tap(times: u8, allowed: u8) -> u8 {
    if times < allowed {
        times + 1
    } else {
        times - 1
    }
}

/// Those who cannot laugh, a shared screen or a passer-by, see only the count.
#[component]
pub fn LaughButton(#[prop(into)] sentence: Signal<usize>) -> impl IntoView {
    let game = LeftoversTable::get();
    let session = game.table.session;
    let count = Memo::new(move |_| game.laughs.read().at(sentence.get()));
    let own = Memo::new(move |_| {
        let you = session.you.get().filter(|_| !game.table.is_tv())?;
        Some(game.laughs.read().by(you, sentence.get()))
    });
    let laugh = move || {
        let allowed = untrack(|| session.with_roster(|roster| roster.laughs_each()));
        session.send(Command::Laugh {
            sentence: sentence.get_untracked(),
            times: after_tap(own.get_untracked().unwrap_or(0), allowed.max(1)),
        });
    };
    let number = move || match count.get() {
        0 => String::new(),
        count => count.to_string(),
    };
    let in_words = move || t!("laughs-count", count = count.get());
    let tally = move || {
        view! {
            <span
                class="laugh"
                class:unheard=move || count.get() == 0
                role="img"
                aria-label=in_words
            >
                <Art name="react-laugh" />
                <bdi>{number}</bdi>
            </span>
        }
    };

    // The count stays out of the label: a control that has just changed ignores a finger.
    view! {
        <Show when=move || own.get().is_some() fallback=tally>
            <Button
                label=move || t!("laughs-laugh", sentence = sentence.get() + 1)
                short=number
                detail=in_words
                class=move || if count.get() == 0 { "laugh unheard" } else { "laugh" }.to_owned()
                pressed=move || own.get().is_some_and(|times| times > 0)
                on_press=laugh
            >
                <Art name="react-laugh" />
            </Button>
        </Show>
    }
}

/// A face pops up under a sentence for each laugh, as it comes.
#[component]
pub fn Audience(#[prop(into)] sentence: Signal<usize>) -> impl IntoView {
    let game = LeftoversTable::get();
    let count = Memo::new(move |_| game.laughs.read().at(sentence.get()));
    view! {
        <div class="audience" role="img" aria-label=move || t!("laughs-count", count = count.get())>
            <For each=move || 0..count.get().min(MOST_FACES) key=|face| *face let:_>
                <Art name="react-laugh" />
            </For>
            <Show when=move || { count.get() > MOST_FACES }>
                <b>{count}</b>
            </Show>
        </div>
    }
}

#[component]
pub fn Crown() -> impl IntoView {
    view! {
        <span class="crown" role="img" aria-label=t!("laughs-best")>
            <Art name="crown" />
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_too_many_takes_back_one_laugh_and_never_all() {
        assert_eq!([0, 1].map(|times| after_tap(times, 1)), [1, 0]);
        assert_eq!([0, 2, 3, 5].map(|times| after_tap(times, 3)), [1, 3, 2, 4]);
    }
}
