//! The controls, within a thumb's reach: the dice, the one main button, and the other choices.

use leptos::prelude::*;

use super::{
    bits::focus_soon,
    deeds,
    notes::notes,
    pace::is_idle,
    shore::{Sheet, Shore},
    task::{Aim, Task},
};
use crate::{
    rules::{
        castaway::{Action, Card, Patch, SquareSet},
        counted,
        seat::Seat,
    },
    ui::parts::{all, art, block, button, keyed, live, nothing, piece, text},
};

pub fn dock(shore: Shore) -> AnyView {
    let choices = live(move || block("choices", choices(shore)));
    let controls = block(
        "controls",
        [
            dice(shore),
            live(move || main_button(shore)),
            live(move || helpers(shore)),
        ],
    );
    block("dock", [notes(shore), choices, controls])
}

fn dice(shore: Shore) -> AnyView {
    let roll = move || {
        let view = shore.view.get();
        (view.turn(), view.now().dice.clone())
    };
    keyed(roll, |(_, dice)| {
        let die = |face: &u8| {
            block(
                &format!("d6 face-{face}"),
                [text("unseen", &format!("A die shows {face}."))],
            )
        };
        all(dice.iter().map(die))
    })
}

fn main_button(shore: Shore) -> AnyView {
    let (view, task) = (shore.view.get(), shore.task.get());
    if let Some((seat, action)) = shore.intent() {
        return match shore.aim.read().hint {
            Some(_) => button("Do it")
                .class("primary")
                .on(move || shore.act(seat, action.clone())),
            None => shore.offer(seat, action, &|go| go.class("primary")),
        };
    }
    match task {
        Task::Turn(seat) if view.check(seat, &Action::Roll).is_ok() => {
            shore.offer(seat, Action::Roll, &|roll| {
                roll.class("primary next").icon("dice")
            })
        }
        Task::Turn(seat) => {
            let class = match view.steps_left() {
                0 if is_idle(shore) => "primary next counting",
                0 => "primary next",
                _ => "main",
            };
            shore.offer(seat, Action::EndTurn, &|end| end.class(class))
        }
        Task::MakeRoom(seat) => button("Make room")
            .icon("hand")
            .class("primary next")
            .on(move || shore.show(Sheet::TooFull(seat))),
        Task::Shunt(_) | Task::Place(..) => text("prompt", "Choose a bright square"),
        Task::Watch => match view.waiting_on() {
            Some(seat) => text("prompt", &format!("{} is playing", shore.name(seat))),
            None => text("prompt", ""),
        },
    }
}

fn helpers(shore: Shore) -> AnyView {
    let Some(me) = shore.me() else {
        return nothing();
    };
    let undoer = shore
        .view
        .get()
        .position
        .undo
        .filter(|seat| shore.plays(*seat));
    let aim = shore.aim.read();
    // When the aim has taken over the main button, the way back is to drop the aim.
    let back = if aim.hint.is_some()
        || (aim.square.is_some() && matches!(shore.task.get(), Task::Turn(_)))
    {
        button("Never mind").icon_only("close").on(move || {
            shore.aim.set(Aim::default());
            focus_soon(".next");
        })
    } else {
        shore.offer(undoer.unwrap_or(me), Action::Undo, &|undo| {
            undo.icon_only("undo")
        })
    };
    all([
        back,
        button("Hint").icon_only("hint").on(move || shore.hint()),
    ])
}

fn choices(shore: Shore) -> Vec<AnyView> {
    let Some(me) = shore.me() else {
        return Vec::new();
    };
    let (view, task) = (shore.view.get(), shore.task.get());
    match &task {
        Task::Place(_, card, places) => placing(shore, *card, places),
        Task::Shunt(seat) => targets(shore, *seat, task.targets(&view)),
        Task::Turn(_) | Task::MakeRoom(_) | Task::Watch => {
            let mut chips = deeds::at_hand(shore, me);
            chips.extend(rescues(shore, me, task.targets(&view)));
            chips.extend(deeds::trades(shore, me, |trade| {
                trade.class("chip").brief(1)
            }));
            chips.extend(targets(shore, me, task.targets(&view) & view.tokens()));
            chips
        }
    }
}

/// For each teammate under attack, the nearest square in reach that would save them.
fn rescues(shore: Shore, me: Seat, in_reach: SquareSet) -> Vec<AnyView> {
    let view = shore.view.get();
    let rescue = |victim| {
        let beside = view.player(victim).at.around() & in_reach;
        let (steps, squares) = view.walks(me, view.steps_left()).nearest(beside)?;
        let square = squares.first()?;
        let chip = button(format!(
            "Help {} · {}",
            shore.name(victim),
            counted(steps, "step")
        ));
        Some(
            chip.before(piece(victim))
                .class("chip deed repeats")
                .on(move || shore.choose(square)),
        )
    };
    view.victims()
        .filter(|victim| *victim != me)
        .filter_map(rescue)
        .collect()
}

/// A button for each square, nearest first, for fingers and screen readers that the grid is too fine for.
fn targets(shore: Shore, seat: Seat, squares: SquareSet) -> Vec<AnyView> {
    let (view, aimed) = (shore.view.get(), shore.aim.read().square);
    let (walks, mut left, mut chips) = (view.walks(seat, view.steps_left()), squares, Vec::new());
    while let Some(square) = left.iter().min_by_key(|square| walks.steps_to(*square)) {
        left = left - SquareSet::of(square);
        let token = |label: String, drawing| button(label).before(art(drawing, ""));
        let chip = match walks.steps_to(square) {
            _ if !view.tokens().contains(square) => button(square.to_string()),
            Some(steps) => token(format!("{square} · {}", counted(steps, "step")), "token"),
            None => token(format!("{square} · by Rope"), "card-rope"),
        };
        chips.push(
            chip.class("chip target repeats")
                .pressed(aimed == Some(square))
                .on(move || shore.choose(square)),
        );
    }
    chips
}

fn placing(shore: Shore, card: Card, places: &[Patch]) -> Vec<AnyView> {
    let patch = shore.rotated(places);
    let rotate = button("Rotate")
        .icon("rotate")
        .class("chip repeats")
        .unless(
            patch
                .is_none()
                .then(|| "It only fits this way round.".into()),
        )
        .on(move || {
            shore.aim.set(Aim {
                patch,
                ..Aim::default()
            })
        });
    let cancel = card.is_wood().then(|| {
        button("Keep the wood")
            .class("chip")
            .on(move || shore.lay(None))
    });
    [rotate].into_iter().chain(cancel).collect()
}
