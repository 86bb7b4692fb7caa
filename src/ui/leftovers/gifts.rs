//! Giving tokens, in turn or out of it.

use leptos::prelude::*;

use super::{context::LeftoversTable, printed_word::OwnedWords};
use crate::{
    rules::{
        leftovers::{Action, LeftoversView, Refusal},
        seat::Seat,
    },
    ui::{
        components::{Button, Choice, Piece, Prose, Sheet, Tile, Verbatim},
        flow::{For, Show, ShowLet},
    },
    wording::{isolated, t},
};

/// The largest gift that could be made, or why there can be none.
fn largest_gift(view: &LeftoversView, from: Seat, to: Seat) -> Result<u8, Refusal> {
    let check = |tokens| view.check(from, &Action::Give { to, tokens });
    check(1)?;
    let allowed = (2..=u8::MAX).take_while(|tokens| check(*tokens).is_ok());
    Ok(allowed.last().unwrap_or(1))
}

/// The first of those with most tokens.
fn richest(view: &LeftoversView, seats: &[Seat]) -> Option<Seat> {
    let seats = seats.iter().rev().copied();
    seats.max_by_key(|seat| view.position.tokens(*seat))
}

#[component]
pub fn GiftSheet() -> impl IntoView {
    let game = LeftoversTable::get();
    let session = game.table.session;
    let own = Memo::new(move |_| session.own_seats());
    let chosen = RwSignal::new(untrack(|| richest(&game.view.read(), &own.read())));
    let giver = Memo::new(move |_| chosen.get().filter(|seat| own.read().contains(seat)));

    view! {
        <Sheet title=t!("leftovers-give-tokens") on_close=move || game.giving.set(false)>
            <p class="muted">{t!("leftovers-gifts-about")}</p>
            <Show when=move || { own.read().len() > 1 }>
                <Choice legend=t!("leftovers-gifts-from") class="givers">
                    <For each=move || own.get() key=|seat| seat.0 let:seat>
                        <Tile
                            chosen=move || giver.get() == Some(seat)
                            on_choose=move || chosen.set(Some(seat))
                        >
                            <Piece seat />
                            <b>
                                <Verbatim text=move || session.name_of(seat) />
                            </b>
                        </Tile>
                    </For>
                </Choice>
            </Show>
            <ul class="people gifts">
                <For each=move || Seat::all(game.view.read().seats()) key=|seat| seat.0 let:to>
                    <Receiver giver to />
                </For>
            </ul>
        </Sheet>
    }
}

/// A seat, with a button for each gift that it could be given, or the reason that there is none.
#[component]
fn Receiver(giver: Memo<Option<Seat>>, to: Seat) -> impl IntoView {
    let game = LeftoversTable::get();
    let name = move || game.table.session.name_of(to);
    let holding = move || {
        let tokens = game.view.read().position.tokens(to);
        t!("leftovers-gifts-holder", name = isolated(&name()), tokens)
    };
    let largest = Memo::new(move |_| {
        let from = giver.get().filter(|from| *from != to)?;
        Some(largest_gift(&game.view.read(), from, to))
    });
    let amounts = move || 1..=largest.get().and_then(Result::ok).unwrap_or(0);
    let give = move |tokens| {
        game.giving.set(false);
        if let Some(from) = giver.get_untracked() {
            game.play(from, Action::Give { to, tokens });
        }
    };

    view! {
        <li>
            <Piece seat=to />
            <span>
                <Prose text=holding />
                <OwnedWords leftover=game.leftover(to) />
            </span>
            <div class="row">
                <ShowLet some=move || largest.get()?.err() let:refusal>
                    <small>{refusal.to_string()}</small>
                </ShowLet>
                <For each=amounts key=|tokens| *tokens let:tokens>
                    <Button
                        label=move || t!("leftovers-give", tokens, name = name())
                        short=t!("leftovers-give.short", tokens)
                        class="small"
                        on_press=move || give(tokens)
                    />
                </For>
            </div>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::rolling;

    fn holding(tokens: [u8; 3]) -> LeftoversView {
        let mut view = rolling([0, 0, 0]);
        for (leftover, tokens) in view.position.leftovers.iter_mut().zip(tokens) {
            leftover.tokens = tokens;
        }
        view
    }

    #[test]
    fn a_gift_is_bounded_by_the_givers_tokens_and_the_receivers_room() {
        let view = holding([4, 0, 7]);
        assert_eq!(largest_gift(&view, Seat(0), Seat(1)), Ok(4));
        assert_eq!(largest_gift(&view, Seat(0), Seat(2)), Ok(2));
        assert!(largest_gift(&view, Seat(1), Seat(0)).is_err());
    }

    #[test]
    fn the_first_of_the_richest_seats_is_offered_as_the_giver() {
        let seats = [Seat(0), Seat(1), Seat(2)];
        assert_eq!(richest(&holding([1, 5, 5]), &seats), Some(Seat(1)));
    }
}
