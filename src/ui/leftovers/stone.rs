//! One flagstone: what is on it, and how that looks and reads.

use leptos::prelude::*;

use crate::{
    rules::{
        leftovers::{Fault, Ink, Payer, Printed, Role},
        seat::Seat,
    },
    ui::parts::{all, art, piece, seat_class, steady},
};

#[derive(Clone, Default, PartialEq)]
pub struct Stone {
    pub printed: Option<Printed>,
    pub written: Option<(Seat, String)>,
    pub crossed_out: bool,
    /// For a word that is still being typed: what pays for it.
    pub typed: Option<(Role, Result<Payer, Fault>)>,
    /// The next word goes here.
    pub pen: bool,
    /// Who is pointing at it.
    pub pinged_by: Option<String>,
}

/// What pays for a word, short enough for a stone.
pub fn payer(role: Role, paid: Result<Payer, Fault>) -> &'static str {
    match paid {
        Ok(Payer::Die) => role.face().name(),
        Ok(Payer::Token) => "token",
        Ok(Payer::Free) => "free",
        Ok(Payer::Pink) => "pink word",
        Ok(Payer::Black) => "black word",
        Ok(Payer::Printed) => "claimed",
        Err(Fault::Extra) => "extra",
        Err(Fault::TooLong) => "too long",
    }
}

pub fn mark(ink: Ink) -> AnyView {
    art(
        if ink == Ink::Pink {
            "mark-item"
        } else {
            "mark-scenery"
        },
        "mark",
    )
}

/// A printed word, away from its stone.
pub fn inked(ink: Ink, word: &str) -> AnyView {
    let inked = view! { <span>{mark(ink)}<bdi>{word.to_owned()}</bdi></span> };
    steady(inked, &format!("word {}", ink.name())).draw()
}

/// Roughly how wide a word is, in tenths of its type's size, so that it can shrink to fit.
fn breadth(word: &str) -> usize {
    let letter = |letter| match letter {
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 10,
        'f' | 'i' | 'j' | 'l' | 't' | '!'..='/' => 4,
        'A'..='Z' | 'h' | 'n' | 'u' => 7,
        _ => 6,
    };
    word.chars().map(letter).sum::<usize>().max(1)
}

impl Stone {
    fn word(&self) -> &str {
        let printed = self.printed.as_ref().map(|printed| &*printed.word);
        self.written
            .as_ref()
            .map(|(_, word)| &**word)
            .or(printed)
            .unwrap_or_default()
    }

    fn class(&self) -> String {
        let flags = [
            (self.written.is_some(), "written"),
            (self.crossed_out, "crossed"),
            (self.typed.is_some(), "typed"),
            (matches!(self.typed, Some((_, Err(_)))), "extra"),
            (self.pen, "pen"),
            (self.pinged_by.is_some(), "pinged"),
        ];
        let mut class = vec!["stone".to_owned()];
        class.extend(
            flags
                .iter()
                .filter(|(on, _)| *on)
                .map(|(_, flag)| (*flag).to_owned()),
        );
        class.extend(
            self.printed
                .as_ref()
                .map(|printed| printed.ink.name().to_owned()),
        );
        class.extend(self.written.as_ref().map(|(author, _)| seat_class(*author)));
        class.join(" ")
    }

    fn name(&self, space: usize) -> String {
        let (number, word) = (space + 1, self.word());
        match (&self.printed, &self.written) {
            (Some(_), _) if self.crossed_out => format!("Space {number}: {word}, crossed out"),
            (Some(_), Some(_)) => format!("Space {number}: {word}, claimed"),
            (Some(printed), None) => format!("Space {number}: {} word {word}", printed.ink.name()),
            (None, Some(_)) => format!("Space {number}: {word}"),
            (None, None) => format!("Space {number}: blank"),
        }
    }

    /// `column` is where it starts in its chamber's grid, if it starts a row.
    pub fn draw(&self, space: usize, column: Option<usize>) -> AnyView {
        let tag = self
            .pinged_by
            .clone()
            .or(self.typed.map(|(role, paid)| payer(role, paid).to_owned()));
        let marks = [
            self.printed.as_ref().map(|printed| mark(printed.ink)),
            self.written.as_ref().map(|(author, _)| piece(*author)),
            (self.pen && self.printed.is_none()).then(|| art("quill", "quill")),
        ];
        let stone = view! {
            <li>
                <bdi>{self.word().to_owned()}</bdi>
                <small>{tag.unwrap_or_default()}</small>
                {all(marks.into_iter().flatten())}
            </li>
        };
        let column = column.map_or(String::new(), |column| column.to_string());
        steady(stone, &self.class())
            .with("aria-label", &self.name(space))
            .with("data-space", &space.to_string())
            .with("data-column", &column)
            .with("style", &format!("--breadth: {}", breadth(self.word())))
            .draw()
    }
}
