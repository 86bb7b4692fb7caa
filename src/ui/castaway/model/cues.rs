//! Which events are acted out, beyond changing what lies on the table.

use super::sprites::{Walk, Walker};
use crate::{
    client::sound::Sound,
    rules::{
        castaway::{Card, Event},
        seat::Seat,
    },
};

#[derive(Debug, PartialEq)]
pub enum Cue {
    Dice(Seat),
    Run(Walk),
    TurnOver(Seat, Card),
    GoodNews,
    BadNews,
}

pub fn sound_of(drawn: Card) -> Sound {
    let is_bad = drawn.is_event() && drawn != Card::Dog;
    if is_bad { Sound::Bad } else { Sound::Good }
}

pub fn cue(event: &Event) -> Option<Cue> {
    match *event {
        Event::Rolled(seat, _) => Some(Cue::Dice(seat)),
        Event::DogRan(_, ref route) => Some(Cue::Run(Walk::new(Walker::Dog, route))),
        Event::Drew(seat, card) => card.map(|card| Cue::TurnOver(seat, card)),
        Event::LetterPlaced(..) | Event::SignalLit(_) | Event::Rescued(..) => Some(Cue::GoodNews),
        Event::Attacked(_) => Some(Cue::BadNews),
        // A player's walk is `Walk::between`.
        Event::Walked(..)
        | Event::Opened(_)
        | Event::TurnBegan(..)
        | Event::TurnMissed(_)
        | Event::Fetched(..)
        | Event::Reshuffled
        | Event::TokenMoved(..)
        | Event::TideTurned(_)
        | Event::Shunted(..)
        | Event::Offered(_)
        | Event::Declined(..)
        | Event::Traded(_)
        | Event::Discarded(..)
        | Event::Spent(..)
        | Event::Cooked(..)
        | Event::Consumed(..)
        | Event::SignalLaid(..)
        | Event::SignalDoused
        | Event::FirePlaced(..)
        | Event::Trapped(..)
        | Event::Ended(..)
        | Event::DogFound(..)
        | Event::DogMoved(_)
        | Event::Died(..)
        | Event::Won
        | Event::Undone(..) => None,
    }
}
