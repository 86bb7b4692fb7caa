//! The times when no server was running. Nobody could play then, so they count towards no expiry.

/// Each from one time until another, in seconds since 1970, the latest first.
#[derive(Debug, PartialEq)]
pub struct Outages(pub Vec<(i64, i64)>);

impl Outages {
    /// The time since which a server has run for so many seconds.
    pub fn served_since(&self, now: i64, seconds: i64) -> i64 {
        let earlier = |time: i64, (since, until): &(i64, i64)| match *until > time {
            true => time - (until - since).max(0),
            false => time,
        };
        self.0.iter().fold(now - seconds, earlier)
    }

    /// How long they have lasted since a time.
    pub fn seconds_since(&self, time: i64) -> i64 {
        let length = |(since, until): &(i64, i64)| (until - since.max(&time)).max(0);
        self.0.iter().map(length).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_time_spent_serving_is_counted() {
        let outages = Outages(vec![(900, 990), (500, 800), (100, 200)]);
        let since = [5, 50, 150, 500].map(|seconds| outages.served_since(1000, seconds));
        assert_eq!(since, [995, 860, 460, 10]);
        assert_eq!(outages.seconds_since(700), 190);
    }
}
