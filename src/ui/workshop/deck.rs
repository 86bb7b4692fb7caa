//! A deck laid out: every kind of card, with how many there are and the hands that each takes.

use leptos::prelude::*;

use super::work::Work;
use crate::{
    rules::{
        castaway::{Card, DeckEdit, DeckRow, Decklist},
        typed::Mistake,
    },
    ui::{
        components::{Button, CardFace},
        context::Toasts,
        flow::{For, Show},
    },
    wording::{cards, t},
};

/// The most hands that an item can take.
const HANDS: u8 = 2;

fn is_item(card: Card) -> bool {
    !card.is_event() && !card.is_letter()
}

/// The card on the line at fault, or the one that the deck is told to add.
fn faulty_card(text: &str, mistake: &Mistake) -> Option<Card> {
    let Some(line) = mistake.line else {
        return mistake.cause.missing_card();
    };
    // The last row down to that line is the line's own, if it can be read.
    let down_to_it: String = text.split_inclusive('\n').take(line).collect();
    Some(Decklist::read(&down_to_it).ok()?.rows.last()?.card)
}

#[component]
pub fn DeckSpread() -> impl IntoView {
    let work = Work::get();
    // While the text cannot be read, the cards stay as they were.
    let rows = Memo::new(move |last: Option<&Vec<DeckRow>>| {
        let read = Decklist::read(&work.text()).map(|list| list.every_row());
        read.unwrap_or_else(|_| last.cloned().unwrap_or_default())
    });
    let faulty = Memo::new(move |_| faulty_card(&work.text(), work.checked.read().as_ref().err()?));

    view! {
        <div class="stack laid-out">
            <CardGroup title=t!("workshop-deck-events") holds=Card::is_event rows faulty />
            <CardGroup title=t!("workshop-deck-items") holds=is_item rows faulty />
            <CardGroup title=t!("workshop-deck-letters") holds=Card::is_letter rows faulty />
        </div>
    }
}

#[component]
fn CardGroup(
    title: String,
    holds: fn(Card) -> bool,
    rows: Memo<Vec<DeckRow>>,
    faulty: Memo<Option<Card>>,
) -> impl IntoView {
    let own = move || rows.get().into_iter().filter(move |row| holds(row.card));
    let total = move || own().fold(0_u32, |total, row| total.saturating_add(row.count));
    let current = move |first: DeckRow| {
        Memo::new(move |_| own().find(|row| row.card == first.card).unwrap_or(first))
    };

    view! {
        <h2>
            {title}
            <small class="muted">{move || t!("workshop-deck-cards", cards = total())}</small>
        </h2>
        <ul class="spread">
            <For each=own key=|row| row.card.slug() let:row>
                <CountedCard row=current(row) faulty />
            </For>
        </ul>
    }
}

#[component]
fn CountedCard(row: Memo<DeckRow>, faulty: Memo<Option<Card>>) -> impl IntoView {
    let (work, toasts) = (Work::get(), Toasts::get());
    let card = row.get_untracked().card;
    let name = move || cards::name(card);
    let hands = Memo::new(move |_| row.get().hands);
    let edit = move |edit| match Decklist::edit(&untrack(|| work.text()), card, edit) {
        Ok(text) => work.change(text),
        Err(_) => toasts.warn(untrack(|| work.unplayable()).unwrap_or_default()),
    };
    let next_hands = move || DeckEdit::Hands((hands.get_untracked().min(HANDS) + 1) % (HANDS + 1));
    let why_not = Memo::new(move |_| {
        (row.get().count == 0).then(|| t!("workshop-deck-has-none", card = name()))
    });
    let class = move || match row.get().count {
        _ if faulty.get() == Some(card) => "at-fault",
        0 => "left-out",
        1 => "",
        _ => "several",
    };

    view! {
        <li class=class>
            {move || view! { <CardFace card hands=hands.get().min(HANDS + 1).into() /> }}
            <div class="counter">
                <CounterButton
                    label=t!("workshop-deck-fewer", card = name())
                    icon="minus"
                    why_not
                    on_press=move || edit(DeckEdit::Fewer)
                />
                <p class="copies">{move || row.get().count}</p>
                <CounterButton
                    label=t!("workshop-deck-more", card = name())
                    icon="plus"
                    on_press=move || edit(DeckEdit::More)
                />
                <Show when=move || is_item(card)>
                    <CounterButton
                        label=move || t!("workshop-deck-hands", card = name(), hands = hands.get())
                        icon="hand"
                        why_not
                        on_press=move || edit(next_hands())
                    />
                </Show>
            </div>
        </li>
    }
}

#[component]
fn CounterButton(
    #[prop(into)] label: Signal<String>,
    icon: &'static str,
    #[prop(optional, into)] why_not: Signal<Option<String>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button label icon icon_only=true class="small" repeats=true why_not on_press /> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::castaway::Deck, table::ContentKind, ui::workshop::starters};

    #[test]
    fn a_mistake_marks_the_card_that_is_wrong_or_missing() {
        let faulty = |from, to| {
            let text = starters::blank(ContentKind::Deck).replace(from, to);
            faulty_card(&text, &Deck::parse(&text).unwrap_err())
        };
        assert_eq!(faulty("1 Letter E", "2 Letter E"), Some(Card::LetterE));
        assert_eq!(faulty("1 Fire", ""), Some(Card::Fire));
        assert_eq!(faulty("Fire", "Fyre"), None);
    }
}
