//! A line on standard error that shows long work moving. Only a terminal gets it.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Clears its line when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn bar(label: String, steps: usize) -> Self {
        Self::start(
            ProgressBar::new(steps as u64),
            "{prefix} [{bar:24}] {pos}/{len} {wide_msg}",
            label,
        )
    }

    /// For work of unknown length.
    pub fn spinner(label: String) -> Self {
        Self::start(ProgressBar::no_length(), "{prefix} {spinner} {elapsed} {wide_msg}", label)
    }

    fn start(bar: ProgressBar, template: &str, label: String) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are fixed");
        let bar = bar.with_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        let bar = bar.with_prefix(label).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        Self(bar)
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }

    pub fn tell(&self, detail: String) {
        self.0.set_message(detail);
    }
}

/// How far the work under [`if_slow`] has come. 0 where it cannot tell.
static PERCENT: AtomicU8 = AtomicU8::new(0);

/// `part` is from 0 to 1.
pub fn report(part: f64) {
    PERCENT.store((part * 100.0) as u8, Ordering::Relaxed);
}

/// Shows a spinner only once `work` has taken a while, since most work is over at once.
pub fn if_slow<T>(label: String, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut spinner = None;
            while done.recv_timeout(Duration::from_millis(400)) == Err(RecvTimeoutError::Timeout) {
                let spinner = spinner.get_or_insert_with(|| Progress::spinner(label.clone()));
                if let percent @ 1.. = PERCENT.load(Ordering::Relaxed) {
                    spinner.tell(format!("{percent}%"));
                }
            }
        });
        let _working = working;
        work()
    })
}
