//! What a player is asked before a move that they may regret.

use super::viewpoint::Viewpoint;
use crate::{
    rules::{
        castaway::{Action, Card, Caution},
        seat::Seat,
    },
    wording::{cards, t},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub title: String,
    pub question: String,
    pub go_ahead: String,
}

pub fn warning(here: &Viewpoint, seat: Seat, action: &Action) -> Option<Warning> {
    let mut seats = [seat].into_iter().chain(action.partner());
    seats.find_map(|seat| warning_for(here, seat, action))
}

fn warning_for(here: &Viewpoint, seat: Seat, action: &Action) -> Option<Warning> {
    let name = here.name(seat);
    Some(match here.view.caution(seat, action)? {
        Caution::DiscardsLetter(letter) => Warning {
            title: t!("castaway-discard-letter"),
            question: t!(
                "castaway-discard-letter.question",
                letter = cards::phrase(letter)
            ),
            go_ahead: t!("castaway-discard-letter.go-ahead"),
        },
        Caution::ShuntsYou => Warning {
            title: t!("castaway-lose-footing"),
            question: t!("castaway-lose-footing.question", name),
            go_ahead: t!("castaway-lose-footing.go-ahead"),
        },
        Caution::MayKill(odds) => {
            let mut wants = here.view.player(seat).ailments.clone();
            wants.retain(|card| [Card::Hunger, Card::Thirst].contains(card));
            Warning {
                title: t!("castaway-deadly-draw"),
                question: t!(
                    "castaway-deadly-draw.question",
                    name,
                    ailments = cards::listed(&wants),
                    ways = odds.ways,
                    of = odds.of,
                    percent = odds.percent(),
                ),
                go_ahead: t!("castaway-deadly-draw.go-ahead"),
            }
        }
    })
}
