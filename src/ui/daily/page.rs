//! A day's address opens straight into its game.

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    client::{
        daily::{self, Opened},
        formats, language, records,
    },
    rules::daily::Day,
    table::Kind,
    ui::{
        Route, When,
        context::{Router, Stories, Supply},
        pages::{DeadEnd, Waiting},
    },
    wording::t,
};

/// `table` draws the saved game with that id.
#[component]
pub fn DailyPage(
    kind: Kind,
    when: When,
    #[prop(into)] table: Callback<String, AnyView>,
) -> impl IntoView {
    let (router, today) = (Router::get(), records::today());
    let dead_end = |title, why| EitherOf3::A(view! { <DeadEnd title why /> });
    match when {
        When::Never => dead_end(t!("daily-no-such-day"), t!("daily-no-such-day.why")),
        // With its date in the address, a game is still there after midnight and a reload.
        When::Today => {
            Effect::new(move || untrack(|| router.replace(&Route::Daily(kind, When::On(today)))));
            EitherOf3::B(view! { <Waiting message=t!("loading") /> })
        }
        // It may be tomorrow already for the friend who sent the link.
        When::On(day) if day > today.plus(1) && records::attempt(kind, day).is_none() => {
            let [date, today] =
                [day, today].map(|it| formats::date(it.date(), &[("dateStyle", "long")]));
            dead_end(t!("daily-too-soon"), t!("daily-too-soon.why", date, today))
        }
        When::On(day) => EitherOf3::C(view! { <Opening kind day table /> }),
    }
}

#[component]
fn Opening(kind: Kind, day: Day, table: Callback<String, AnyView>) -> impl IntoView {
    let router = Router::get();
    let is_begun = untrack(|| records::attempt(kind, day)).is_some_and(|it| it.begun);
    let words = Stories::get().supply(Memo::new(move |_| match kind {
        Kind::Leftovers => language::of_stories(),
        Kind::Castaway => Default::default(),
    }));
    // A game that has begun holds its own words.
    let is_ready = Memo::new(move |_| is_begun || words.get() == Supply::Here);
    let waiting = move || {
        view! { <Waiting message=t!("loading") way_home=move || words.get() == Supply::Failed /> }
    };
    let open = move || match untrack(|| daily::open(kind, day)) {
        Some(Opened::First(id)) => EitherOf3::A(untrack(|| table.run(id))),
        Some(Opened::Practice(id)) => {
            Effect::new(move || untrack(|| router.replace(&Route::Play(id.clone()))));
            EitherOf3::B(waiting())
        }
        None => EitherOf3::C(
            view! { <DeadEnd title=t!("daily-cannot-open") why=t!("daily-cannot-open.why") /> },
        ),
    };
    view! {
        <Show when=move || is_ready.get() fallback=waiting>
            {open()}
        </Show>
    }
}
