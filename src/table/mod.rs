//! A table: who sits at it, what they are playing, and the one way to change either.
//! The server and the browser both call [`Table::apply`].

mod code;
mod command;
mod content;
mod game;
mod journal;
pub mod json;
mod lobby;
pub mod prediction;
mod refusal;
mod rematch;
mod roster;
pub mod save;
mod seating;
#[cfg(test)]
mod tests;
mod view;
pub mod wire;

use serde::{Deserialize, Serialize};

pub use self::{
    code::Code,
    command::{Command, Next, Sender},
    content::{Content, ContentKind},
    game::{Action, Game, GameView, Kind, Setting},
    journal::{Entry, Event},
    refusal::Refusal,
    rematch::next_map,
    roster::{Member, MemberId, Place, Player, Roster, spare_name},
    view::{Absorbed, TableView, Update},
};
use crate::rules::{Damage, chance::Seeded, ensure, seat::Seat};

/// The longest chat line, in characters.
pub const MAX_CHAT: usize = 500;

/// Leaves room to count on, whatever an uploaded game claims.
const MAX_VERSION: u32 = 1 << 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Counts every command.
    version: u32,
    /// Counts decisions, and never goes back, so a decision made twice is refused the second time.
    step: u32,
    /// The journal of the present game follows this version.
    began: u32,
    #[serde(rename = "company")]
    roster: Roster,
    stage: Stage,
    chance: Seeded,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Lobby(Setting),
    Playing(Game),
}

impl Table {
    /// An empty table whose host has not sat down yet.
    pub fn new(setting: Setting, chance: Seeded) -> Self {
        Self {
            version: 0,
            step: 0,
            began: 0,
            roster: Roster::new(),
            stage: Stage::Lobby(setting),
            chance,
        }
    }

    /// A lobby with these seats: each a name, and whether a bot plays it. The host holds every
    /// person's until someone joins and takes it over.
    pub fn with_seats(
        setting: Setting,
        seats: &[(String, bool)],
        chance: Seeded,
    ) -> Result<Self, Refusal> {
        let mut table = Self::new(setting, chance);
        for (name, bot) in seats {
            table
                .roster
                .add_seat(name, Player::of(Roster::HOST, *bot))?;
        }
        for place in &mut table.roster.seats {
            place.spare = !place.player.is_bot();
        }
        Ok(table)
    }

    /// A game under way, with every person's seat held by the host.
    pub fn on_one_device(
        setting: Setting,
        seats: &[(String, bool)],
        chance: Seeded,
    ) -> Result<(Self, Vec<Entry>), Refusal> {
        let mut table = Self::with_seats(setting, seats, chance)?;
        let opening = table.apply(Sender::alone(), 0, &Command::Start)?;
        Ok((table, vec![opening]))
    }

