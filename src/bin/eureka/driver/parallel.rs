//! Parallel work with its results in order.
//!
//! There is no reading or writing thread to wake. Each worker takes a job, does it, and then emits
//! whatever results are next in order, so `--threads 1` runs on the calling thread alone.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use anyhow::Result;

/// How many results may wait behind a slow job before the other workers pause. It bounds memory.
pub(super) const BACKLOG: usize = 512;

/// More threads than this to a core only cost memory.
const THREADS_PER_CORE: usize = 4;

/// Does `jobs` on up to `threads` threads and hands the results to `emit` in the order of the jobs,
/// until `emit` breaks or fails.
pub fn ordered<J, T: Send>(
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> T + Sync,
    emit: impl FnMut(T) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    ordered_within(BACKLOG, threads, jobs, work, emit)
}

/// [`ordered`], with at most `backlog` results waiting besides one for each thread.
pub(super) fn ordered_within<J, T: Send>(
    backlog: usize,
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> T + Sync,
    emit: impl FnMut(T) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    let pool = Pool {
        backlog,
        jobs: Mutex::new(jobs.fuse().enumerate()),
        work,
        results: Mutex::new(Results {
            waiting: VecDeque::new(),
            next: 0,
            paused: 0,
            emit: Some(emit),
            end: None,
        }),
        room: Condvar::new(),
    };
    thread::scope(|scope| pool.serve(scope, useful(threads) - 1));
    lock(&pool.results).end.take().unwrap_or(Ok(()))
}

fn useful(threads: NonZeroUsize) -> usize {
    if threads.get() <= THREADS_PER_CORE {
        return threads.get();
    }
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    threads.get().min(cores * THREADS_PER_CORE)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Pool<I, W, T, E> {
    backlog: usize,
    jobs: Mutex<I>,
    work: W,
    results: Mutex<Results<T, E>>,
    room: Condvar,
}

struct Results<T, E> {
    /// The results from job `next` on, with gaps for those still being worked on.
    waiting: VecDeque<Option<T>>,
    next: usize,
    paused: usize,
    /// Taken out by the worker that is emitting.
    emit: Option<E>,
    end: Option<Result<()>>,
}

impl<J, T, I, W, E> Pool<I, W, T, E>
where
    T: Send,
    I: Iterator<Item = (usize, J)> + Send,
    W: Fn(J) -> T + Sync,
    E: FnMut(T) -> Result<ControlFlow<()>> + Send,
{
    /// Works until the jobs run out. A worker starts the next one when it first gets a job, so a
    /// short input starts few threads.
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut helpers: usize) {
        let _guard = OnPanic(|| {
            lock(&self.results).end = Some(Ok(()));
            self.room.notify_all();
        });
        loop {
            let Some((index, job)) = lock(&self.jobs).next() else { return };
            if let Some(others) = std::mem::take(&mut helpers).checked_sub(1) {
                // If the system refuses a thread, those already running do all the work.
                let _ = thread::Builder::new()
                    .stack_size(8 << 20) // as on the main thread
                    .spawn_scoped(scope, move || self.serve(scope, others));
            }
            if self.deliver(index, (self.work)(job)).is_break() {
                return;
            }
        }
    }

    fn deliver(&self, index: usize, result: T) -> ControlFlow<()> {
        let mut results = lock(&self.results);
        results.insert(index, result);
        // The lock is let go while writing, so that the others can leave their results and go on.
        while let Some((mut emit, result)) = results.take_next() {
            drop(results);
            let outcome = emit(result);
            results = lock(&self.results);
            results.emit = Some(emit);
            if !matches!(outcome, Ok(ControlFlow::Continue(()))) {
                results.end = Some(outcome.map(drop));
            }
            if results.paused > 0 {
                self.room.notify_all();
            }
        }
        while results.waiting.len() > self.backlog && results.end.is_none() {
            results.paused += 1;
            results = self.room.wait(results).unwrap_or_else(PoisonError::into_inner);
            results.paused -= 1;
        }
        if results.end.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<T, E> Results<T, E> {
    fn insert(&mut self, index: usize, result: T) {
        let place = index - self.next;
        if self.waiting.len() <= place {
            self.waiting.resize_with(place + 1, || None);
        }
        self.waiting[place] = Some(result);
    }

    /// The next result in order and the means to emit it, if both are there.
    fn take_next(&mut self) -> Option<(E, T)> {
        let is_ready = self.end.is_none() && matches!(self.waiting.front(), Some(Some(_)));
        let emit = self.emit.take_if(|_| is_ready)?;
        self.next += 1;
        Some((emit, self.waiting.pop_front()??))
    }
}

/// Keeps the other workers from waiting for ever on the result of one that panicked.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            (self.0)();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_a_slow_job_bounds_the_backlog() {
        let (started, mut seen) = (AtomicUsize::new(0), Vec::new());
        let work = |job: usize| {
            started.fetch_add(1, Ordering::Relaxed);
            while job == 0 && started.load(Ordering::Relaxed) < BACKLOG {
                thread::yield_now();
            }
            job
        };
        let emit = |job| {
            assert!(
                started.load(Ordering::Relaxed) <= job + BACKLOG + 2 * useful(NonZeroUsize::MAX)
            );
            seen.push(job);
            Ok(if job < 4999 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        };
        ordered(NonZeroUsize::MAX, 0.., work, emit).unwrap();
        assert_eq!(seen, Vec::from_iter(0..5000));
    }
}
