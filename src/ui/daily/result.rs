//! The end of a day's game: whether it counted, the streak, and a few lines to send.

use leptos::prelude::*;

use super::about::{WithFriends, tables_day};
use crate::{
    client::{Session, files, formats},
    rules::daily::Day,
    table::{
        Kind,
        records::{Mark, Pip, Score},
    },
    ui::{
        Route, When,
        components::{Button, Icon},
        context::{Toasts, use_library},
        flow::{For, Show},
        pages::follow_the_date,
    },
    wording::{daily, t},
};

fn lines(kind: Kind, day: Day, score: Score) -> String {
    let date = formats::date(day.date(), &[("dateStyle", "medium")]);
    let lines = [
        t!("daily-share-heading", game = daily::game(kind), date),
        daily::name(kind, day),
        daily::result(kind, score),
        daily::squares(kind, score),
        Route::Daily(kind, When::On(day)).link(),
    ];
    lines.join("\n")
}

#[component]
pub fn ShareResult(kind: Kind, day: Day, score: Score) -> impl IntoView {
    let toasts = Toasts::get();
    let share = move || {
        let text = lines(kind, day, score);
        toasts.share(files::share_text(&text), text, t!("daily-share-copied"));
    };
    let copy = move || toasts.copy(lines(kind, day, score), t!("daily-share-copied"));
    view! {
        <Button label=t!("daily-copy") icon="copy" class="small inviting" on_press=copy />
        <Show when=files::can_share>
            <Button label=t!("daily-share") icon="share" class="small inviting" on_press=share />
        </Show>
    }
}

/// It is nothing after an ordinary game, or for someone who only watched.
#[component]
pub fn DayResult(session: Session) -> impl IntoView {
    let library = use_library();
    let day = tables_day(session).get_untracked();
    let has_a_say = |you| untrack(|| session.with_roster(|roster| roster.has_a_say(you)));
    let has_played = session.room.is_none() || session.you.get_untracked().is_some_and(has_a_say);
    let ((kind, daily), id) = (day.filter(|_| has_played)?, session.game_id());
    let attempt = Memo::new(move |_| library.attempt(kind, daily.day));
    let score = move || attempt.read().as_ref()?.score;
    let verdict = move || match attempt.get()? {
        it if !it.is_practice(&id) => Some(daily::name(kind, daily.day)),
        it if it.score.is_some() => Some(t!("daily-was-practice")),
        _ => Some(t!("daily-was-practice-unfinished")),
    };
    let streak = move || {
        let count = library.streak(library.clock.today()).days;
        (count > 0).then(|| t!("daily-streak", count))
    };
    let today = follow_the_date();
    let setting = move || Some(session.view.read_untracked().as_ref()?.setting.clone());

    Some(view! {
        <section class="day day-result" aria-label=daily::game(kind)>
            <h3>{verdict}</h3>
            <Show when=move || daily.day != today.get()>
                <small>{formats::date(daily.day.date(), &[("dateStyle", "full")])}</small>
            </Show>
            <For each=score key=|score| *score let:score>
                <Pips score />
                <p>{daily::result(kind, score)}</p>
                <div class="row center">
                    <span class="streak">{streak}</span>
                    <ShareResult kind day=daily.day score />
                </div>
            </For>
            <div class="day-ways">
                <OtherDays kind day=daily.day />
                {session.room.is_none().then(|| view! { <WithFriends daily setting /> })}
                <a class="button small" href=Route::Records.href()>
                    <Icon name="trophy" />
                    {t!("records")}
                </a>
            </div>
        </section>
    })
}

/// The shared squares, in our own ink.
#[component]
pub fn Pips(score: Score) -> impl IntoView {
    let pip = |pip: Pip| view! { <i class=pip_class(pip)></i> };
    view! {
        <div class="pips" aria-hidden="true">
            {score.pips().map(pip).collect_view()}
        </div>
    }
}

pub fn pip_class(pip: Pip) -> &'static str {
    match pip {
        Pip::Taken(Mark::WithinPar) => "within-par",
        Pip::Taken(Mark::OverPar) => "over-par",
        Pip::Taken(Mark::Lost) => "lost",
        Pip::Spare => "spare",
    }
}

/// The way on: to today's other game while it is still to be played, or from a past day to today.
#[component]
pub fn OtherDays(kind: Kind, day: Day) -> impl IntoView {
    let (library, today) = (use_library(), follow_the_date());
    move || {
        let (label, route) = if day < today.get() {
            (
                t!("daily-todays", game = kind.slug()),
                Route::Daily(kind, When::Today),
            )
        } else {
            let other = Kind::ALL.into_iter().find(|other| *other != kind)?;
            let is_done =
                untrack(|| library.attempt(other, day)).is_some_and(|it| it.score.is_some());
            (!is_done).then(|| {
                (
                    t!("daily-other", game = other.slug()),
                    Route::Daily(other, When::On(day)),
                )
            })?
        };
        Some(view! {
            <a class="button small" href=route.href()>
                <Icon name="play" />
                {label}
            </a>
        })
    }
}
