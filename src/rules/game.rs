//! What a table needs of a game.

use std::sync::Arc;

use super::{Damage, Outcome, chance::Chance, seat::Seat};

/// Whoever sits in a seat as a game begins.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    /// No other entrant's.
    pub name: &'a str,
    /// The words that they bring from an earlier game.
    pub keeps: &'a [String],
}

/// A game in progress, with its secrets.
pub trait Rules: Sized {
    /// What is chosen beforehand and never changes.
    type Setting;
    /// All that the players know. It answers every question about what they may do.
    type View;
    type Action;
    /// A public fact. The log and the replay are drawn from these alone.
    type Event;
    type Refusal;

    /// There are three to six entrants, or two in The Leftovers.
    fn begin(
        setting: Arc<Self::Setting>,
        entrants: &[Entrant],
        chance: &mut dyn Chance,
    ) -> (Self, Vec<Self::Event>);

    /// Carries on from a view, making up afresh whatever it does not show.
    fn from_view(view: Self::View, chance: &mut dyn Chance) -> Self;

    fn view(&self) -> &Self::View;

    fn setting(&self) -> &Arc<Self::Setting>;

    fn outcome(&self) -> Option<Outcome>;

    /// A refusal changes nothing and draws no chance.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Checks a stored or uploaded game for only what play needs to be safe. It may have been
    /// played under other rules, so it is not judged by today's.
    fn validate(&self) -> Result<(), Damage>;
}
