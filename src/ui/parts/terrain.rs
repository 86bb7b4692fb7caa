//! An island from above, as one drawing. SquareSet of a kind join up into rounded, inked shapes.

use leptos::prelude::*;

use super::art_href;
use crate::rules::castaway::{SIDE, Sketch, Square, SquareSet, Terrain};

/// A square's side in the drawing's units.
const UNIT: isize = 20;

/// East, south, west and north: the way round a shape that keeps it on the right.
const HEADINGS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// For each heading, the corner of a square at which its side starts.
const CORNERS: [(isize, isize); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

/// Fills a square box. It is decoration: name the island or its squares nearby.
pub fn terrain(sketch: &Sketch) -> AnyView {
    let drawing = [ground(sketch), texture(sketch), slots(sketch), grid()].concat();
    view! { <svg class="terrain" viewBox="0 0 400 400" aria-hidden="true" inner_html=drawing></svg> }
        .into_any()
}

/// Markup for a shape that its class paints.
fn path(class: &str, outline: &str) -> String {
    format!(r#"<path class="{class}" d="{outline}"/>"#)
}

fn ground(sketch: &Sketch) -> String {
    let brush = sketch.squares_of(Terrain::Brush);
    let land = outline(SquareSet::ALL - sketch.squares_of(Terrain::Water));
    [
        path("sea", "M0 0h400v400H0z"),
        path("shallows", &land),
        path("sand", &land),
        path("grass", &outline(sketch.squares_of(Terrain::Grass) | brush)),
        path("shoreline", &land),
        path("strand", &land),
        path("thicket", &outline(brush)),
    ]
    .concat()
}

/// A number below `choices` that looks random but is the same for a place every time.
fn scatter(x: isize, y: isize, choices: u32) -> isize {
    let mixed = (x as u32 * 73 + y as u32 * 1009 + 7).wrapping_mul(0x9e37_79b1);
    (((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) % choices) as isize
}

/// Curves through the middles of the outer sides of these squares.
pub fn outline(shape: SquareSet) -> String {
    let step = |square: Square, heading: usize| {
        let (east, south) = HEADINGS[heading % 4];
        (square.offset(east, south)).filter(|next| shape.contains(*next))
    };
    let mut drawn = [[false; 4]; SIDE * SIDE];
    let mut curves = String::new();
    for start in shape.iter() {
        for heading in (0..4).filter(|heading| step(start, heading + 3).is_none()) {
            let (mut square, mut heading, mut corners) = (start, heading, Vec::new());
            while !std::mem::replace(&mut drawn[square.index()][heading], true) {
                corners.push(corner(square, heading));
                (square, heading) = match step(square, heading) {
                    None => (square, (heading + 1) % 4),
                    Some(ahead) => step(ahead, heading + 3)
                        .map_or((ahead, heading), |left| (left, (heading + 3) % 4)),
                };
            }
            curves += &rounded(&corners);
        }
    }
    curves
}

/// Nudged a little, as a pen would.
fn corner(square: Square, heading: usize) -> (isize, isize) {
    let x = square.column() as isize + CORNERS[heading].0;
    let y = square.row() as isize + CORNERS[heading].1;
    (
        x * UNIT + 2 * scatter(x, y, 3) - 2,
        y * UNIT + 2 * scatter(y + 40, x, 3) - 2,
    )
}

fn rounded(corners: &[(isize, isize)]) -> String {
    let mut curve = String::new();
    for at in (0..=corners.len()).filter(|_| !corners.is_empty()) {
        let ((x, y), next) = (
            corners[at % corners.len()],
            corners[(at + 1) % corners.len()],
        );
        let middle = format!("{} {}", (x + next.0) / 2, (y + next.1) / 2);
        curve += &match at {
            0 => format!("M{middle}"),
            _ => format!("Q{x} {y} {middle}"),
        };
    }
    curve
}

/// Waves, blades, grains and bushes, so that no terrain is told by its colour alone.
fn texture(sketch: &Sketch) -> String {
    let [mut waves, mut blades, mut grains, mut things] = [const { String::new() }; 4];
    for square in Square::all() {
        let (x, y) = (
            square.column() as isize * UNIT,
            square.row() as isize * UNIT,
        );
        let luck = scatter(x, y, 60);
        let pen = format!("M{} {}", x + 4 + luck % 4, y + 8 + luck % 7);
        let mut put = |name: &str, size: isize| {
            let (href, inset) = (art_href(name), (UNIT - size) / 2);
            things += &format!(
                r#"<use href="{href}" x="{}" y="{}" width="{size}" height="{size}"/>"#,
                x + inset,
                y + inset
            );
        };
        match (sketch.terrain(square), luck) {
            (Terrain::Water, _) => waves += &format!("{pen}q2 -3 4 0t4 0"),
            (Terrain::Brush, 0..8) => put("palm", 24),
            (Terrain::Brush, 8..36) => put("bush-1", 22),
            (Terrain::Brush, _) => put("bush-2", 22),
            (Terrain::Grass, 0..20) => blades += &format!("{pen}l1 3m2 0v-5m2 5l1 -3"),
            (Terrain::Beach, 0) => put("crab", 10),
            (Terrain::Beach, 1..3) => put("shell", 8),
            (Terrain::Beach, _) => grains += &format!("{pen}h.1m5 -3h.1m2 6h.1"),
            _ => {}
        }
    }
    path("waves", &waves) + &path("blades", &blades) + &path("grains", &grains) + &things
}

/// Each letter scratched in the sand where it belongs, even while its slot is half painted.
fn slots(sketch: &Sketch) -> String {
    let strokes = [
        "m-8 -12v24m16 -24v24m-16 -12h16",
        "m8 -12h-15v24h15m-15 -12h11",
        "m-7 -12v24h15",
        "m-7 12v-24h6c13 0 13 14 0 14h-6",
    ];
    let mut marks = String::new();
    for (slot, strokes) in Terrain::SLOTS.into_iter().zip(strokes) {
        let squares = sketch.squares_of(slot);
        let middle = |along: fn(Square) -> usize| {
            let doubled: usize = squares.iter().map(|square| 2 * along(square) + 1).sum();
            (doubled * UNIT as usize).checked_div(2 * squares.len())
        };
        if let (Some(x), Some(y)) = (middle(Square::column), middle(Square::row)) {
            marks += &path("slot", &outline(squares));
            marks += &path("scratched", &format!("M{x} {y}{strokes}"));
        }
    }
    marks
}

fn grid() -> String {
    let lines = (1..SIDE as isize).map(|line| format!("M{0} 0v400M0 {0}h400", line * UNIT));
    path("gridlines", &lines.collect::<String>())
}
