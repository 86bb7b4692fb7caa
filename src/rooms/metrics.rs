//! What the server counts, in Prometheus's text format.

use std::{
    fmt::Write,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// The upper bounds of the commit-time histogram, in microseconds.
const BUCKETS: [u64; 7] = [1_000, 2_500, 5_000, 10_000, 50_000, 250_000, 1_000_000];

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub rooms_created: Counter,
    pub refusals: Counter,
    pub store_errors: Counter,
    pub hints_lost: Counter,
    commits: Counter,
    commits_within: [Counter; BUCKETS.len()],
    commit_micros: AtomicU64,
}

impl Metrics {
    pub fn committed(&self, took: Duration) {
        let micros = took.as_micros() as u64;
        self.commits.add();
        self.commit_micros.fetch_add(micros, Relaxed);
        for (bound, count) in BUCKETS.iter().zip(&self.commits_within) {
            if micros <= *bound {
                count.add();
            }
        }
    }

    pub(super) fn report(&self, open: usize, stored: usize, sockets: usize) -> String {
        let commits = self.commits.get();
        let mut text = String::new();
        for (name, kind, help, value) in [
            ("rooms_open", "gauge", "Rooms in memory.", open as u64),
            (
                "rooms_stored",
                "gauge",
                "Rooms in the database.",
                stored as u64,
            ),
            ("sockets", "gauge", "Open sockets.", sockets as u64),
            (
                "rooms_created_total",
                "counter",
                "Rooms made.",
                self.rooms_created.get(),
            ),
            ("commands_total", "counter", "Commands committed.", commits),
            (
                "refusals_total",
                "counter",
                "Commands not applied.",
                self.refusals.get(),
            ),
            (
                "store_errors_total",
                "counter",
                "Commits that failed.",
                self.store_errors.get(),
            ),
            (
                "hints_lost_total",
                "counter",
                "Messages to the other nodes that could not be sent.",
                self.hints_lost.get(),
            ),
        ] {
            let _ = writeln!(
                text,
                "# HELP stragglers_{name} {help}\n# TYPE stragglers_{name} {kind}\nstragglers_{name} {value}"
            );
        }
        let name = "stragglers_commit_seconds";
        let seconds = |micros: u64| Duration::from_micros(micros).as_secs_f64();
        let _ = writeln!(
            text,
            "# HELP {name} Time to make a command durable.\n# TYPE {name} histogram"
        );
        for (bound, count) in BUCKETS.iter().zip(&self.commits_within) {
            let _ = writeln!(
                text,
                "{name}_bucket{{le=\"{}\"}} {}",
                seconds(*bound),
                count.get()
            );
        }
        let sum = seconds(self.commit_micros.load(Relaxed));
        let _ = writeln!(
            text,
            "{name}_bucket{{le=\"+Inf\"}} {commits}\n{name}_sum {sum}\n{name}_count {commits}"
        );
        text
    }
}
