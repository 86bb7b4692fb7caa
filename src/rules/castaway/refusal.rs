//! Why an action cannot be taken.

use super::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NoSuchSeat,
    NotYourTurn,
    AwaitingShunt,
    AwaitingFire,
    AwaitingHands,
    HandsTooFull,
    RollFirst,
    AlreadyRolled,
    InPit,
    MoveOver,
    Occupied,
    NeedsMachete,
    NeedsFloat,
    Burning,
    OutOfReach,
    NotHeld(Card),
    NothingToFetch,
    NotALetter,
    NotWood,
    TooFarToPlace,
    OffTheBoard,
    CoversSlot,
    CoversSignal,
    NotOpenLand,
    NothingToBurn,
    CutsLand,
    TakesLastRoom,
    SignalAlreadyLaid,
    NoSignal,
    AlreadyLit,
    TooFarToLight,
    NoFire,
    NoFireToPlace,
    NotShunted,
    NotClosest,
    TokensInReach,
    NothingToUndo,
    NotYourTrade,
    EmptyTrade,
    NotBeside,
    TheyLack(Card),
    WouldNotFit,
    NoSuchOffer,
    AlreadyOffered,
    NotACure,
    NeedsCooking,
    NothingToCure,
    AlreadyChewed,
    NotRaw,
    NothingToCookOn,
    AlreadyThere,
    NoWayThere,
    NoHeading,
    AskedYourself,
    AlreadyAsked,
    AlreadyBeside,
    NoSuchRequest,
}

impl Refusal {
    /// Refuses unless `allowed`.
    pub(super) fn unless(self, allowed: bool) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
