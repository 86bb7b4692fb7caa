//! What the screens share: the game on show, what the player is aiming at, and the open sheet.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    bits::focus_soon,
    task::{Aim, Task},
};
use crate::{
    bots::castaway::{Advice, advise},
    rules::{
        castaway::{Action, Card, CastawayView, Position},
        seat::Seat,
    },
    table::{self, Command, Event, GameView},
    ui::{parts::effect, table::AtTable},
};

#[derive(Clone, Copy)]
pub struct Shore {
    pub table: AtTable,
    /// The game as it stands, or as the replay shows it.
    pub view: Memo<Arc<CastawayView>>,
    pub task: Memo<Task>,
    pub aim: RwSignal<Aim>,
    pub open: RwSignal<Option<Sheet>>,
    /// The wood that the player has asked to lay.
    laying: RwSignal<Option<Card>>,
}

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Player(Seat),
    TooFull(Seat),
    /// Who proposes, and to whom.
    Trade(Seat, Seat),
    Deck,
    Confirm(Seat, Action),
}

/// None once the table has gone on to something else.
pub fn game_at(table: AtTable) -> Option<Arc<CastawayView>> {
    match table.session.view.read().as_ref()?.game.as_ref()? {
        GameView::Castaway(view) => Some(view.clone()),
        GameView::Leftovers(_) => None,
    }
}

fn replayed(table: AtTable, game: &CastawayView) -> Arc<CastawayView> {
    let mut position = Position::default();
    table.replay.fold(&mut |event| {
        if let Event::Castaway(event) = event {
            position.tabletop.apply(event);
        }
    });
    let setting = game.setting.clone();
    Arc::new(CastawayView { setting, position })
}

impl Shore {
    pub fn new(table: AtTable) -> Option<Self> {
        let first = game_at(table)?;
        let view = Memo::new(
            move |last: Option<&Arc<CastawayView>>| match game_at(table) {
                Some(game) if table.replay.is_on() => replayed(table, &game),
                Some(game) => game,
                None => last.unwrap_or(&first).clone(),
            },
        );
        let (aim, laying) = (RwSignal::<Aim>::default(), RwSignal::new(None));
        let task = Memo::new(move |_| Task::of(&view.get(), &own_seats(table), laying.get()));
        // Someone else's gift or meal must not take a choice or a hint from under a finger.
        let mut step = table.session.step();
        effect(move || {
            let view = view.get();
            if std::mem::replace(&mut step, untrack(|| table.session.step())) == step {
                let outdated = |(seat, advice): &mut (Seat, Advice)| {
                    view.check(*seat, &advice.action).is_err()
                };
                aim.update(|aim| _ = aim.hint.take_if(outdated));
            } else {
                aim.set(Aim::default());
                laying.set(None);
            }
        });
        let open = RwSignal::new(None);
        Some(Self {
            table,
            view,
            task,
            aim,
            open,
            laying,
        })
    }

    /// Whether the game has left the screen, so that its signals must not be read.
    pub fn is_gone(self) -> bool {
        self.open.is_disposed()
    }

    /// Isolated, so that a right-to-left name leaves a sentence in order.
    pub fn name(self, seat: Seat) -> String {
        let name = self.table.session.name_of(seat);
        if name.is_ascii() {
            name
        } else {
            format!("\u{2068}{name}\u{2069}")
        }
    }

    /// The seats that may be played from here, now.
    pub fn own_seats(self) -> Vec<Seat> {
        own_seats(self.table)
    }

    pub fn plays(self, seat: Seat) -> bool {
        self.own_seats().contains(&seat)
    }

    /// Whose things the controls are about: of our seats, the one that acts soonest.
    pub fn me(self) -> Option<Seat> {
        let (view, own) = (self.view.get(), self.own_seats());
        let mut soonest = [view.waiting_on()?]
            .into_iter()
            .chain(view.seats_after(view.turn()));
        soonest.find(|seat| own.contains(seat))
    }

    pub fn why_not(self, seat: Seat, action: &Action) -> Option<String> {
        let refusal = self.view.get().check(seat, action).err()?;
        Some(refusal.to_string())
    }

    pub fn show(self, sheet: Sheet) {
        self.open.set(Some(sheet));
    }

    pub fn close(self) {
        self.open.set(None);
    }

    /// Starts or gives up choosing a place for the signal.
    pub fn lay(self, wood: Option<Card>) {
        self.close();
        self.aim.set(Aim::default());
        self.laying.set(wood);
        focus_soon(".next");
    }

    /// Plays, after asking if the rules advise second thoughts.
    pub fn act(self, seat: Seat, action: Action) {
        match self.view.get_untracked().caution(seat, &action) {
            Some(_) => self.show(Sheet::Confirm(seat, action)),
            None => self.send(seat, action),
        }
    }

    pub fn send(self, seat: Seat, action: Action) {
        // Between two seats on one device, there is nobody else to ask.
        let agreed = match &action {
            Action::Trade(trade) if trade.needs_consent() && untrack(|| self.plays(trade.to)) => {
                Some(trade.clone())
            }
            _ => None,
        };
        let action = table::Action::Castaway(action);
        self.table
            .session
            .send_then(Command::Play { seat, action }, move |applied| {
                if self.is_gone() {
                    return;
                }
                self.aim.update(|aim| aim.hint = None);
                if let Some(trade) = agreed.filter(|_| applied) {
                    self.act(trade.to, Action::Accept(trade));
                }
            });
    }

    /// Shows what a bot would do. Seats that are waiting go first, before a neighbour walks off.
    pub fn hint(self) {
        let (view, own) = (self.view.get(), self.own_seats());
        let seats = view.seats_after(view.waiting_on().unwrap_or(view.turn()));
        let mut seats = seats.filter(|seat| own.contains(seat));
        self.close();
        match seats.find_map(|seat| Some((seat, advise(&view, seat)?))) {
            Some((seat, advice)) => {
                self.aim.set(Aim::advised(seat, advice));
                focus_soon(".dock .primary");
            }
            None => self
                .table
                .app
                .say("There is nothing for you to do until your turn."),
        }
    }
}

fn own_seats(table: AtTable) -> Vec<Seat> {
    match table.replay.is_on() || table.is_tv() {
        true => Vec::new(),
        false => table.session.own_seats(),
    }
}
