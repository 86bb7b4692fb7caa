//! Choosing a map, an island or a deck.

use leptos::{either::EitherOf3, prelude::*};

use crate::{
    client::importer,
    table::Content,
    ui::{
        components::{Art, Choice, IslandTerrain, Tile},
        context::{Readiness, use_library},
        flow::{For, Show},
    },
    wording::{names, t},
};

/// Draws nothing while there is only one to choose from.
#[component]
pub fn ContentChoice(
    legend: String,
    #[prop(optional)] class: &'static str,
    chosen: Memo<Content>,
    /// Offered in place of the usual built-in ones.
    #[prop(optional)]
    ours: Option<Memo<Vec<Content>>>,
    #[prop(into)] on_choose: Callback<Content>,
) -> impl IntoView {
    let library = use_library();
    let (kind, awake) = (chosen.read_untracked().kind(), Readiness::get().awake);
    let own = Memo::new(move |_| match awake.get() {
        true => library
            .creations(kind)
            .iter()
            .filter_map(|it| it.read().ok().or_else(|| importer::settled(kind, &it.text)))
            .collect(),
        false => Vec::new(),
    });
    let built_in = ours.unwrap_or_else(|| Memo::new(move |_| kind.built_in()));
    let offered = Memo::new(move |_| offered(&built_in.read(), own.get(), chosen.get()));
    let tile = move |content: Content| {
        let this = StoredValue::new(content.clone());
        view! {
            <Tile
                chosen=move || *chosen.read() == *this.read_value()
                on_choose=move || on_choose.run(this.get_value())
            >
                <ContentFace content />
            </Tile>
        }
    };

    view! {
        <Show when=move || { offered.read().len() > 1 }>
            <Choice legend=legend.clone() class>
                <For each=move || offered.get() key=Content::to_string children=tile />
            </Choice>
        </Show>
    }
}

#[component]
fn ContentFace(content: Content) -> impl IntoView {
    let name = names::place(content.name());
    let (picture, about) = match content {
        Content::Map(map) => (
            EitherOf3::A(view! { <Art name=format!("map-{}", map.theme().key()) class="strip" /> }),
            t!(
                "option-map-size",
                spaces = map.spaces().len(),
                par = map.par()
            ),
        ),
        Content::Island(island) => (
            EitherOf3::B(view! { <IslandTerrain sketch=island.sketch().clone() /> }),
            String::new(),
        ),
        Content::Deck(deck) => (
            EitherOf3::C(()),
            t!("option-deck-size", cards = deck.cards().len()),
        ),
    };
    view! {
        {picture}
        <b>
            <bdi>{name}</bdi>
        </b>
        <small>{about}</small>
    }
}

/// The built-ins, this device's own, and whatever is chosen now, which may be someone else's.
fn offered(built_in: &[Content], own: Vec<Content>, chosen: Content) -> Vec<Content> {
    let mut offered = built_in.to_vec();
    for content in own.into_iter().chain([chosen]) {
        if !offered.contains(&content) {
            offered.push(content);
        }
    }
    offered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::ContentKind;

    #[test]
    fn a_friends_map_is_offered_after_ours_and_nothing_twice() {
        let maps = ContentKind::Map.built_in();
        let own = vec![maps[1].clone(), maps[0].clone()];
        assert!(offered(&maps[..1], own.clone(), maps[2].clone()) == maps[..3]);
        assert!(offered(&maps[..1], own, maps[1].clone()) == maps[..2]);
    }
}
