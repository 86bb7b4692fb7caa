//! Why a stored game cannot be opened, as a clause: "it is cut short".

use std::fmt;

use super::t;
use crate::{
    rules::{Damage, castaway::OffTheBoard},
    table::saved::{FORMAT, MAX_BYTES, Unreadable},
};

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => t!("unreadable-empty"),
            Self::TooBig => t!("unreadable-too-big", most = MAX_BYTES >> 20),
            Self::NotASave => t!("unreadable-not-a-save"),
            Self::CutShort => t!("unreadable-cut-short"),
            Self::Garbled { line, column } => t!("unreadable-garbled", line, column),
            Self::Newer(format) => t!("unreadable-newer", format, known = FORMAT),
            Self::Edited => t!("unreadable-edited"),
            Self::Damaged(damage) => t!("unreadable-damaged", damage = damage.to_string()),
        })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Senseless => t!("damage-senseless"),
            Self::PlayerCount => t!("damage-player-count"),
            Self::EmptySeat => t!("damage-empty-seat"),
            Self::Name => t!("damage-name"),
            Self::UndoHistory => t!("damage-undo-history"),
            Self::WrongCards => t!("damage-wrong-cards"),
            Self::MisplacedCard => t!("damage-misplaced-card"),
            Self::TokenCount => t!("damage-token-count"),
            Self::SharedSquare => t!("damage-shared-square"),
            Self::CardOffBoard => t!("damage-card-off-board"),
            Self::Roll => t!("damage-roll"),
            Self::FireUnplaceable => t!("damage-fire-unplaceable"),
            Self::Plan => t!("damage-plan"),
            Self::Offer => t!("damage-offer"),
            Self::PartCount => t!("damage-part-count"),
            Self::SpacesFilled => t!("damage-spaces-filled"),
            Self::Ending => t!("damage-ending"),
            Self::OutOfTurn => t!("damage-out-of-turn"),
            Self::LongPart => t!("damage-long-part"),
            Self::Tokens => t!("damage-tokens"),
            Self::MonsterTokens => t!("damage-monster-tokens"),
            Self::Rescue => t!("damage-rescue"),
            Self::DiceCount => t!("damage-dice-count"),
            Self::Turn => t!("damage-turn"),
            Self::MoveCounts => t!("damage-move-counts"),
            Self::SeatCount => t!("damage-seat-count"),
            Self::Crowded => t!("damage-crowded"),
            Self::LongList => t!("damage-long-list"),
            Self::NoHost => t!("damage-no-host"),
            Self::OwnerlessSeat => t!("damage-ownerless-seat"),
            Self::HistoryOrder => t!("damage-history-order"),
            Self::Uncommitted => t!("damage-uncommitted"),
        })
    }
}

impl fmt::Display for OffTheBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!("unreadable-square"))
    }
}
