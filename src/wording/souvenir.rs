//! What a result's page, its picture and a book say of a finished game.

use super::{billing, isolated, list, names, series, t};
use crate::{
    rules::{castaway::Card, leftovers::Loss},
    table::souvenir::{Score, Shore, Souvenir},
};

pub fn headline(souvenir: &Souvenir) -> String {
    billing::headline(souvenir.kind(), souvenir.outcome())
}

pub fn title(souvenir: &Souvenir) -> String {
    let (place, game) = (isolated(&place(souvenir)), names::game(souvenir.kind()));
    t!("share-title.at", headline = headline(souvenir), place, game)
}

/// The name of the map or island.
pub fn place(souvenir: &Souvenir) -> String {
    match souvenir {
        Souvenir::Story(story) => story.map.clone(),
        Souvenir::Shore(shore) => names::place(shore.island.name()),
    }
}

pub fn story_score(score: Score) -> String {
    let (sentences, par, spaces) = (score.sentences, score.par, score.left);
    let by = sentences.abs_diff(par);
    match score.loss {
        Some((Loss::Monster, tokens)) => {
            t!("leftovers-score-monster", tokens, sentences, par, spaces)
        }
        Some((Loss::Tokens, tokens)) => {
            t!("leftovers-score-tokens", tokens, sentences, par, spaces)
        }
        None if sentences == par => t!("leftovers-score-par", sentences),
        None if sentences > par => t!("leftovers-score-over", sentences, by, par),
        None => t!("leftovers-score-under", sentences, by, par),
    }
}

pub fn shore_score(shore: &Shore) -> String {
    let (rounds, drawn, letters) = (shore.rounds, shore.drawn, shore.letters.len());
    let Some((seat, cause)) = shore.death else {
        return t!("share-shore-rescued", rounds, drawn);
    };
    let name = isolated(&shore.party[seat.index()].0);
    match cause == Card::Hunger {
        true => t!("share-shore-hunger", name, rounds, letters),
        false => t!("share-shore-thirst", name, rounds, letters),
    }
}

/// What was played on, and with.
pub fn shore_setting(shore: &Shore) -> String {
    let facts = [
        Some(isolated(&names::place(shore.island.name()))),
        shore.deck.as_deref().map(isolated),
        Some(names::mode(shore.mode)),
        shore.short.then(|| t!("option-short")),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    facts.join(" · ")
}

pub fn byline(authors: &[String]) -> String {
    let authors = list(authors.iter().map(|name| isolated(name)));
    t!("share-byline", authors)
}

pub fn party(names: &[String]) -> String {
    series(names.iter().map(|name| isolated(name)))
}
