//! The dungeon in play: words on the stones, the view following the pen, and The Monster.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, ScrollBehavior, ScrollToOptions};

use super::{Dungeon, draft::Draft, dungeon, stone::Stone};
use crate::{
    client::browser,
    rules::leftovers::{Board, DEADLY},
    ui::parts::{art, effect, keyed, live, nothing, steady},
};

/// The narrowest that a stone may be, in pixels, with its share of the walls.
const STONE_WIDTH: i32 = 112;

fn columns(width: i32) -> usize {
    match width {
        // A phone zoomed to 200%.
        ..260 => 2,
        _ => (width / STONE_WIDTH).clamp(4, 8) as usize,
    }
}

pub fn board(game: Dungeon) -> AnyView {
    let written = Memo::new(move |_| game.retelling.read().board());
    let stones = Memo::new(move |_| stones(game, &written.read()));
    let pen = Memo::new(move |_| {
        let stones = stones.read();
        let pinged = stones.iter().position(|stone| stone.pinged_by.is_some());
        pinged
            .or(stones.iter().position(|stone| stone.pen))
            .unwrap_or(stones.len().saturating_sub(1))
    });
    let window = NodeRef::<Div>::new();
    let width = RwSignal::new(0);
    let measure = move || {
        window
            .get()
            .into_iter()
            .for_each(|window| width.set(window.client_width()))
    };
    effect(measure);
    browser::listen("resize", move |_| untrack(measure));
    let mut settled = false;
    effect(move || {
        width.track();
        let (space, glide) = (pen.get(), std::mem::replace(&mut settled, width.get() > 0));
        request_animation_frame(move || follow(space, glide));
    });

    let map = game.view.read_untracked().map().clone();
    let shown = one_by_one(stones, map.spaces().len());
    let drawn = keyed(
        move || (width.get() > 0).then(|| columns(width.get())),
        move |columns| {
            columns.map_or_else(nothing, |columns| {
                dungeon::draw(&map, columns, &|space, column| {
                    let stone = shown[space];
                    live(move || stone.read().draw(space, column))
                })
            })
        },
    );
    let pings = game.table.pings;
    let tapped = move |click: web_sys::MouseEvent| {
        let stone = click
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok()?.closest(".stone").ok()?);
        if let Some(space) = stone
            .and_then(|stone| stone.get_attribute("data-space")?.parse().ok())
            .filter(|_| untrack(|| pings.is_aiming()))
        {
            pings.send(space);
        }
    };
    let keyed_ping = move |key: web_sys::KeyboardEvent| {
        if key.key() == "Enter" && untrack(|| pings.is_aiming()) {
            pings.send(pen.get_untracked());
        }
    };
    let hunger = move || {
        game.retelling
            .read()
            .position
            .monster
            .min(DEADLY)
            .to_string()
    };
    view! {
        <div class="crawl-board">
            <div class="crawl-window" node_ref=window tabindex="0" role="group" aria-label="The map" on:click=tapped on:keydown=keyed_ping>{drawn}</div>
            <div class="lurker" style:--hunger=hunger>{art("monster", "")}</div>
            {overview(game, written)}
        </div>
    }
    .into_any()
}

/// A signal for each stone, so that a keystroke wakes a stone or two and not the whole map.
fn one_by_one(stones: Memo<Vec<Stone>>, spaces: usize) -> Vec<RwSignal<Stone>> {
    let signals: Vec<RwSignal<Stone>> = (0..spaces).map(|_| RwSignal::default()).collect();
    let kept = signals.clone();
    effect(move || {
        for (signal, stone) in kept.iter().zip(&*stones.read()) {
            if *signal.read_untracked() != *stone {
                signal.set(stone.clone());
            }
        }
    });
    signals
}

/// The story as written, with the draft laid on after it.
fn stones(game: Dungeon, board: &Board) -> Vec<Stone> {
    let written = board.stones.iter().map(|stone| Stone {
        printed: stone.printed.clone(),
        written: stone
            .written
            .as_ref()
            .map(|written| (written.author, written.word.clone())),
        crossed_out: stone.crossed_out,
        ..Stone::default()
    });
    let mut stones: Vec<Stone> = written.collect();
    let mut pen = board.pen;
    let view = game.view.read();
    if let Some(role) = view.writer().filter(|_| !game.table.replay.is_on()) {
        let Draft { text, preview, .. } = &*game.drafts.current.read();
        for word in &preview.words {
            stones
                .get_mut(word.crosses.clone())
                .into_iter()
                .flatten()
                .for_each(|stone| stone.crossed_out = true);
            if let Some(stone) = word.space.and_then(|space| stones.get_mut(space)) {
                stone.written = Some((view.seat_of(role), text[word.range.clone()].to_owned()));
                stone.typed = Some((role, word.paid));
            }
        }
        pen = preview.pen;
    }
    if let Some(stone) = stones.get_mut(pen) {
        stone.pen = true;
    }
    if let Some((name, space)) = game.table.pings.shown()
        && let Some(stone) = stones.get_mut(space)
    {
        stone.pinged_by = Some(name);
    }
    stones
}

/// Brings a space to the middle of the window.
fn follow(space: usize, glide: bool) {
    let Some((window, stone)) =
        browser::find(".crawl-window").zip(browser::find(&format!(".stone[data-space='{space}']")))
    else {
        return;
    };
    let (frame, stone) = (
        window.get_bounding_client_rect(),
        stone.get_bounding_client_rect(),
    );
    let options = ScrollToOptions::new();
    options.set_top(stone.top() - frame.top() - (frame.height() - stone.height()) / 2.0);
    let glide = glide && !browser::matches_media("(prefers-reduced-motion: reduce)");
    options.set_behavior(if glide {
        ScrollBehavior::Smooth
    } else {
        ScrollBehavior::Instant
    });
    window.scroll_by_with_scroll_to_options(&options);
}

/// How far it is to the exit.
fn overview(game: Dungeon, written: Memo<Board>) -> AnyView {
    live(move || {
        let (board, par) = (written.read(), game.view.read().map().par());
        let (left, sentence) = (
            board.stones.len().saturating_sub(board.pen),
            game.retelling.read().position.story.len() + 1,
        );
        let overview = view! {
            <p>
                <span>{format!("Sentence {sentence} · par {par}")}</span>
                <i></i>
                <span>{format!("{left} to go")}</span>
                {art("exit", "")}
            </p>
        };
        let come = board.pen * 100 / board.stones.len().max(1);
        steady(overview, "overview")
            .with("style", &format!("--come: {come}%"))
            .draw()
    })
}
