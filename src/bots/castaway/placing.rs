//! Where the bot puts cards, and itself when it is shunted.

use super::team;
use super::{Advice, Bot, Reason};
use crate::rules::castaway::{Action, Card, Patch, Square, SquareSet};

impl Bot<'_> {
    /// How far a square is from the middle of HELP, where every game ends up.
    fn remoteness(&self, square: Square) -> usize {
        let slot = self.view.island().slot(Card::LetterL);
        slot.map_or(0, |slot| slot.corner.span(square))
    }

    /// How many tokens and players flames on these squares would disturb.
    fn disturbance(&self, squares: SquareSet) -> usize {
        (squares & (self.view.tokens() | self.view.pieces())).len()
    }

    pub(super) fn choose_shunt(&self) -> Option<Advice> {
        let choices = self.view.shunt_choices(self.seat).iter();
        let to = choices.min_by_key(|square| self.remoteness(*square))?;
        self.suggest(Action::Shunt(to), Reason::NearestTheSlots)
    }

    pub(super) fn place_fire(&self) -> Option<Advice> {
        let island = self.view.island();
        let harm = |patch: &Patch| {
            let burning = island.dry(*patch);
            (self.disturbance(burning), (burning & island.open()).len())
        };
        let patch = self
            .view
            .fire_places(self.seat)
            .into_iter()
            .min_by_key(harm)?;
        self.suggest(Action::PlaceFire(patch), Reason::FireOutOfTheWay)
    }

    pub(super) fn place_letter(&self) -> Option<Advice> {
        let mut letters = self.me.items.iter().filter(|card| card.is_letter());
        let reason = Reason::LetterIsSafe;
        letters.find_map(|letter| self.suggest(Action::PlaceLetter(*letter), reason))
    }

    pub(super) fn lay_signal(&self) -> Option<Advice> {
        let is_spare_wood = |card: &&Card| card.is_wood() && !self.has_promised(**card);
        let wood = *self.me.items.iter().filter(is_spare_wood).min()?;
        let cost = |patch: &Patch| {
            (
                self.disturbance(patch.squares()),
                self.remoteness(patch.corner),
            )
        };
        let patch = self
            .view
            .signal_places(self.seat)
            .into_iter()
            .min_by_key(cost)?;
        let reason = Reason::SignalFreesHands;
        self.suggest(Action::LaySignal { wood, patch }, reason)
    }

    /// The team's only Fire is not spent while a Storm! could still undo it.
    pub(super) fn is_ready_to_light(&self) -> bool {
        let view = self.view;
        self.me.holds(Card::Fire)
            || self.me.holds(Card::OneUseFire)
                && (team::has_letters(view)
                    || view.remaining().count(Card::Storm) == 0
                    || team::held(view, &Card::is_fire) > 1)
    }

    pub(super) fn light_signal(&self) -> Option<Advice> {
        let reason = Reason::SignalMustBeLit;
        self.suggest(Action::LightSignal, reason)
            .filter(|_| self.is_ready_to_light())
    }
}
