//! Everyone in the room, and the host's controls.

use leptos::prelude::*;

use super::{AtTable, hosting::RoomSettings, seat_offer::SeatOffer};
use crate::{
    table::{Command, MemberId, Roster},
    ui::{
        components::{Button, Confirm},
        flow::{For, Show, ShowLet},
    },
    wording::{isolated, names, t},
};

/// What is asked about before it is done to a member.
#[derive(Clone, Copy)]
enum Question {
    Remove(MemberId),
    MakeHost(MemberId),
}

#[component]
pub fn Members() -> impl IntoView {
    let session = AtTable::get().session;
    let current = move || Some(session.view.read().as_ref()?.roster.clone());
    let first = untrack(current)?;
    let roster = Memo::new(move |_| current().unwrap_or_else(|| first.clone()));
    let in_charge = Memo::new(move |_| {
        let you = session.you.get();
        you.is_some() && roster.read().in_charge(&session.presence.read().members) == you
    });
    let guests = move || session.presence.read().guests;
    let screens = move || session.presence.read().screens;
    let asking = RwSignal::new(None);

    Some(view! {
        <h3>{t!("members")}</h3>
        <ul class="people members">
            <For each=move || roster.get().members key=|member| member.id let:member>
                <MemberRow
                    id=member.id
                    roster
                    in_charge
                    on_ask=move |question| asking.set(Some(question))
                />
            </For>
        </ul>
        <p class="muted">
            {move || (guests() > 0).then(|| t!("members-guests", guests = guests()))}
        </p>
        <Show when=move || screens() != 0>
            <p class="muted">{move || t!("members-screens", screens = screens())}</p>
        </Show>
        <Show when=move || in_charge.get()>
            <RoomSettings roster />
        </Show>
        <ShowLet some=asking let:question>
            <ConfirmAbout question on_close=move || asking.set(None) />
        </ShowLet>
    })
}

#[component]
fn ConfirmAbout(question: Question, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let session = AtTable::get().session;
    let name = |id| untrack(|| session.with_roster(|roster| isolated(&names::member(roster, id))));
    let (title, question, go_ahead, command) = match question {
        Question::Remove(id) => (
            t!("members-remove-sure", name = name(id)),
            t!("members-remove-sure.question", name = name(id)),
            t!("members-remove-sure.go-ahead"),
            Command::Remove(id),
        ),
        Question::MakeHost(id) => (
            t!("members-host-sure", name = name(id)),
            t!("members-host-sure.question", name = name(id)),
            t!("members-host-sure.go-ahead"),
            Command::PassHost(id),
        ),
    };
    let on_answer = move |yes| {
        if yes {
            session.send(command.clone());
        }
        on_close.run(());
    };
    view! { <Confirm title question go_ahead on_answer /> }
}

#[component]
fn MemberRow(
    id: MemberId,
    roster: Memo<Roster>,
    in_charge: Memo<bool>,
    #[prop(into)] on_ask: Callback<Question>,
) -> impl IntoView {
    let session = AtTable::get().session;
    let name = move || names::member(&roster.read(), id);
    let here = move || session.presence.read().members.contains(&id);
    let state = move || {
        let presence = if here() { "here" } else { "away" };
        match id {
            _ if id == roster.read().host => t!("member-host", presence),
            _ if roster.read().is_seated(id) => t!("member-playing", presence),
            _ => t!("member-watching", presence),
        }
    };
    let removable =
        move || in_charge.get() && session.you.get() != Some(id) && id != roster.read().host;
    let may_succeed = move || removable() && session.you.get() == Some(roster.read().host);

    view! {
        <li>
            <span class="light" class:on=here></span>
            <span>
                <b>
                    <bdi translate="no">{name}</bdi>
                </b>
                <small>{state}</small>
            </span>
            <div class="row">
                <SeatOffer member=id />
                <Show when=may_succeed>
                    <Button
                        label=move || t!("members-make-host", name = isolated(&name()))
                        short=t!("members-make-host.short")
                        class="small quiet"
                        on_press=move || on_ask.run(Question::MakeHost(id))
                    />
                </Show>
                <Show when=removable>
                    <Button
                        label=move || t!("members-remove", name = isolated(&name()))
                        icon="trash"
                        icon_only=true
                        class="small quiet"
                        on_press=move || on_ask.run(Question::Remove(id))
                    />
                </Show>
            </div>
        </li>
    }
}
