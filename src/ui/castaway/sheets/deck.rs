//! Which cards are still to come, and which are in the discards. Never their order.

use leptos::prelude::*;

use crate::{
    rules::castaway::{Card, Pile},
    ui::{
        castaway::state::CastawayTable,
        components::{Button, CardArt, Sheet},
        context::Toasts,
        flow::For,
    },
    wording::{cards, t},
};

#[component]
pub fn DeckSheet() -> impl IntoView {
    let game = CastawayTable::get();
    let remaining = Memo::new(move |_| game.view.read().remaining());
    let discards = Memo::new(move |_| game.view.read().now().discards);

    view! {
        <Sheet title=t!("castaway-deck") on_close=move || game.close_sheet()>
            <h3>{move || t!("castaway-deck.remaining", count = remaining.read().len())}</h3>
            <Tallies pile=remaining />
            <h3>{move || t!("castaway-deck.discarded", count = discards.read().len())}</h3>
            <Tallies pile=discards />
            <span class="muted">{t!("castaway-deck.about")}</span>
        </Sheet>
    }
}

#[component]
fn Tallies(pile: Memo<Pile>) -> impl IntoView {
    view! {
        <div class="tallies">
            <For each=move || pile.get().kinds() key=|(card, _)| *card as usize let((card, _))>
                <Tally card pile />
            </For>
        </div>
    }
}

#[component]
fn Tally(card: Card, pile: Memo<Pile>) -> impl IntoView {
    let toasts = Toasts::get();
    let label = move || {
        t!(
            "castaway-deck.tally",
            card = cards::name(card),
            count = pile.read().count(card)
        )
    };
    let explain = move || {
        toasts.say(t!(
            "castaway-deck.effect",
            card = cards::name(card),
            effect = cards::effect(card)
        ));
    };
    let class = if card.is_event() {
        "tally event"
    } else {
        "tally"
    };

    view! {
        <Button label class on_press=explain>
            <CardArt card />
        </Button>
    }
}
