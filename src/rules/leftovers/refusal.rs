//! Why an action cannot be taken.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSeat,
    GameOver,
    WaitingFor(String),
    NotRolling,
    NotWriting,
    RollSize,
    ThreeDiceOnly,
    PoolShort(u8),
    NothingRolled,
    NoWords,
    TextTooLong,
    WordTooLong,
    TooManyWords(usize),
    PinkOnlyOpens,
    PinkNotOwned,
    NothingToTakeBack,
    EmptyGift,
    GiftToSelf,
    TooFewTokens(u8),
    NoRoom { name: String, room: u8 },
    NoRescueNeeded,
    NameNotOneWord,
    NameTooLong,
}
