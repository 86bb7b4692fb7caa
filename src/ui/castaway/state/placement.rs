//! An aim lasts until the game moves on, and a card that is being placed outlives a reload too.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    client::{Session, settings},
    rules::castaway::{Card, Patch},
    ui::{castaway::model::aim::Aim, context::Toasts},
    wording::t,
};

/// Which of a table's games, and which of its decisions.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Moment {
    began: u32,
    step: u32,
}

#[derive(Serialize, Deserialize)]
struct Placement {
    moment: Moment,
    wood: Option<Card>,
    patch: Option<Patch>,
}

pub fn lasting_aim(session: Session) -> RwSignal<Aim> {
    let (toasts, key) = (Toasts::get(), format!("placing.{}", session.name()));
    let moment = Memo::new(move |_| {
        let view = session.view.read();
        let moment = view.as_ref().map(|view| (view.began, view.step));
        moment.map_or_else(Moment::default, |(began, step)| Moment { began, step })
    });
    let mut seen = moment.get_untracked();
    let aim = RwSignal::new(recall(&key, seen));
    let placing = Memo::new(move |_| aim.with(|aim| (aim.wood, aim.patch)));
    let (mut stored, mut warned) = (true, false);
    Effect::new(move || {
        let moment = moment.get();
        if std::mem::replace(&mut seen, moment) != moment {
            let next = if stored {
                recall(&key, moment)
            } else {
                Aim::default()
            };
            aim.maybe_update(|aim| std::mem::replace(aim, next) != *aim);
        }
        match placing.get() {
            // A room may yet refuse the move that it shows, and then the card comes back.
            (None, None) if !stored || session.busy.get() => {}
            (None, None) => {
                settings::remove(&key);
                stored = false;
            }
            (wood, patch) => {
                stored = true;
                let kept = settings::set(
                    &key,
                    &Placement {
                        moment,
                        wood,
                        patch,
                    },
                );
                if !kept && !std::mem::replace(&mut warned, true) {
                    toasts.warn(t!("castaway-placement-not-kept"));
                }
            }
        }
    });
    aim
}

fn recall(key: &str, moment: Moment) -> Aim {
    let placement = settings::get::<Placement>(key).filter(|kept| kept.moment == moment);
    placement.map_or_else(Aim::default, |kept| Aim {
        patch: kept.patch,
        ..Aim::holding(kept.wood)
    })
}
