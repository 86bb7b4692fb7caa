//! A map drawn as a place: chambers, scenery, and a trail of flagstones that winds to the exit.
//! Every row reads from left to right; the trail doubles back between rows.

use leptos::prelude::*;

use super::stone::Stone;
use crate::{
    rules::leftovers::{Chamber, Map},
    ui::parts::{all, art, art_href},
};

const PROPS: usize = 6;

/// An unplayed map.
pub fn preview(map: &Map, columns: usize) -> AnyView {
    draw(map, columns, &|space, column| {
        Stone {
            printed: map.printed(space).cloned(),
            ..Stone::default()
        }
        .draw(space, column)
    })
}

/// `stone` draws a space, and is told its column if it starts a row.
pub(super) fn draw(
    map: &Map,
    columns: usize,
    stone: &dyn Fn(usize, Option<usize>) -> AnyView,
) -> AnyView {
    let theme = map.theme().key();
    let chambers = map
        .chambers()
        .iter()
        .enumerate()
        .map(|(number, room)| chamber(room, number, theme, columns, stone));
    let chambers = all(chambers);
    view! {
        <div class=format!("dungeon {theme}") style:--columns=columns.to_string()>
            {art(&format!("map-{theme}"), "strip")}
            <h2><bdi>{map.name().to_owned()}</bdi></h2>
            {chambers}
            <p class="way-out">{art("exit", "")}"Exit"</p>
        </div>
    }
    .into_any()
}

/// The columns that a row's stones take, from the first up to the last.
struct Row {
    from: usize,
    to: usize,
}

/// Rows of uneven length, which leave room for scenery on alternate sides.
fn rows(mut spaces: usize, columns: usize, chamber: usize) -> Vec<Row> {
    let wide = usize::from(columns > 5);
    let margins = [(0, wide), (1 + wide, 0), (0, 0), (0, 1 + wide)];
    let mut rows = Vec::new();
    while spaces > 0 {
        let (left, right) = margins[(rows.len() + chamber) % margins.len()];
        let length = (columns - left - right).min(spaces);
        rows.push(Row {
            from: left,
            to: left + length,
        });
        spaces -= length;
    }
    rows
}

fn chamber(
    room: &Chamber,
    number: usize,
    theme: &str,
    columns: usize,
    stone: &dyn Fn(usize, Option<usize>) -> AnyView,
) -> AnyView {
    let rows = rows(room.spaces.len(), columns, number);
    let places = rows.iter().flat_map(|row| {
        (row.from..row.to).map(|column| (column == row.from).then_some(column + 1))
    });
    let stones = all(room
        .spaces
        .clone()
        .zip(places)
        .map(|(space, column)| stone(space, column)));
    let title = (!room.title.is_empty())
        .then(|| view! { <h3><bdi>{room.title.clone()}</bdi></h3> }.into_any());
    view! {
        <div class="chamber">
            {all(title)}
            <div class="floor">
                <div class="scenery" aria-hidden="true" inner_html=trail(&rows, columns) + &scenery(&rows, columns, theme, number)></div>
                <ol class="track" style:--rows=rows.len().to_string() start=(room.spaces.start + 1).to_string()>{stones}</ol>
            </div>
        </div>
    }
    .into_any()
}

/// In from the top, along each row, back under it, and out at the bottom. A cell is 100 by 100.
fn trail(rows: &[Row], columns: usize) -> String {
    let (width, height, middle) = (columns * 100, rows.len() * 100, columns * 50);
    let mut path = format!("M{middle} -40Q{middle} 0 {} 0", middle - 50);
    for (at, row) in rows.iter().enumerate() {
        let (left, right, top) = (row.from * 100 + 15, row.to * 100 - 15, at * 100);
        path += &format!("H{left}c-36 0-36 50 0 50H{right}");
        // A last row that ends short of the middle runs on to the way out.
        if at + 1 == rows.len() && right < middle + 50 {
            path += &format!("Q{middle} {} {middle} {}", top + 50, top + 110);
        } else if at + 1 == rows.len() {
            path += &format!("c36 0 36 50 0 50H{}q-35 0-35 20", middle + 35);
        } else {
            path += "c36 0 36 50 0 50";
        }
    }
    format!(
        r#"<svg class="trail" viewBox="0 0 {width} {height}" preserveAspectRatio="none"><path d="{path}v40"/><path d="{path}v40"/></svg>"#
    )
}

/// One drawing in each gap that a row leaves.
fn scenery(rows: &[Row], columns: usize, theme: &str, chamber: usize) -> String {
    let mut drawings = String::new();
    let mut count = chamber * 2;
    for (at, row) in rows.iter().enumerate() {
        let gaps = [
            (row.from > 0).then_some(0),
            (row.to < columns).then_some(columns - 1),
        ];
        for column in gaps.into_iter().flatten() {
            count += 1;
            // Percentages to a tenth, without floats.
            let percent =
                |cell: usize, of: usize| format!("{}.{}%", cell * 100 / of, cell * 1000 / of % 10);
            drawings += &format!(
                r#"<use href="{}" x="{}" y="{}" width="{}" height="{}"/>"#,
                art_href(&format!("{theme}-{}", count % PROPS + 1)),
                percent(column * 10 + 1, columns * 10),
                percent(at * 10 + 1, rows.len() * 10),
                percent(8, columns * 10),
                percent(8, rows.len() * 10),
            );
        }
    }
    format!("<svg>{drawings}</svg>")
}
