//! Whether an action may be taken.

use super::{Action, Leftover, LeftoversView, MAX_ROLL, Phase, Preview, Refusal};
use crate::rules::seat::Seat;

impl LeftoversView {
    /// Everything that `seat` may do now, bar `Write`, which is open to whoever may `Pass`.
    #[cfg(test)]
    pub fn legal(&self, seat: Seat) -> Vec<Action> {
        use Action::*;
        let mut actions: Vec<Action> = (1..=MAX_ROLL).map(Roll).collect();
        actions.extend([Stop, Pass, TakeBack, Rescue, Perish]);
        for to in Seat::all(self.seats()) {
            actions.extend((1..=self.position.tokens(seat)).map(|tokens| Give { to, tokens }));
        }
        actions.retain(|action| self.check(seat, action).is_ok());
        actions
    }

    pub fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.judge(seat, action).map(drop)
    }

    /// The same, and what the action would write, which is nothing unless it is a `Write`.
    pub(super) fn judge(&self, seat: Seat, action: &Action) -> Result<Preview, Refusal> {
        self.check_turn(seat, action)?;
        let Action::Write {
            text,
            spend,
            breaks,
        } = action
        else {
            return Ok(Preview::default());
        };
        let mut preview = self.preview_parted(text, spend, breaks.as_deref());
        preview.refusal.take().map_or(Ok(preview), Err)
    }

    fn check_turn(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let actor = self.seated(seat)?;
        let awaited = self.waiting_on().ok_or(Refusal::GameOver)?;
        let during = |phase: Phase, otherwise: Refusal| {
            require(self.position.phase == phase, otherwise)?;
            require(
                seat == awaited,
                Refusal::WaitingFor(self.seated(awaited)?.name.clone()),
            )
        };
        let dice = self.position.dice;
        match action {
            Action::Roll(count) => {
                during(Phase::Rolling, Refusal::NotRolling)?;
                require((1..=MAX_ROLL).contains(count), Refusal::RollSize)?;
                require(
                    *count == MAX_ROLL || !self.setting.strict,
                    Refusal::ThreeDiceOnly,
                )?;
                require(*count <= dice.in_pool(), Refusal::PoolShort(dice.in_pool()))
            }
            Action::Stop => {
                during(Phase::Rolling, Refusal::NotRolling)?;
                require(dice.rolled() > 0, Refusal::NothingRolled)
            }
            Action::Write { .. } | Action::Pass => during(Phase::Writing, Refusal::NotWriting),
            Action::TakeBack => {
                let last = self.position.parts.last();
                require(
                    last.is_some_and(|part| part.seat == seat),
                    Refusal::NothingToTakeBack,
                )
            }
            Action::Give { to, tokens } => {
                let receiver = self.seated(*to)?;
                let (name, room) = (receiver.name.clone(), receiver.room());
                require(*to != seat, Refusal::GiftToSelf)?;
                require(*tokens > 0, Refusal::EmptyGift)?;
                require(*tokens <= actor.tokens, Refusal::TooFewTokens(actor.tokens))?;
                require(*tokens <= room, Refusal::NoRoom { name, room })
            }
            Action::Rescue | Action::Perish => during(Phase::Rescue, Refusal::NoRescueNeeded),
        }
    }

    fn seated(&self, seat: Seat) -> Result<&Leftover, Refusal> {
        self.position.leftover(seat).ok_or(Refusal::NoSuchSeat)
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
