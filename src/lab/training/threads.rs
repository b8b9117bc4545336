//! Sharing independent jobs among threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// How many threads to use. The results do not depend on it [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// One for each thread.
    pub fn each<T>(&self, make: impl FnMut() -> T) -> Vec<T> {
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        std::iter::repeat_with(make)
            .take(threads.map_or(1, usize::from))
            .collect()
    }
}

/// The results of jobs `0..count` in order. Each worker has a thread, and takes the next job when free.
pub fn share_out<W: Send, T: Send>(
    workers: &mut [W],
    count: usize,
    job: impl Fn(&mut W, usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = |worker: &mut W| -> Vec<(usize, T)> {
        std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&number| number < count)
            .map(|number| (number, job(worker, number)))
            .collect()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = workers
            .iter_mut()
            .map(|worker| scope.spawn(|| work(worker)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("a job does not panic"))
            .collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
