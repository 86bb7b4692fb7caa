//! Where a piece may stand and go: moves, shunts, the Rope and the tide.

use crate::rules::castaway::{
    Card, CastawayView, Patch, Refusal, Ripples, Square, SquareSet, Stage,
};
use crate::rules::seat::Seat;

/// Where the player whose turn it is can still move to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    ripples: Ripples,
    /// The squares that they may stop on.
    pub squares: SquareSet,
    /// Those of them that hold a token.
    pub tokens: SquareSet,
}

impl Reach {
    /// The squares that a move would step on, ending with `square`.
    pub fn route_to(&self, square: Square) -> Option<Vec<Square>> {
        let route = self.ripples.route_to(square);
        route.filter(|_| self.squares.contains(square))
    }
}

impl CastawayView {
    pub fn tokens(&self) -> SquareSet {
        self.now().tokens.iter().copied().collect()
    }

    /// The squares that players stand on.
    pub fn pieces(&self) -> SquareSet {
        self.now().players.iter().map(|player| player.at).collect()
    }

    /// The dry squares of the Brush Fire!.
    pub fn burning(&self) -> SquareSet {
        let fire = self.now().fire;
        fire.map_or(SquareSet::NONE, |patch| self.island().dry(patch))
    }

    /// Where nobody may be: the Brush Fire! and a lit signal.
    pub fn flames(&self) -> SquareSet {
        let signal = self.now().lit_signal();
        self.burning() | signal.map_or(SquareSet::NONE, Patch::squares)
    }

    /// The squares that someone holding these items may enter.
    pub fn ground(&self, items: &[Card]) -> SquareSet {
        let mut ground = SquareSet::ALL - self.flames();
        if !items.contains(&Card::Machete) {
            ground = ground - self.island().brush();
        }
        if !items.iter().any(|item| item.floats()) {
            ground = ground - self.island().water();
        }
        ground
    }

    /// Why someone holding these items may not be on a square.
    pub(in crate::rules::castaway) fn barrier(
        &self,
        items: &[Card],
        square: Square,
    ) -> Option<Refusal> {
        let (island, tabletop) = (self.island(), self.now());
        let mut cards_alight = tabletop.fire.into_iter().chain(tabletop.lit_signal());
        if cards_alight.any(|patch| patch.touches(square)) && self.flames().contains(square) {
            Some(Refusal::Burning)
        } else if island.brush().contains(square) && !items.contains(&Card::Machete) {
            Some(Refusal::NeedsMachete)
        } else if island.water().contains(square) && !items.iter().any(|item| item.floats()) {
            Some(Refusal::NeedsFloat)
        } else {
            None
        }
    }

    /// Walks from where a seat stands, with their own tools and round every token.
    pub fn walks(&self, seat: Seat, most_steps: usize) -> Ripples {
        let player = self.player(seat);
        let (start, ground) = (SquareSet::of(player.at), self.ground(&player.items));
        Ripples::new(start, ground, self.tokens(), most_steps)
    }

    /// How many dice a seat rolls to move.
    pub fn dice_for(&self, seat: Seat) -> usize {
        if self.player(seat).suffers(Card::Snakebite) {
            1
        } else {
            2
        }
    }

    pub fn steps_left(&self) -> usize {
        match self.stage() {
            Stage::Moving(steps) => steps.into(),
            Stage::ToRoll | Stage::Drawn => 0,
        }
    }

    /// Empty whenever no move can be made.
    pub fn reach(&self) -> Reach {
        let free = self.outcome().is_none() && self.decision().is_none();
        let ripples = self.walks(self.turn(), if free { self.steps_left() } else { 0 });
        let squares = ripples.covered() - self.pieces();
        Reach {
            ripples,
            squares,
            tokens: squares & self.tokens(),
        }
    }

    pub(in crate::rules::castaway) fn check_move(
        &self,
        seat: Seat,
        to: Square,
    ) -> Result<(), Refusal> {
        let player = self.player(seat);
        Refusal::InPit.unless(player.pit == 0)?;
        Refusal::RollFirst.unless(self.stage() != Stage::ToRoll)?;
        Refusal::MoveOver.unless(self.steps_left() > 0)?;
        Refusal::Occupied.unless(!self.pieces().contains(to))?;
        self.barrier(&player.items, to).map_or(Ok(()), Err)?;
        Refusal::OutOfReach.unless(self.walks(seat, self.steps_left()).covered().contains(to))
    }

    pub(in crate::rules::castaway) fn must_shunt(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        self.barrier(&player.items, player.at).is_some()
    }

    /// The closest free squares, for a seat that stands where they may not.
    pub fn shunt_choices(&self, seat: Seat) -> SquareSet {
        if !self.must_shunt(seat) {
            return SquareSet::NONE;
        }
        let player = self.player(seat);
        (self.ground(&player.items) - self.pieces() - self.tokens()).closest_to(player.at)
    }

    /// For each card that is alight, the tokens in its flames and where a Rope reaches them from.
    pub fn tokens_in_flames(&self) -> impl Iterator<Item = (SquareSet, SquareSet)> {
        let tabletop = self.now();
        let cards = tabletop.fire.into_iter().chain(tabletop.lit_signal());
        let both = |patch: Patch| {
            (
                self.island().dry(patch) & self.tokens(),
                patch.squares().spread(),
            )
        };
        cards.map(both).filter(|(tokens, _)| !tokens.is_empty())
    }

    /// The tokens that a seat could fetch with their Rope from any of these squares.
    fn fetchable(&self, seat: Seat, from: SquareSet) -> SquareSet {
        let has_rope = self.player(seat).holds(Card::Rope);
        self.tokens_in_flames()
            .filter(|(_, beside)| has_rope && beside.meets(from))
            .fold(SquareSet::NONE, |all, (tokens, _)| all | tokens)
    }

    /// The tokens that a seat can fetch with their Rope now.
    pub fn rope_targets(&self, seat: Seat) -> SquareSet {
        if seat != self.turn() || self.stage() == Stage::Drawn {
            return SquareSet::NONE;
        }
        self.fetchable(seat, SquareSet::of(self.player(seat).at))
    }

    /// Whether no player, however long they walked with what they hold, could get a token.
    pub fn tide_may_turn(&self) -> bool {
        self.outcome().is_none()
            && Seat::all(self.seats()).all(|seat| {
                let player = self.player(seat);
                let range = self.ground(&player.items).joined_to(player.at);
                !range.meets(self.tokens()) && self.fetchable(seat, range).is_empty()
            })
    }
}
