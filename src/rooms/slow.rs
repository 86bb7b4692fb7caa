//! Work that takes long enough to hold up other rooms. Every reader and rule costs time in line
//! with its input, so the size of the input says which work that is.

use tokio::{
    runtime::{Handle, RuntimeFlavor},
    sync::Semaphore,
    task,
};

/// Work on up to this many bytes is done where it stands. Most games are smaller.
pub const LIGHT: usize = 16 * 1024;
/// A long game is within this, and has its own queue, so that it never waits for an upload.
const MIDDLING: usize = 128 * 1024;

/// Does `work` on so many `bytes`, after handing this thread's other tasks to another thread. It
/// takes many times its input in memory, so each queue does one piece at a time.
///
/// The caller keeps the thread until it next waits, so a large reply is written out there too.
pub async fn run<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    static QUEUES: [Semaphore; 2] = [const { Semaphore::const_new(1) }; 2];
    // A runtime of one thread has nowhere to hand its tasks.
    if bytes <= LIGHT || Handle::current().runtime_flavor() == RuntimeFlavor::CurrentThread {
        return work();
    }
    let _turn = Box::pin(QUEUES[usize::from(bytes > MIDDLING)].acquire()).await;
    task::block_in_place(work)
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn other_tasks_run_while_slow_work_is_under_way() {
        let slow = tokio::spawn(run(LIGHT + 1, || {
            let (done, heard) = mpsc::channel();
            tokio::spawn(async move { done.send(()) });
            heard.recv_timeout(Duration::from_secs(60))
        }));
        assert_eq!(slow.await.unwrap(), Ok(()));
    }
}