    /// The same game at a new table, for one device or a new room. It is built from the view
    /// alone, with the deck dealt afresh, so nobody learns the future of either copy.
    pub fn moved(view: &TableView, mut chance: Seeded) -> Self {
        let stage = match &view.game {
            Some(game) => Stage::Playing(Game::from_view(game, &mut chance)),
            None => Stage::Lobby(view.setting.clone()),
        };
        Self {
            version: view.version,
            step: view.step,
            began: view.began,
            roster: view.roster.gathered(),
            stage,
            chance,
        }
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn began(&self) -> u32 {
        self.began
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn is_over(&self) -> bool {
        matches!(&self.stage, Stage::Playing(game) if game.is_over())
    }

    pub fn view(&self) -> TableView {
        let (setting, game) = match &self.stage {
            Stage::Lobby(setting) => (setting.clone(), None),
            Stage::Playing(game) => (game.setting(), Some(game.view())),
        };
        TableView {
            version: self.version,
            step: self.step,
            began: self.began,
            roster: self.roster.clone(),
            setting,
            game,
        }
    }

    /// Carries out a command sent at `step`. A refusal changes nothing.
    pub fn apply(
        &mut self,
        sender: Sender,
        step: u32,
        command: &Command,
    ) -> Result<Entry, Refusal> {
        self.authorise(sender, command)?;
        let decision = command.is_decision();
        if decision && step != self.step {
            return Err(Refusal::TooLate);
        }
        let events = self.carry_out(sender, command)?;
        self.step += u32::from(decision);
        let seat = match command {
            Command::Play { seat, .. } => Some(*seat),
            _ => None,
        };
        Ok(self.record(seat, events))
    }

    /// Records that a member's seats have moved to another device.
    pub fn note_new_device(&mut self, member: MemberId) -> Entry {
        let notice = format!("{} moved to another device.", self.roster.name_of(member));
        self.record(None, vec![Event::Notice(notice)])
    }

    fn record(&mut self, seat: Option<Seat>, events: Vec<Event>) -> Entry {
        self.version += 1;
        Entry {
            version: self.version,
            seat,
            events,
        }
    }

    fn authorise(&self, sender: Sender, command: &Command) -> Result<(), Refusal> {
        let roster = &self.roster;
        match (sender, command) {
            (_, Command::Play { seat, .. }) => {
                let place = roster.place(*seat)?;
                let theirs = match sender {
                    Sender::Bot => place.player.is_bot(),
                    Sender::Member { id, .. } => place.player == Player::Person(id),
                };
                theirs.then_some(()).ok_or(Refusal::NotYourSeat)
            }
            (Sender::Bot, _) => Err(Refusal::NotYourSeat),
            (_, Command::Join { .. }) => Ok(()),
            (Sender::Member { id, .. }, _) if roster.member(id).is_none() => {
                Err(Refusal::NotJoined)
            }
            (_, Command::Say(_) | Command::AddSeat { .. } | Command::Hand { .. }) => Ok(()),
            (Sender::Member { id, .. }, _) if roster.has_a_say(id) => Ok(()),
            _ => Err(Refusal::OnlyWatching),
        }
    }

    fn carry_out(&mut self, sender: Sender, command: &Command) -> Result<Vec<Event>, Refusal> {
        let (id, present) = match sender {
            Sender::Member { id, present } => (id, present),
            Sender::Bot => (Roster::HOST, &[][..]),
        };
        let in_lobby = matches!(self.stage, Stage::Lobby(_));
        let notice = match command {
            Command::Play { seat, action } => return self.play(*seat, action),
            Command::Start => return self.start(),
            Command::Again(next) => return self.again(*next),
            Command::Say(text) => return self.say(id, text),
            Command::Join { name, watch } => self.roster.join(id, name, in_lobby && !watch)?,
            Command::Hand { seat, to } => self.roster.hand(id, present, *seat, *to)?,
            Command::Lock(locked) => self.roster.lock(id, present, *locked)?,
            Command::Remove(member) => self.roster.remove(id, present, *member, in_lobby)?,
            arrangement => return self.arrange(id, present, arrangement).map(|()| Vec::new()),
        };
        Ok(vec![Event::Notice(notice)])
    }

    fn play(&mut self, seat: Seat, action: &Action) -> Result<Vec<Event>, Refusal> {
        match &mut self.stage {
            Stage::Playing(game) => game.apply(seat, action, &mut self.chance),
            Stage::Lobby(_) => Err(Refusal::NotStarted),
        }
    }

    fn say(&self, by: MemberId, text: &str) -> Result<Vec<Event>, Refusal> {
        let text = text.trim();
        match text.chars().count() {
            0 => Err(Refusal::NothingSaid),
            1..=MAX_CHAT => Ok(vec![Event::Said {
                name: self.roster.name_of(by).to_owned(),
                text: text.to_owned(),
            }]),
            long => Err(Refusal::ChatTooLong(long)),
        }
    }

    /// Whether a bot could have something to do.
    pub fn has_bots_playing(&self) -> bool {
        let playing = matches!(&self.stage, Stage::Playing(game) if !game.is_over());
        playing && self.roster.seats.iter().any(|place| place.player.is_bot())
    }

    /// How long a bot should wait before acting, in milliseconds, so that people can follow.
    pub fn bot_pause(&self) -> u32 {
        match &self.stage {
            Stage::Playing(Game::Leftovers(_)) => 1400,
            _ => 1000,
        }
    }

    /// The next thing that any bot wants to do.
    pub fn bot_command(&self) -> Option<Command> {
        let Stage::Playing(game) = &self.stage else {
            return None;
        };
        let view = game.view();
        let mut bots: Vec<Seat> = self.roster.seats_where(Player::is_bot).collect();
        // Help offered out of turn comes first, while it can still change the turn.
        if let Some(at) = bots
            .iter()
            .position(|seat| Some(*seat) == view.waiting_on())
        {
            bots.rotate_left(at + 1);
        }
        bots.into_iter().find_map(|seat| {
            let action = view.bot_action(seat, self.version.into())?;
            Some(Command::Play { seat, action })
        })
    }

    /// Checks a table that came from storage or from outside.
    pub fn validate(&self) -> Result<(), Damage> {
        let counted = self.began.max(self.step) <= self.version && self.version < MAX_VERSION;
        ensure(counted, "its move counts disagree")?;
        self.roster.validate()?;
        let Stage::Playing(game) = &self.stage else {
            return Ok(());
        };
        game.validate()?;
        ensure(
            game.view().seats() == self.roster.seats.len(),
            "its seats do not match its game",
        )
    }
}
