//! Laying a list of words along a track.

use super::track::{Piece, Track};
use crate::{importing::guess::Spread, rules::leftovers::SPACES};

/// The blank spaces between one entry and the next, as on the built-in maps.
const USUAL_GAP: usize = 8;

/// Spreads the entries evenly over `spaces`, or over as many as is usual. If none is pink, every
/// third becomes so, as on the built-in maps.
pub fn spread(list: Track, spaces: Option<usize>, is_inked: bool) -> (Track, Spread) {
    let is_entry = |(_, piece): &&(usize, Piece)| matches!(piece, Piece::Entry { .. });
    let (entries, words) = (
        list.pieces.iter().filter(is_entry).count(),
        list.words as usize,
    );
    let least = (words + 1).clamp(*SPACES.start(), *SPACES.end());
    let spaces = spaces
        .unwrap_or(words + USUAL_GAP * (entries + 1))
        .clamp(least, *SPACES.end());
    // The last space is set aside, as it must be blank.
    let (spare, gaps) = (spaces.saturating_sub(words + 1), entries + 1);
    let gap = |at: usize| (spare * (at + 1) / gaps - spare * at / gaps) as u32;
    let is_inked = is_inked
        || list
            .pieces
            .iter()
            .any(|(_, piece)| piece.plain().starts_with('*'));
    let (mut track, mut at, mut last_line) = (Track::default(), 0, 0);
    for (line, mut piece) in list.pieces {
        if let Piece::Entry { words, is_pink } = &mut piece {
            *is_pink |= words[0].starts_with('*') || !is_inked && at % 3 == 1;
            track.add_blanks(line, gap(at));
            at += 1;
        }
        track.pieces.push((line, piece));
        last_line = line;
    }
    track.add_blanks(last_line, gap(entries) + 1);
    (
        track,
        Spread {
            entries,
            spaces,
            least,
        },
    )
}
