//! Where the cards that lie on the board may go.

use crate::rules::castaway::{Card, CastawayView, Island, Patch, Refusal, SquareSet};
use crate::rules::seat::Seat;

impl Island {
    /// The squares under a card that can burn.
    pub fn dry(&self, patch: Patch) -> SquareSet {
        patch.squares() - self.water()
    }

    fn check_clear(&self, patch: Patch) -> Result<(), Refusal> {
        Refusal::OffTheBoard.unless(patch.fits())?;
        Refusal::CoversSlot.unless(!patch.squares().meets(self.slot_squares()))
    }

    /// Whether a signal may lie here, wherever its builder stands.
    pub fn check_signal(&self, patch: Patch, burning: SquareSet) -> Result<(), Refusal> {
        self.check_clear(patch)?;
        let land = self.open() - burning;
        Refusal::NotOpenLand.unless((patch.squares() - land).is_empty())?;
        Refusal::CutsLand.unless((land - patch.squares()).is_connected())
    }

    pub(in crate::rules::castaway) fn has_room_for_a_signal(&self, burning: SquareSet) -> bool {
        Patch::all().any(|patch| self.check_signal(patch, burning).is_ok())
    }

    /// Whether the Brush Fire! may lie here, wherever its drawer stands.
    pub(in crate::rules::castaway) fn check_fire(
        &self,
        patch: Patch,
        signal: Option<Patch>,
    ) -> Result<(), Refusal> {
        self.check_clear(patch)?;
        let burning = self.dry(patch);
        Refusal::NothingToBurn.unless(!burning.is_empty())?;
        let wood = signal.map_or(SquareSet::NONE, Patch::squares);
        Refusal::CoversSignal.unless(!wood.meets(burning))?;
        // The land must hold together whether the signal is lit or not.
        let land = self.open() - burning;
        Refusal::CutsLand.unless(land.is_connected() && (land - wood).is_connected())?;
        Refusal::TakesLastRoom.unless(signal.is_some() || self.has_room_for_a_signal(burning))
    }
}

impl CastawayView {
    fn patches_by(&self, seat: Seat) -> impl Iterator<Item = Patch> + use<> {
        let at = self.player(seat).at;
        Patch::all().filter(move |patch| patch.touches(at))
    }

    /// Where a seat could lay the signal from where they stand, given the wood and the turn.
    pub fn signal_places(&self, seat: Seat) -> Vec<Patch> {
        self.patches_by(seat)
            .filter(|patch| self.check_signal_place(seat, *patch).is_ok())
            .collect()
    }

    /// Where a seat who has drawn the Brush Fire! may put it.
    pub fn fire_places(&self, seat: Seat) -> Vec<Patch> {
        self.patches_by(seat)
            .filter(|patch| self.check_fire_place(seat, *patch).is_ok())
            .collect()
    }

    pub(in crate::rules::castaway) fn check_signal_place(
        &self,
        seat: Seat,
        patch: Patch,
    ) -> Result<(), Refusal> {
        Refusal::SignalAlreadyLaid.unless(self.now().signal.is_none())?;
        Refusal::TooFarToPlace.unless(patch.touches(self.player(seat).at))?;
        self.island().check_signal(patch, self.burning())
    }

    pub(in crate::rules::castaway) fn check_fire_place(
        &self,
        seat: Seat,
        patch: Patch,
    ) -> Result<(), Refusal> {
        let (player, island) = (self.player(seat), self.island());
        Refusal::NoFireToPlace.unless(player.suffers(Card::BrushFire))?;
        Refusal::NothingToBurn.unless(!(player.at.around() - island.water()).is_empty())?;
        Refusal::TooFarToPlace.unless(patch.touches(player.at))?;
        island.check_fire(patch, self.now().signal.map(|signal| signal.patch))
    }

    pub(in crate::rules::castaway) fn check_letter(
        &self,
        seat: Seat,
        letter: Card,
    ) -> Result<(), Refusal> {
        let slot = self.island().slot(letter).ok_or(Refusal::NotALetter)?;
        self.check_held(seat, letter)?;
        Refusal::TooFarToPlace.unless(slot.touches(self.player(seat).at))
    }

    pub(in crate::rules::castaway) fn check_lighting(&self, seat: Seat) -> Result<(), Refusal> {
        let player = self.player(seat);
        let signal = self.now().signal.ok_or(Refusal::NoSignal)?;
        Refusal::AlreadyLit.unless(!signal.lit)?;
        Refusal::NoFire.unless(player.items.iter().any(|item| item.is_fire()))?;
        Refusal::TooFarToLight.unless(signal.patch.touches(player.at))
    }
}
