//! Games to test the render models with.

use std::sync::Arc;

use crate::rules::{
    leftovers::{Dice, Leftover, LeftoversView, Map, Phase, Position, Sentence, Setting},
    seat::Seat,
};

pub fn map(track: &str) -> Map {
    Map::parse(&format!("name: Test\n{track}")).unwrap()
}

/// Ann is to begin a sentence, holding the BLANKs. Cy holds the ANDs, and Bo the BUTs.
pub fn writing_on(track: &str, [blank, and, but]: [u8; 3]) -> LeftoversView {
    let leftovers = ["Ann", "Bo", "Cy"].map(|name| Leftover {
        name: name.into(),
        tokens: 0,
        pink: Vec::new(),
        black: Vec::new(),
    });
    LeftoversView {
        setting: Arc::new(Setting::on(map(track))),
        position: Position {
            leftovers: leftovers.into(),
            phase: Phase::Writing,
            dice: Dice { blank, and, but },
            ..Position::default()
        },
    }
}

pub fn rolling(dice: [u8; 3]) -> LeftoversView {
    let mut view = writing_on("30", dice);
    view.position.phase = Phase::Rolling;
    view
}

/// Adds the next writer's part.
pub fn write(view: &mut LeftoversView, text: &str) {
    let seat: Seat = view.waiting_on().unwrap();
    let part = view.preview(text, &[]).part(seat, text);
    view.position.parts.push(part);
}

/// A finished sentence that is all Ann's, of up to nine words. With none, she passed.
pub fn sentence(text: &str) -> Sentence {
    let mut view = writing_on("30", [9, 0, 0]);
    write(&mut view, text);
    Sentence {
        bust: false,
        parts: view.position.parts,
    }
}
