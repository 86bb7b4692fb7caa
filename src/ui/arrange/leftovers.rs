//! The options of The Leftovers.

use std::sync::Arc;

use leptos::prelude::*;

use super::{choices::ContentChoice, story::StoryChoice};
use crate::{
    client::Session,
    rules::leftovers::{self, Map},
    table::{Command, Content, Setting},
    ui::{components::Switch, context::Stories},
    wording::t,
};

#[component]
pub fn LeftoversOptions(setting: Memo<Arc<leftovers::Setting>>) -> impl IntoView {
    let session: Session = expect_context();
    let change = move |edit: &dyn Fn(&mut leftovers::Setting)| {
        let mut setting = setting.get_untracked();
        edit(Arc::make_mut(&mut setting));
        session.send(Command::Choose(Setting::Leftovers(setting)));
    };
    let map = Memo::new(move |_| Content::Map(setting.read().map.clone()));
    let (stories, language) = (
        Stories::get(),
        Memo::new(move |_| setting.read().language.clone()),
    );
    let supply = stories.supply(language);
    let ours = Memo::new(move |_| {
        supply.track();
        let maps = Map::built_in_for(&language.read());
        maps.into_iter().map(Content::Map).collect()
    });
    let choose = move |content| {
        if let Content::Map(map) = content {
            change(&|setting| *setting = setting.moved_to(map.clone()));
        }
    };

    view! {
        <ContentChoice legend=t!("option-map") class="maps" chosen=map ours on_choose=choose />
        <StoryChoice setting supply />
        <Switch
            label=t!("option-strict")
            about=t!("option-strict.about")
            checked=move || setting.read().strict
            on_change=move |strict| change(&|setting| setting.strict = strict)
        />
    }
}
