//! All that a player, a network or a disk may do next. A step that makes no sense does nothing, so any
//! part of a failing run is a run too.

use proptest::{prelude::*, sample::select, strategy::Union};

use super::{browser::Health, network::Weather};
use crate::table::Next;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// One of the three devices. The number picks from whatever there is to pick from.
    By(usize, Deed, usize),
    /// Everyone whose turn it is moves, so many times over.
    PlayOn(usize),
    Wait(u64),
    Restart,
    FillDisk(bool),
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    BeginStory,
    BeginIsland,
    OpenDaily,
    OpenShelved,
    GoHome,
    VisitOtherCopy,
    MakeRoom,
    MakeDailyRoom,
    EnterRoom,
    Start,
    Move,
    Type,
    TakeBack,
    UseUnwritten,
    Chat,
    Laugh,
    Correct,
    Again(Next),
    End,
    SetTimer,
    SwitchChat,
    SwitchLock,
    LetBotPlay,
    PassSeatOn,
    MoveOrCopy,
    Create,
    Edit,
    Delete,
    PutBack,
    Erase,
    Export,
    Import,
    BackUp,
    Restore,
    Hide,
    Sleep,
    Reload,
    PlayInSecondTab,
    Network(Weather),
    Storage(Health),
    /// Opens the app while its database will not open, and uses a file at once.
    VisitBlind,
}

fn deed() -> impl Strategy<Value = Deed> {
    use Deed::*;
    let weather = [
        Weather::Offline,
        Weather::LosesRequests,
        Weather::LosesAnswers,
        Weather::NoSockets,
    ];
    let health = [
        Health::Full,
        Health::DatabaseFull,
        Health::SmallFull,
        Health::DatabaseBlocked,
    ];
    let seldom = [
        BeginIsland,
        OpenDaily,
        VisitOtherCopy,
        VisitBlind,
        MakeRoom,
        MakeDailyRoom,
        TakeBack,
        Laugh,
        End,
        SwitchChat,
        SwitchLock,
        LetBotPlay,
        PassSeatOn,
        Create,
        Edit,
        Delete,
        PutBack,
        Erase,
        PlayInSecondTab,
        Again(Next::Lobby),
    ];
    let sometimes = [
        BeginStory,
        OpenShelved,
        GoHome,
        Start,
        UseUnwritten,
        Chat,
        Correct,
        SetTimer,
        MoveOrCopy,
        Export,
        Import,
        BackUp,
        Restore,
        Hide,
        Sleep,
        Reload,
        Again(Next::Rematch),
    ];
    let often = [
        EnterRoom,
        Move,
        Type,
        Network(Weather::Fine),
        Storage(Health::Well),
    ];
    let troubles = [weather.map(Network), health.map(Storage)].concat();
    let groups = [
        (20, seldom.into()),
        (34, sometimes.into()),
        (30, often.into()),
        (7, troubles),
    ];
    Union::new_weighted(
        groups
            .map(|(weight, deeds): (u32, Vec<Deed>)| (weight, select(deeds)))
            .into(),
    )
}

pub fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        80 => (0..3_usize, deed(), 0..8_usize).prop_map(|(who, deed, pick)| Step::By(who, deed, pick)),
        12 => (1..12_usize).prop_map(Step::PlayOn),
        6 => (1..20_u64).prop_map(Step::Wait),
        1 => Just(Step::Restart),
        2 => prop::bool::weighted(0.25).prop_map(Step::FillDisk),
    ]
}
