//! Putting a gift or a swap together, with both players' hands as they would be afterwards.

use leptos::prelude::*;

use crate::{
    rules::{
        castaway::{Hands, Trade},
        seat::Seat,
    },
    ui::{
        castaway::{
            model::{
                caption::{Caption, Picture},
                press::Press,
                team::{Held, held_cards},
                trade::{closing_label, is_picked, proposal, toggle},
            },
            parts::{Captioned, HandsInUse},
            state::CastawayTable,
        },
        components::{Button, CardArt, Sheet},
        flow::For,
    },
    wording::{cards, t},
};

#[component]
pub fn TradeSheet(from: Seat, to: Seat) -> impl IntoView {
    let game = CastawayTable::get();
    let trade = RwSignal::new(Trade {
        from,
        to,
        give: Vec::new(),
        take: Vec::new(),
    });
    let afterwards = Memo::new(move |_| game.view.read().preview(&trade.read()));
    let action = Memo::new(move |_| proposal(&game.here.read(), trade.get()));
    let why_not = Memo::new(move |_| action.with(|action| game.here.read().why_not(from, action)));
    let title = move || t!("castaway-trade-with", name = game.here.read().name(to));
    let close_the_deal = move || {
        let deal = Press::Play(from, action.get_untracked());
        game.close_sheet();
        game.press(deal);
    };

    view! {
        <Sheet title on_close=move || game.close_sheet()>
            <div class="sides">
                <Side seat=from trade afterwards=move || afterwards.get()[0] />
                <Side seat=to trade afterwards=move || afterwards.get()[1] />
            </div>
            <div class="deal">
                <span class="muted">
                    {move || why_not.get().unwrap_or_else(|| t!("castaway-trade.fits"))}
                </span>
                <Button
                    label=move || closing_label(&game.here.read(), &trade.read())
                    icon="swap"
                    class="primary"
                    why_not
                    on_press=close_the_deal
                />
            </div>
        </Sheet>
    }
}

#[component]
fn Side(
    seat: Seat,
    trade: RwSignal<Trade>,
    #[prop(into)] afterwards: Signal<Hands>,
) -> impl IntoView {
    let game = CastawayTable::get();
    let wares = Memo::new(move |_| held_cards(&game.view.read().player(seat).items));
    let caption = move || {
        let lead = t!("castaway-trade.gives", name = game.here.read().name(seat));
        let more = wares
            .read()
            .is_empty()
            .then(|| t!("castaway-trade.nothing"));
        Caption::new(Picture::Piece(seat), lead, more.unwrap_or_default())
    };

    view! {
        <div class="held">
            <div class="row between">
                <Captioned caption />
                <div class="row">
                    <HandsInUse hands=move || game.view.read().hands(seat) />
                    <span class="muted">{t!("castaway-trade.then")}</span>
                    <HandsInUse hands=afterwards />
                </div>
            </div>
            <div class="row wares">
                <For each=move || wares.get() key=Held::key let:held>
                    <Button
                        label=cards::name(held.card)
                        class="ware"
                        repeats=true
                        pressed=move || is_picked(&trade.read(), seat, held)
                        on_press=move || toggle(&mut trade.write(), seat, held)
                    >
                        <CardArt card=held.card />
                    </Button>
                </For>
            </div>
        </div>
    }
}
