//! The progress bar. It appears only on a terminal, and only once a run proves long.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);

static BAR: LazyLock<Option<ProgressBar>> =
    LazyLock::new(|| io::stderr().is_terminal().then(ProgressBar::hidden));

static TICKER: LazyLock<()> = LazyLock::new(|| {
    // A run is no worse for lacking its bar, so the thread may fail to start.
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(DELAY);
        let Some(bar) = &*BAR else { return };
        bar.set_draw_target(ProgressDrawTarget::stderr());
        while !bar.is_finished() {
            bar.set_style(style(bar));
            bar.tick();
            thread::sleep(TICK);
        }
    });
});

/// The time left is shown once there is something to estimate it from.
fn style(bar: &ProgressBar) -> ProgressStyle {
    let template = match bar.length() {
        Some(_) if bar.position() > 0 => "{bar:30} {percent:>3}%  {eta} left  {wide_msg}",
        _ => "{spinner} {elapsed}  {wide_msg}",
    };
    ProgressStyle::with_template(template).expect("the templates are valid")
}

fn started() -> Option<&'static ProgressBar> {
    BAR.as_ref().inspect(|_| *TICKER)
}

/// Says how much of the run is done, in any unit.
pub fn progress(done: u64, total: u64) {
    if let Some(bar) = started() {
        bar.set_length(total);
        bar.set_position(done);
    }
}

/// Says what a long job is doing.
pub fn status(message: impl Display) {
    if let Some(bar) = started() {
        bar.set_message(message.to_string());
    }
}

/// Takes the bar off the screen while `write` writes to standard error.
pub(super) fn suspended<T>(write: impl FnOnce() -> T) -> T {
    match &*BAR {
        Some(bar) if !bar.is_finished() => bar.suspend(write),
        _ => write(),
    }
}

/// The same for standard output, which may not be on the screen at all.
pub(super) fn hidden<T>(write: impl FnOnce() -> T) -> T {
    static ON_SCREEN: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *ON_SCREEN { suspended(write) } else { write() }
}

/// Removes the bar for good.
pub(super) fn clear() {
    if let Some(bar) = &*BAR {
        bar.finish_and_clear();
    }
}
