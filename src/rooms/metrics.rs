//! What the server counts.

use std::time::Duration;

use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::Counter, gauge::Gauge, histogram::Histogram},
    registry::{Metric, Registry},
};

/// The upper bounds of the commit-time histogram, in seconds.
const BUCKETS: [f64; 7] = [0.001, 0.0025, 0.005, 0.01, 0.05, 0.25, 1.0];

pub struct Metrics {
    registry: Registry,
    rooms_open: Gauge,
    rooms_stored: Gauge,
    sockets: Gauge,
    pub(super) rooms_created: Counter,
    commands: Counter,
    pub(super) refusals: Counter,
    pub(super) bots_held_back: Counter,
    pub(super) store_errors: Counter,
    pub(super) hints_lost: Counter,
    pub(super) pushes_sent: Counter,
    pub(super) pushes_failed: Counter,
    commit_seconds: Histogram,
}

impl Metrics {
    pub(super) fn new() -> Self {
        fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
            let metric = M::default();
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("stragglers");
        let all = &mut registry;
        let commit_seconds = Histogram::new(BUCKETS);
        all.register(
            "commit_seconds",
            "Time to make a command durable",
            commit_seconds.clone(),
        );
        Self {
            rooms_open: add(all, "rooms_open", "Rooms in memory"),
            rooms_stored: add(all, "rooms_stored", "Rooms in the database"),
            sockets: add(all, "sockets", "Open sockets"),
            rooms_created: add(all, "rooms_created", "Rooms made"),
            commands: add(all, "commands", "Commands committed"),
            refusals: add(all, "refusals", "Commands not applied"),
            bots_held_back: add(all, "bots_held_back", "Bots' moves put off by a limit"),
            store_errors: add(all, "store_errors", "Commits that failed"),
            hints_lost: add(
                all,
                "hints_lost",
                "Messages to the other nodes that could not be sent",
            ),
            pushes_sent: add(all, "pushes_sent", "Pushes that a service accepted"),
            pushes_failed: add(all, "pushes_failed", "Attempts to push that failed"),
            commit_seconds,
            registry,
        }
    }

    pub(super) fn committed(&self, took: Duration) {
        self.commands.inc();
        self.commit_seconds.observe(took.as_secs_f64());
    }

    pub(super) fn report(&self, open: usize, stored: usize, sockets: usize) -> String {
        self.rooms_open.set(open as i64);
        self.rooms_stored.set(stored as i64);
        self.sockets.set(sockets as i64);
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
