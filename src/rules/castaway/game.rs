//! A game in progress: the view, the secret draw pile, and the way back for undo.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draw::{deal, scatter};
use super::play::Play;
use super::{Action, Card, CastawayView, Event, Player, Position, Refusal, Setting, is_default};
use crate::rules::chance::Chance;
use crate::rules::seat::{SEATS, Seat};

/// How many actions in a row can be undone.
pub(super) const MOST_UNDOS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) view: CastawayView,
    /// The deck, top card last.
    pub(super) pile: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) history: Option<History>,
}

/// What one seat has done since the last roll, draw or other player's action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History {
    pub from: Position,
    pub actions: Vec<Action>,
}

impl Game {
    pub fn new(setting: Arc<Setting>, seats: usize, chance: &mut dyn Chance) -> (Game, Vec<Event>) {
        let starts = setting.starts_for(seats.clamp(*SEATS.start(), *SEATS.end()));
        let mut position = Position::default();
        position.tabletop.players = starts.iter().copied().map(Player::on).collect();
        position.tabletop.tokens = scatter(starts.into_iter().collect(), chance);
        let opening = Event::Opened(Box::new(position.tabletop.clone()));
        (
            Game::from_view(CastawayView { setting, position }, chance),
            vec![opening],
        )
    }

    /// Carries on from a view, dealing the undrawn cards afresh.
    pub fn from_view(mut view: CastawayView, chance: &mut dyn Chance) -> Game {
        view.position.undo = None;
        let cards = view.remaining();
        Game {
            pile: deal(cards, view.letter_depth(&cards), chance),
            view,
            history: None,
        }
    }

    pub fn view(&self) -> &CastawayView {
        &self.view
    }

    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Refusal> {
        self.view.check(seat, action)?;
        if *action == Action::Undo {
            self.undo(seat, chance);
            return Ok(vec![Event::Undone(seat, Box::new(self.view.tabletop()))]);
        }
        let history = self.history_with(seat, action);
        let events = Play::run(&mut self.view, &mut self.pile, chance, seat, action);
        let is_final = self.view.outcome().is_some() || events.iter().any(Event::is_chance);
        self.history = history.filter(|_| !is_final);
        self.view.position.undo = self.history.as_ref().map(|_| seat);
        Ok(events)
    }

    /// The history as it will be if this action proves to leave nothing to chance.
    fn history_with(&mut self, seat: Seat, action: &Action) -> Option<History> {
        let same_seat = self.view.position.undo.take() == Some(seat);
        let earlier = self.history.take();
        let mut history = match earlier.filter(|past| same_seat && past.actions.len() < MOST_UNDOS)
        {
            Some(history) => history,
            None if *action == Action::Roll || self.is_formality(action) => return None,
            None => History {
                from: self.view.position.clone(),
                actions: Vec::new(),
            },
        };
        history.actions.push(action.clone());
        Some(history)
    }

    /// A turn that ends by itself would only end again if that alone were undone.
    fn is_formality(&self, action: &Action) -> bool {
        *action == Action::EndTurn && self.view.nothing_left_to_do()
    }

    /// Goes back to the start of the history and does all but its last action again.
    fn undo(&mut self, seat: Seat, chance: &mut dyn Chance) {
        while let Some(History { from, mut actions }) = self.history.take() {
            let undone = actions.pop();
            self.view.position = from;
            for action in &actions {
                if self.apply(seat, action, chance).is_err() {
                    break;
                }
            }
            if !undone.is_some_and(|action| self.is_formality(&action)) {
                break;
            }
        }
    }
}
