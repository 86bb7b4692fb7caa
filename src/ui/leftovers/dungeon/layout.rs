//! Where a map's stones, trail and scenery go. Every row reads from left to right, and the trail
//! doubles back between rows. The style sheet mirrors it all for a right-to-left story.

use std::ops::Range;

use crate::rules::leftovers::Map;

/// The narrowest that a stone may be, in pixels, with its share of the walls.
const STONE_WIDTH: i32 = 112;

/// How many drawings of scenery each theme has.
const DRAWINGS: usize = 6;

/// How many stones go side by side in a window this many pixels wide.
pub fn columns_for(width: i32) -> usize {
    match width {
        // A phone zoomed to 200%.
        ..260 => 2,
        _ => (width / STONE_WIDTH).clamp(4, 8) as usize,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChamberPlan {
    pub title: String,
    pub spaces: Range<usize>,
    pub columns: usize,
    /// The columns that each row's stones take.
    pub rows: Vec<Range<usize>>,
    pub scenery: Vec<Scenery>,
}

/// A drawing in a cell that has no stone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scenery {
    pub drawing: String,
    pub column: usize,
    pub row: usize,
}

pub fn plan(map: &Map, columns: usize) -> Vec<ChamberPlan> {
    let chambers = map.chambers().iter().enumerate();
    chambers
        .map(|(number, chamber)| {
            let rows = rows(chamber.spaces.len(), columns, number);
            ChamberPlan {
                title: chamber.title.clone(),
                spaces: chamber.spaces.clone(),
                columns,
                scenery: scenery(&rows, columns, map.theme().key(), number),
                rows,
            }
        })
        .collect()
}

/// Rows of uneven length, which leave room for scenery on alternate sides.
fn rows(mut spaces: usize, columns: usize, chamber: usize) -> Vec<Range<usize>> {
    let wide = usize::from(columns > 5);
    let margins = [(0, wide), (1 + wide, 0), (0, 0), (0, 1 + wide)];
    let mut rows = Vec::new();
    while spaces > 0 {
        let (left, right) = margins[(rows.len() + chamber) % margins.len()];
        let length = (columns - left - right).min(spaces);
        rows.push(left..left + length);
        spaces -= length;
    }
    rows
}

/// One drawing in each gap that a row leaves.
fn scenery(rows: &[Range<usize>], columns: usize, theme: &str, chamber: usize) -> Vec<Scenery> {
    let gaps = rows.iter().enumerate().flat_map(|(row, taken)| {
        let before = (taken.start > 0).then_some((0, row));
        let after = (taken.end < columns).then_some((columns - 1, row));
        before.into_iter().chain(after)
    });
    gaps.zip(chamber * 2 + 1..)
        .map(|((column, row), count)| Scenery {
            drawing: format!("{theme}-{}", count % DRAWINGS + 1),
            column,
            row,
        })
        .collect()
}

impl ChamberPlan {
    /// The grid column, counted from 1, of a space that starts a row. The rest follow on.
    pub fn row_start(&self, space: usize) -> Option<usize> {
        let mut first = self.spaces.start;
        for row in &self.rows {
            if first == space {
                return Some(row.start + 1);
            }
            first += row.len();
        }
        None
    }

    /// In from the top, along each row, back under it, and out at the bottom, as an SVG path on
    /// which a cell is 100 by 100.
    pub fn trail(&self) -> String {
        let middle = self.columns * 50;
        let mut path = format!("M{middle} -40Q{middle} 0 {} 0", middle - 50);
        for (at, row) in self.rows.iter().enumerate() {
            let (left, right, top) = (row.start * 100 + 15, row.end * 100 - 15, at * 100);
            path += &format!("H{left}c-36 0-36 50 0 50H{right}");
            if at + 1 < self.rows.len() {
                path += "c36 0 36 50 0 50";
            } else if right < middle + 50 {
                // A last row that ends short of the middle runs on to the way out.
                path += &format!("Q{middle} {} {middle} {}", top + 50, top + 110);
            } else {
                path += &format!("c36 0 36 50 0 50H{}q-35 0-35 20", middle + 35);
            }
        }
        path + "v40"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::map;

    #[test]
    fn at_every_width_each_space_has_a_cell_and_scenery_takes_none_of_them() {
        for (map, columns) in Map::built_in()
            .iter()
            .flat_map(|map| (2..=8).map(move |n| (map, n)))
        {
            for chamber in plan(map, columns) {
                let cells: usize = chamber.rows.iter().map(Range::len).sum();
                assert_eq!(cells, chamber.spaces.len());
                assert!(chamber.rows.iter().all(|row| row.end <= columns));
                for Scenery { column, row, .. } in &chamber.scenery {
                    assert!(!chamber.rows[*row].contains(column));
                }
            }
        }
    }

    #[test]
    fn rows_step_in_from_alternate_sides() {
        let chambers = plan(&map("[A] 15 [B] 9"), 4);
        assert_eq!(chambers[0].rows, [0..4, 1..4, 0..4, 0..3, 0..1]);
        let starts: Vec<_> = (15..19).map(|space| chambers[1].row_start(space)).collect();
        assert_eq!(starts, [Some(2), None, None, Some(1)]);
    }

    #[test]
    fn a_phone_has_four_columns_and_a_desktop_eight() {
        assert_eq!([195, 320, 390, 700, 1440].map(columns_for), [2, 4, 4, 6, 8]);
    }
}
