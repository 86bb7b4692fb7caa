//! Many playouts added up, for `stragglers simulate` and the workshop.

use super::{Defeat, Ending, Playout};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub stuck: u32,
    pub refused: u32,
    /// The length of each game won.
    pub wins: Vec<u32>,
    /// Each cause of loss and its count, in order.
    pub losses: Vec<(Defeat, u32)>,
    total_length: u64,
}

impl Tally {
    pub fn add(&mut self, Playout { ending, length }: Playout) {
        self.games += 1;
        self.total_length += u64::from(length);
        match ending {
            Ending::Won => self.wins.push(length),
            Ending::Stuck => self.stuck += 1,
            Ending::Refused => self.refused += 1,
            Ending::Lost(cause) => {
                let at = self.losses.partition_point(|(known, _)| *known < cause);
                match self.losses.get_mut(at) {
                    Some((known, count)) if *known == cause => *count += 1,
                    _ => self.losses.insert(at, (cause, 1)),
                }
            }
        }
    }

    pub fn won(&self) -> u32 {
        self.wins.len() as u32
    }

    pub fn lost(&self) -> u32 {
        self.losses.iter().map(|(_, count)| count).sum()
    }

    /// The games won in `scale`: a percentage, if that is 100.
    pub fn win_rate(&self, scale: u32) -> u32 {
        share(self.won().into(), self.games.into(), scale)
    }

    /// The win rate's 95% Wilson interval, on the same scale.
    pub fn interval(&self, scale: u32) -> [u32; 2] {
        // Worked in ten-thousandths, with z = 1.96.
        const ONE: u64 = 10_000;
        const Z_SQUARED: u64 = 196 * 196;
        let (won, games) = (u64::from(self.won()), u64::from(self.games));
        let variance = won * ONE * (games - won) / games.max(1) + Z_SQUARED / 4;
        let reach = (variance * ONE).isqrt() * 196 / 100;
        let centre = won * ONE + Z_SQUARED / 2;
        [centre.saturating_sub(reach), centre + reach]
            .map(|end| share(end, games * ONE + Z_SQUARED, scale))
    }

    /// Over all games, times `scale`.
    pub fn mean_length(&self, scale: u32) -> u32 {
        share(self.total_length, self.games.into(), scale)
    }
}

/// Rounded to the nearest.
fn share(part: u64, whole: u64, scale: u32) -> u32 {
    ((part * u64::from(scale) + whole / 2) / whole.max(1)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::castaway::Card;

    const HUNGER: Defeat = Defeat::Ailment(Card::Hunger);
    const THIRST: Defeat = Defeat::Ailment(Card::Thirst);

    fn tally(endings: &[(Ending, u32)]) -> Tally {
        let mut tally = Tally::default();
        for &(ending, count) in endings {
            (1..=count).for_each(|length| tally.add(Playout { ending, length }));
        }
        tally
    }

    #[test]
    fn the_interval_is_wilsons() {
        for (won, lost, interval) in [
            (50, 50, [404, 596]),
            (81, 182, [255, 366]),
            (0, 20, [0, 161]),
            (10, 0, [722, 1000]),
            (500_000, 500_000, [499, 501]),
            (0, 0, [0, 1000]),
        ] {
            let tally = tally(&[(Ending::Won, won), (Ending::Lost(THIRST), lost)]);
            assert_eq!(tally.interval(1000), interval, "{won} won, {lost} lost");
        }
    }

    #[test]
    fn every_ending_is_counted_once() {
        let tally = tally(&[
            (Ending::Lost(THIRST), 2),
            (Ending::Won, 4),
            (Ending::Lost(HUNGER), 1),
            (Ending::Stuck, 1),
            (Ending::Lost(THIRST), 1),
            (Ending::Refused, 3),
        ]);
        assert_eq!(tally.losses, [(HUNGER, 1), (THIRST, 3)]);
        assert_eq!((tally.won(), tally.lost()), (4, 4));
        assert_eq!((tally.games, tally.stuck, tally.refused), (12, 1, 3));
        assert_eq!((tally.win_rate(1000), tally.mean_length(10)), (333, 18));
    }
}
