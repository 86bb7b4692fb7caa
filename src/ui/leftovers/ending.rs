//! The end of a dungeon: the whole story, and how it went against par.

use leptos::prelude::*;

use super::{Dungeon, party::owned_words, words};
use crate::{
    client::files,
    rules::{
        Outcome, counted,
        leftovers::{LeftoversView, Loss},
        seat::Seat,
    },
    table::next_map,
    ui::{
        parts::{all, button, piece, seat_class},
        table::{self, OldEnding, copy},
    },
};

pub fn ending(game: Dungeon, outcome: Outcome) -> AnyView {
    let (app, view) = (game.table.app, game.view.get());
    let (map, position) = (view.map(), &view.position);
    let headline = match view.loss() {
        None => "You got out alive!",
        Some(Loss::Monster) => "The Monster got you",
        Some(Loss::Tokens) => "Weighed down, and caught",
    };
    let authors = Seat::all(view.seats()).zip(&position.leftovers).map(|(seat, leftover)| {
        let mut kept = leftover.clone();
        kept.black.clear();
        let kept = (outcome == Outcome::Won).then(|| owned_words(&kept));
        view! { <li class=seat_class(seat)>{piece(seat)}<bdi>{leftover.name.clone()}</bdi>{all(kept)}</li> }.into_any()
    });
    let sentences = position.story.iter().map(|sentence| {
        view! { <p class=if sentence.bust { "monstrous" } else { "" }>{words::passages(sentence.passages())}</p> }.into_any()
    });
    let text = format!(
        "{}\nA story of The Leftovers, by {}\n\n{}\n\n{}\n",
        map.name(),
        game.table.session.names().join(", "),
        position.story_text(),
        score(&view)
    );
    let (title, to_copy) = (map.name().to_owned(), text.clone());
    let body = view! {
        <p class="score">{score(&view)}</p>
        <article class="story">
            <h3><bdi>{title.clone()}</bdi></h3>
            <ul class="authors" aria-label="Authors">{all(authors)}</ul>
            {all(sentences)}
        </article>
        <div class="row center">
            {button("Copy").icon("copy").class("small").on(move || copy(app, to_copy.clone(), "Story copied."))}
            {button("Download").icon("download").class("small").on(move || files::download(&title, "txt", &text))}
            {button("Print").icon("print").class("small").on(|| drop(window().print()))}
        </div>
    };
    let onward = (outcome == Outcome::Won).then(|| format!("On to {}", next_map(map).name()));
    table::old_ending(
        game.table,
        OldEnding {
            outcome,
            headline: headline.to_owned(),
            body: body.into_any(),
            onward,
        },
    )
}

fn score(view: &LeftoversView) -> String {
    let (sentences, par) = (
        counted(view.position.story.len(), "sentence"),
        view.map().par(),
    );
    let short = counted(view.spaces_left(), "space");
    match (view.loss(), view.over_par()) {
        (Some(Loss::Monster), _) => format!(
            "The Monster took its tenth token after {sentences} (par {par}), {short} from the exit."
        ),
        (Some(Loss::Tokens), _) => format!(
            "The Storyteller was left with ten tokens after {sentences} (par {par}), {short} from the exit."
        ),
        (None, 0) => format!("Out in {sentences}: exactly par."),
        (None, over @ 1..) => format!("Out in {sentences}: {over} over the par of {par}."),
        (None, under) => format!("Out in {sentences}: {} under the par of {par}.", -under),
    }
}
