//! The options of The Leftovers.

use std::sync::Arc;

use leptos::prelude::*;

use super::choices::ContentChoice;
use crate::{
    client::Session,
    rules::leftovers,
    table::{Command, Content, Setting},
    ui::components::Switch,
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
    let choose = move |content| {
        if let Content::Map(map) = content {
            change(&|setting| setting.map = map.clone());
        }
    };

    view! {
        <ContentChoice legend=t!("option-map") class="maps" chosen=map on_choose=choose />
        <Switch
            label=t!("option-strict")
            about=t!("option-strict.about")
            checked=move || setting.read().strict
            on_change=move |strict| change(&|setting| setting.strict = strict)
        />
    }
}
