//! Before the game: arranging the seats, choosing what to play, and starting.

use super::{Command, Event, Game, MemberId, Player, Refusal, Roster, Stage, Table};
use crate::rules::seat::{SEATS, Seat};

impl Table {
    pub(super) fn arrange(
        &mut self,
        by: MemberId,
        present: &[MemberId],
        command: &Command,
    ) -> Result<(), Refusal> {
        let Stage::Lobby(setting) = &mut self.stage else {
            return Err(Refusal::AlreadyStarted);
        };
        let roster = &mut self.roster;
        match command {
            Command::Choose(chosen) => *setting = chosen.clone(),
            Command::AddSeat { name, bot } => roster.add_seat(name, Player::of(by, *bot))?,
            Command::RenameSeat { seat, name, was } => {
                let seat = match was {
                    Some(was) => roster.seat_called(was)?,
                    None => *seat,
                };
                roster.may_change(by, present, seat)?;
                roster.seats[seat.index()].name = roster.unused_name(name, Some(seat))?;
            }
            Command::RemoveSeat(seat) => {
                roster.may_change(by, present, *seat)?;
                roster.seats.remove(seat.index());
            }
            Command::MoveSeat { seat, to } => {
                roster.place(*seat).and(roster.place(*to))?;
                let place = roster.seats.remove(seat.index());
                roster.seats.insert(to.index(), place);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<Vec<Event>, Refusal> {
        let Stage::Lobby(setting) = &self.stage else {
            return Err(Refusal::AlreadyStarted);
        };
        if !SEATS.contains(&self.roster.seats.len()) {
            return Err(Refusal::TooFewSeats);
        }
        let (game, events) = Game::new(setting, &self.roster.names(), &mut self.chance);
        self.stage = Stage::Playing(game);
        for place in &mut self.roster.seats {
            place.spare = false;
        }
        Ok(events)
    }
}

impl Roster {
    /// Whether `by` may rename or remove a seat: their own, a bot's, or any if they are in charge.
    pub fn may_change(
        &self,
        by: MemberId,
        present: &[MemberId],
        seat: Seat,
    ) -> Result<(), Refusal> {
        match self.place(seat)?.player.owner() {
            Some(owner) if owner != by => self.check_in_charge(by, present),
            _ => Ok(()),
        }
    }
}
