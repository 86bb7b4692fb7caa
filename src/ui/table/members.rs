//! Everyone in the room, and the host's controls.

use leptos::prelude::*;

use super::AtTable;
use crate::{
    table::{Command, MemberId, Roster},
    ui::components::{Button, Confirm, Switch},
    wording::{isolated, names, t},
};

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
    let removing = RwSignal::new(None);
    let answer = move |member, remove| {
        removing.set(None);
        if remove {
            session.send(Command::Remove(member));
        }
    };

    Some(view! {
        <h3>{t!("members")}</h3>
        <ul class="people members">
            <For each=move || roster.get().members key=|member| member.id let:member>
                <MemberRow
                    id=member.id
                    roster
                    in_charge
                    on_remove=move || removing.set(Some(member.id))
                />
            </For>
        </ul>
        <p class="muted">
            {move || (guests() > 0).then(|| t!("members-guests", guests = guests()))}
        </p>
        <Show when=move || in_charge.get()>
            <Switch
                label=t!("members-lock")
                about=t!("members-lock.about")
                checked=move || roster.read().locked
                on_change=move |locked| session.send(Command::Lock(locked))
            />
        </Show>
        <ShowLet some=removing let:member>
            <Confirm
                title=t!("members-remove-sure")
                question=t!("members-remove-sure.question")
                go_ahead=t!("members-remove-sure.go-ahead")
                on_answer=move |remove| answer(member, remove)
            />
        </ShowLet>
    })
}

#[component]
fn MemberRow(
    id: MemberId,
    roster: Memo<Roster>,
    in_charge: Memo<bool>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let session = AtTable::get().session;
    let name = move || names::member(&roster.read(), id);
    let here = move || session.presence.read().members.contains(&id);
    let state = move || {
        let presence = if here() { "here" } else { "away" };
        match id {
            Roster::HOST => t!("member-host", presence),
            _ if roster.read().is_seated(id) => t!("member-playing", presence),
            _ => t!("member-watching", presence),
        }
    };
    let removable = move || in_charge.get() && session.you.get() != Some(id) && id != Roster::HOST;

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
                <Show when=removable>
                    <Button
                        label=move || t!("members-remove", name = isolated(&name()))
                        icon="trash"
                        icon_only=true
                        class="small quiet"
                        on_press=on_remove
                    />
                </Show>
            </div>
        </li>
    }
}
