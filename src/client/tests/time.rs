//! Simulated time and chance. Time passes only when everything is waiting.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::{Poll, Waker},
    time::Duration,
};

use leptos::prelude::Owner;
use tokio::{runtime, task, time::Instant};

use crate::{
    client::platform::{Clock, Task},
    rules::chance::{Chance, Seeded},
};

/// 02:00 UTC on 28 December 2026, which is 18:00 on the 27th in Los Angeles.
const START_MS: u64 = 1_798_423_200_000;
const LOS_ANGELES: i32 = -8 * 60 * 60;

thread_local! {
    static STARTED: Cell<Option<Instant>> = const { Cell::new(None) };
    static DRAWN: Cell<u64> = const { Cell::new(0) };
}

/// The same seed gives the same run.
pub fn simulate<T>(seed: u64, work: impl Future<Output = T>) -> T {
    let runtime = runtime::Builder::new_current_thread()
        .enable_time()
        .start_paused(true)
        .build()
        .unwrap();
    let owner = Owner::new();
    owner.set();
    let done = task::LocalSet::new().block_on(&runtime, async {
        STARTED.set(Some(Instant::now()));
        DRAWN.set(seed << 32);
        work.await
    });
    let _inside = runtime.enter();
    owner.unset();
    done
}

pub fn now() -> u64 {
    START_MS
        + STARTED
            .get()
            .map_or(0, |started| started.elapsed().as_millis() as u64)
}

pub fn chance() -> Seeded {
    Seeded::from_number(DRAWN.replace(DRAWN.get() + 1))
}

pub async fn wait(ms: u64) {
    tokio::time::sleep(Duration::from_millis(ms)).await;
}

/// How long something takes: from one millisecond to `most`.
pub async fn delay(most: u32) {
    wait(chance().die(most).into()).await;
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Life {
    #[default]
    Awake,
    /// No script runs, as on a locked phone.
    Asleep,
    Closed,
}

/// One page's scripts.
#[derive(Clone, Default)]
pub struct PageClock {
    life: Rc<Cell<Life>>,
    sleepers: Rc<RefCell<Vec<Waker>>>,
}

impl PageClock {
    pub fn life(&self) -> Life {
        self.life.get()
    }

    pub fn set(&self, life: Life) {
        self.life.set(life);
        self.sleepers.take().into_iter().for_each(Waker::wake);
    }
}

impl Clock for PageClock {
    fn now(&self) -> u64 {
        now()
    }

    fn utc_offset(&self, _: u32) -> i32 {
        LOS_ANGELES
    }

    fn sleep(&self, ms: u32) -> Task<()> {
        Box::pin(wait(ms.into()))
    }

    fn start(&self, mut work: Task<()>) {
        let page = self.clone();
        task::spawn_local(poll_fn(move |context| match page.life() {
            Life::Awake => work.as_mut().poll(context),
            Life::Asleep => {
                page.sleepers.borrow_mut().push(context.waker().clone());
                Poll::Pending
            }
            Life::Closed => Poll::Ready(()),
        }));
    }

    fn entropy(&self) -> [u8; 32] {
        let chance = chance();
        let words = [0, 1, 2, 3].map(|nth| chance.aside(nth).to_le_bytes());
        words.concat().try_into().unwrap()
    }
}
