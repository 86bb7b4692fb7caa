//! Any of the kinds of picture.

use leptos::{either::EitherOf4, prelude::*};

use crate::ui::{
    castaway::model::caption::Picture,
    components::{Art, CardArt, Icon, Piece},
};

#[component]
pub fn Illustration(#[prop(into)] picture: Signal<Option<Picture>>) -> impl IntoView {
    let picture = Memo::new(move |_| picture.get());
    move || {
        Some(match picture.get()? {
            Picture::Icon(name) => EitherOf4::A(view! { <Icon name /> }),
            Picture::Drawing(name) => EitherOf4::B(view! { <Art name /> }),
            Picture::Card(card) => EitherOf4::C(view! { <CardArt card /> }),
            Picture::Piece(seat) => EitherOf4::D(view! { <Piece seat /> }),
        })
    }
}
