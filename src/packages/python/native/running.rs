//! Running work apart from the interpreter, so that other threads go on and Ctrl-C stops it.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use eureka_sudoku::Meter;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::prelude::*;

/// Nested nets need as much stack as the command has, and some systems give a thread far less.
const STACK: usize = 8 << 20;
/// The time between looks for a signal. Each may have to wait for the interpreter's lock.
const PATIENCE: Duration = Duration::from_millis(100);

fn flow(goes_on: bool) -> ControlFlow<()> {
    if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// Runs `job` on this thread.
pub fn alone<T: Send>(py: Python, job: impl Send + FnOnce(&Meter) -> T) -> PyResult<T> {
    py.detach(|| {
        let (last_look, interruption) = (Cell::new(Instant::now()), Cell::new(None));
        let hook = |_| {
            if last_look.get().elapsed() < PATIENCE {
                return flow(true);
            }
            let signal = Python::attach(|py| py.check_signals()).err();
            let goes_on = signal.is_none();
            last_look.set(Instant::now());
            interruption.set(signal);
            flow(goes_on)
        };
        let result = stacker::maybe_grow(STACK / 2, STACK, || job(&Meter::with_hook(&hook)));
        interruption.take().map_or(Ok(result), Err)
    })
}

/// How many threads work on a batch, and a function that is told how many items are done.
#[derive(FromPyObject)]
pub struct Crew(Option<NonZeroUsize>, Option<Py<PyAny>>);

impl Crew {
    /// Runs `job` on each `block` of `inputs` and its part of `outputs`.
    pub fn run<I: Sync, O: Send>(
        &self,
        py: Python,
        inputs: &[I],
        outputs: &mut [O],
        block: usize,
        job: impl Sync + Fn(&[I], &mut [O], &Meter),
    ) -> PyResult<()> {
        let threads = self.0.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.map_or(1, usize::from).min(inputs.len().div_ceil(block).max(1));
        // A pool of its own for each call, since a lasting one would not survive a fork.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK).build();
        let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
        let (done, is_stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = |(inputs, outputs): (&[I], &mut [O])| {
            let hook = |_| flow(!is_stopped.load(Relaxed));
            job(inputs, outputs, &Meter::with_hook(&hook));
            done.fetch_add(inputs.len(), Relaxed);
            (!is_stopped.load(Relaxed)).then_some(())
        };
        let blocks = inputs.par_chunks(block).zip(outputs.par_chunks_mut(block)).with_max_len(1);
        py.detach(|| {
            let (running, ended) = channel::<()>();
            pool.in_place_scope(|scope| {
                scope.spawn(|_| {
                    let _running = running;
                    blocks.try_for_each(work);
                });
                while ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    Python::attach(|py| self.report(py, done.load(Relaxed)))
                        .inspect_err(|_| is_stopped.store(true, Relaxed))?;
                }
                PyResult::Ok(())
            })
        })?;
        self.report(py, inputs.len())
    }

    fn report(&self, py: Python, done: usize) -> PyResult<()> {
        py.check_signals()?;
        self.1.as_ref().map_or(Ok(()), |progress| progress.call1(py, (done,)).map(drop))
    }
}
