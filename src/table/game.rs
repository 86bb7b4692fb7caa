//! The two games behind one set of types.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Event, Refusal};
use crate::{
    bots,
    rules::{Damage, Outcome, castaway, chance::Chance, leftovers, seat::Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Leftovers,
    Castaway,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Leftovers, Kind::Castaway];

    pub fn title(self) -> &'static str {
        match self {
            Self::Leftovers => "The Leftovers",
            Self::Castaway => "Castaway",
        }
    }

    /// The name in addresses and file names.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Leftovers => "leftovers",
            Self::Castaway => "castaway",
        }
    }

    pub fn default_setting(self) -> Setting {
        match self {
            Self::Leftovers => Setting::Leftovers(Arc::default()),
            Self::Castaway => Setting::Castaway(Arc::default()),
        }
    }
}

/// All that is chosen before a game and stays fixed during it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Leftovers(Arc<leftovers::Setting>),
    Castaway(Arc<castaway::Setting>),
}

impl Setting {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Leftovers(_) => Kind::Leftovers,
            Self::Castaway(_) => Kind::Castaway,
        }
    }

    /// The name of the map or island.
    pub fn place(&self) -> &str {
        match self {
            Self::Leftovers(setting) => setting.map.name(),
            Self::Castaway(setting) => setting.island.name(),
        }
    }

    /// Whether both are the very same value, which is quicker to ask than whether they are equal.
    pub(super) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Leftovers(one), Self::Leftovers(other)) => Arc::ptr_eq(one, other),
            (Self::Castaway(one), Self::Castaway(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Leftovers(leftovers::Action),
    Castaway(castaway::Action),
}

impl Action {
    pub(super) fn is_turn_decision(&self) -> bool {
        match self {
            Self::Leftovers(action) => action.is_turn_decision(),
            Self::Castaway(action) => action.is_turn_decision(),
        }
    }
}

/// A game with its secrets. It never leaves the table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Leftovers(Box<leftovers::Game>),
    Castaway(Box<castaway::Game>),
}

impl Game {
    pub(super) fn new(
        setting: &Setting,
        names: &[String],
        chance: &mut dyn Chance,
    ) -> (Self, Vec<Event>) {
        match setting {
            Setting::Leftovers(setting) => {
                let (game, events) = leftovers::Game::new(setting.clone(), names);
                (
                    Self::Leftovers(Box::new(game)),
                    events.into_iter().map(Event::Leftovers).collect(),
                )
            }
            Setting::Castaway(setting) => {
                let (game, events) = castaway::Game::new(setting.clone(), names.len(), chance);
                (
                    Self::Castaway(Box::new(game)),
                    events.into_iter().map(Event::Castaway).collect(),
                )
            }
        }
    }

    pub(super) fn from_view(view: &GameView, chance: &mut dyn Chance) -> Self {
        match view {
            GameView::Leftovers(view) => {
                Self::Leftovers(Box::new(leftovers::Game::from_view((**view).clone())))
            }
            GameView::Castaway(view) => Self::Castaway(Box::new(castaway::Game::from_view(
                (**view).clone(),
                chance,
            ))),
        }
    }

    pub(super) fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Refusal> {
        match (self, action) {
            (Self::Leftovers(game), Action::Leftovers(action)) => {
                let events = game
                    .apply(seat, action, chance)
                    .map_err(Refusal::Leftovers)?;
                Ok(events.into_iter().map(Event::Leftovers).collect())
            }
            (Self::Castaway(game), Action::Castaway(action)) => {
                let events = game
                    .apply(seat, action, chance)
                    .map_err(Refusal::Castaway)?;
                Ok(events.into_iter().map(Event::Castaway).collect())
            }
            _ => Err(Refusal::OtherGame),
        }
    }

    pub(super) fn view(&self) -> GameView {
        match self {
            Self::Leftovers(game) => GameView::Leftovers(Arc::new(game.view().clone())),
            Self::Castaway(game) => GameView::Castaway(Arc::new(game.view().clone())),
        }
    }

    pub(super) fn setting(&self) -> Setting {
        match self {
            Self::Leftovers(game) => Setting::Leftovers(game.view().setting.clone()),
            Self::Castaway(game) => Setting::Castaway(game.view().setting.clone()),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Leftovers(game) => game.view().outcome().is_some(),
            Self::Castaway(game) => game.view().outcome().is_some(),
        }
    }

    pub(super) fn validate(&self) -> Result<(), Damage> {
        match self {
            Self::Leftovers(game) => game.view().validate(),
            Self::Castaway(game) => game.validate(),
        }
    }
}

/// A game as anyone at the table sees it.
#[derive(Clone, PartialEq)]
pub enum GameView {
    Leftovers(Arc<leftovers::LeftoversView>),
    Castaway(Arc<castaway::CastawayView>),
}

impl GameView {
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Leftovers(view) => view.outcome(),
            Self::Castaway(view) => view.outcome(),
        }
    }

    pub fn seats(&self) -> usize {
        match self {
            Self::Leftovers(view) => view.seats(),
            Self::Castaway(view) => view.seats(),
        }
    }

    pub fn waiting_on(&self) -> Option<Seat> {
        match self {
            Self::Leftovers(view) => view.waiting_on(),
            Self::Castaway(view) => view.waiting_on(),
        }
    }

    pub(super) fn bot_action(&self, seat: Seat, salt: u64) -> Option<Action> {
        match self {
            Self::Leftovers(view) => {
                bots::leftovers::choose(view, seat, salt).map(Action::Leftovers)
            }
            Self::Castaway(view) => {
                bots::castaway::advise(view, seat).map(|advice| Action::Castaway(advice.action))
            }
        }
    }
}
