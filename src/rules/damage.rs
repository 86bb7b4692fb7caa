//! Why a stored or uploaded game cannot be played on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    // Either game
    Senseless,
    PlayerCount,
    EmptySeat,
    Name,

    // Castaway
    UndoHistory,
    WrongCards,
    MisplacedCard,
    TokenCount,
    SharedSquare,
    CardOffBoard,
    Roll,
    FireUnplaceable,
    Offer,
    Plan,

    // The Leftovers
    PartCount,
    SpacesFilled,
    Ending,
    OutOfTurn,
    LongPart,
    Tokens,
    MonsterTokens,
    Rescue,
    DiceCount,
    Turn,

    // The table
    MoveCounts,
    SeatCount,
    Crowded,
    LongList,
    NoHost,
    OwnerlessSeat,
    HistoryOrder,
    Uncommitted,
}

/// One check of a loaded game.
pub fn ensure(holds: bool, otherwise: Damage) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(otherwise) }
}
