//! The end of either game: an illustration, what happened, and the ways to play on.

use leptos::prelude::*;

use super::AtTable;
use crate::{
    rules::Outcome,
    table::{Command, Next},
    ui::{
        Route,
        parts::{all, art, block, button, live, nothing},
    },
};

pub struct Ending {
    pub outcome: Outcome,
    pub headline: String,
    /// What happened.
    pub body: AnyView,
    /// The label of the button that goes on to the next map, if there is one.
    pub onward: Option<String>,
}

pub fn ending(
    table: AtTable,
    Ending {
        outcome,
        headline,
        body,
        onward,
    }: Ending,
) -> AnyView {
    let session = table.session;
    let outcome = if outcome == Outcome::Won {
        "won"
    } else {
        "lost"
    };
    let slug = untrack(|| session.kind()).map_or("", |kind| kind.slug());
    let play_on = live(move || {
        if !session.has_a_say() || table.is_tv() {
            return nothing();
        }
        let again = |label: &str, class, next| {
            button(label)
                .class(class)
                .on(move || session.send(Command::Again(next)))
        };
        let rematch = |class| again("Play again", class, Next::Rematch);
        let (first, second) = match &onward {
            Some(label) => (again(label, "primary", Next::Onward), rematch("")),
            None => (rematch("primary"), nothing()),
        };
        let others = [second, again("Change game or seats", "", Next::Lobby)];
        all([block("play-next", [first]), block("row play-on", others)])
    });
    view! {
        <section class="ending" data-outcome=outcome aria-label="The end">
            <div class="panel">
                {art(&format!("end-{slug}-{outcome}"), "scene")}
                <h2 class="next" tabindex="-1">{headline}</h2>
                {body}
                {play_on}
                <div class="row center">
                    {button("Watch the replay").icon("play").class("small quiet").on(move || table.replay.start())}
                    <a class="button small quiet" href=Route::Home.href()>"Home"</a>
                </div>
            </div>
        </section>
    }
    .into_any()
}
