//! Squares of a kind, joined up into rounded, inked shapes.

use crate::rules::castaway::{SIDE, Square, SquareSet};

/// A square's side in the drawing's units.
pub const UNIT: isize = 20;

/// East, south, west and north: the way round a shape that keeps it on the right.
const HEADINGS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// For each heading, the corner of a square at which its side starts.
const CORNERS: [(isize, isize); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

/// A number below `choices` that looks random but is the same for a place every time.
pub fn scatter(x: isize, y: isize, choices: u32) -> isize {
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
