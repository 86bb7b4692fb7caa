//! What is drawn on the ground: coordinates, the squares in reach, and the route or card aimed at.

use leptos::prelude::*;

use super::{shore::Shore, task::Task};
use crate::{
    rules::{
        castaway::{Action, CastawayView, Patch, SIDE, Square, SquareSet},
        seat::Seat,
    },
    ui::parts::{all, live, outline, steady},
};

/// In the units of the terrain: 20 to a square.
fn layer(paths: Vec<AnyView>) -> AnyView {
    let layer = steady(view! { <svg>{all(paths)}</svg> }, "marks");
    layer
        .with("viewBox", "0 0 400 400")
        .with("aria-hidden", "true")
        .draw()
}

fn path(class: &str, line: &str) -> AnyView {
    steady(view! { <path></path> }, class)
        .with("d", line)
        .draw()
}

fn middle(square: Square) -> String {
    format!("{} {}", square.column() * 20 + 10, square.row() * 20 + 10)
}

fn frame(class: &str, corner: Square, width: usize, height: usize) -> AnyView {
    let (x, y) = (corner.column() * 20, corner.row() * 20);
    path(
        class,
        &format!("M{x} {y}h{}v{}H{x}z", width * 20, height * 20),
    )
}

fn card_frame(class: &str, patch: Patch) -> AnyView {
    frame(class, patch.corner, patch.width(), patch.height())
}

pub fn rulers() -> AnyView {
    let labels = (0..SIDE).map(|line| {
        let (along, column) = (line * 20 + 10, char::from(b'A' + line as u8));
        format!(
            r#"<text x="{along}" y="-8">{column}</text><text x="-9" y="{along}">{}</text>"#,
            line + 1
        )
    });
    let labels: String = labels.collect();
    view! { <svg class="marks" viewBox="0 0 400 400" aria-hidden="true" inner_html=labels></svg> }
        .into_any()
}

pub fn marks(shore: Shore) -> AnyView {
    let lit = live(move || {
        let view = shore.view.get();
        layer(vec![
            all(glow(&view, &shore.task.get())),
            all(errands(&view)),
        ])
    });
    let aimed = live(move || {
        let intent = shore.intent();
        layer(intent.map_or(Vec::new(), |(seat, action)| {
            preview(&shore.view.get(), seat, &action)
        }))
    });
    all([lit, aimed])
}

/// Onlookers see how far a teammate can go, but only the player has the rest of the island dimmed.
fn glow(view: &CastawayView, task: &Task) -> Vec<AnyView> {
    let targets = match task {
        Task::Watch => view.reach().squares,
        task => task.targets(view),
    };
    if targets.is_empty() {
        return Vec::new();
    }
    let mover = view.player(view.waiting_on().unwrap_or(view.turn())).at;
    let edge = match task {
        Task::Watch | Task::Turn(_) => outline(targets | SquareSet::of(mover)),
        _ => outline(targets),
    };
    if *task == Task::Watch {
        return vec![path("range", &edge)];
    }
    let dots: String = targets
        .iter()
        .map(|square| format!("M{}h.1", middle(square)))
        .collect();
    vec![
        path("shade", &format!("M-999 -999h2400v2400H-999z{edge}")),
        path("glow", &edge),
        path("dots", &dots),
    ]
}

/// Where the player's letters go, and where someone must stand to stop an attack.
fn errands(view: &CastawayView) -> Vec<AnyView> {
    let items = view.player(view.turn()).items.iter();
    let slots = items.filter_map(|item| view.island().slot(*item));
    let victims = view
        .victims()
        .map(|victim| path("peril", &outline(view.player(victim).at.around())));
    slots
        .map(|slot| path("errand", &outline(slot.squares())))
        .chain(victims)
        .collect()
}

fn preview(view: &CastawayView, seat: Seat, action: &Action) -> Vec<AnyView> {
    let (route, to) = match *action {
        Action::Move(to) => (view.reach().route_to(to).unwrap_or_default(), to),
        Action::Fetch(to) | Action::Shunt(to) => (vec![to], to),
        Action::LaySignal { patch, .. } | Action::PlaceFire(patch) => {
            return vec![card_frame("aimed", patch)];
        }
        _ => return Vec::new(),
    };
    let steps: String = route
        .iter()
        .map(|step| format!("L{}", middle(*step)))
        .collect();
    let line = format!("M{}{steps}", middle(view.player(seat).at));
    vec![
        path("trail", &line),
        path("footsteps", &line),
        frame("aimed", to, 1, 1),
    ]
}
