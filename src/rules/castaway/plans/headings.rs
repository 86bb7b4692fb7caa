//! Walks that take more than one turn.

use crate::rules::castaway::{CastawayView, Refusal, Square, SquareSet};
use crate::rules::seat::Seat;

impl CastawayView {
    pub fn heading(&self, seat: Seat) -> Option<Square> {
        self.position.plans.heading(seat)
    }

    /// A shortest walk that goes round every other token. If a teammate stands on the square, it
    /// ends beside them.
    pub fn way_to(&self, seat: Seat, to: Square) -> Option<Vec<Square>> {
        let others = self.pieces() - SquareSet::of(self.player(seat).at);
        let goals = if others.contains(to) {
            to.around() - others - self.tokens()
        } else {
            SquareSet::of(to)
        };
        let walks = self.walks(seat, usize::MAX);
        walks.route_to(walks.nearest(goals)?.1.first()?)
    }

    /// The furthest that the player whose turn it is can move now towards where they are heading.
    pub fn onward(&self) -> Option<Square> {
        let way = self.way_to(self.turn(), self.heading(self.turn())?)?;
        let reach = self.reach().squares;
        way.into_iter().rfind(|square| reach.contains(*square))
    }

    pub(super) fn check_heading(&self, seat: Seat, to: Square) -> Result<(), Refusal> {
        Refusal::AlreadyThere.unless(!self.has_arrived(seat, to))?;
        if !self.pieces().contains(to) {
            self.barrier(&self.player(seat).items, to)
                .map_or(Ok(()), Err)?;
        }
        Refusal::NoWayThere.unless(self.way_to(seat, to).is_some())
    }

    /// Whether a seat is on a square, or as near as whoever stands there allows.
    pub(super) fn has_arrived(&self, seat: Seat, to: Square) -> bool {
        let at = self.player(seat).at;
        at == to || at.touches(to) && self.pieces().contains(to)
    }
}
