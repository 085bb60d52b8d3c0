//! A line on standard error that shows long work moving. Only a terminal gets it.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use floodline_base::words::{Text, say};
use floodline_judge::Monitor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::words::shown;

/// Clears itself when dropped.
pub struct StatusLine {
    bar: ProgressBar,
    /// Stands before each stage.
    lead: String,
}

impl StatusLine {
    pub fn new(stage: Text) -> Self {
        Self::led_by(String::new(), stage)
    }

    pub fn led_by(lead: String, stage: Text) -> Self {
        let line =
            Self { bar: ProgressBar::no_length().with_finish(ProgressFinish::AndClear), lead };
        line.begin(stage, None);
        if !line.bar.is_hidden() {
            line.bar.enable_steady_tick(Duration::from_millis(120));
        }
        line
    }

    /// Takes the line off the screen while something is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Monitor for StatusLine {
    fn begin(&self, stage: Text, steps: Option<usize>) {
        let template = match steps {
            Some(_) => "{prefix} [{bar:24}] {pos}/{len} {wide_msg}",
            None => "{prefix} {spinner} {elapsed} {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are fixed");
        self.bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        self.bar.set_prefix(self.lead.clone() + shown(&stage));
        self.bar.set_message("");
        self.bar.set_length(steps.unwrap_or(0) as u64);
        self.bar.reset();
    }

    fn advance(&self) {
        self.bar.inc(1);
    }

    fn detail(&self, detail: Text) {
        self.bar.set_message(shown(&detail).to_owned());
    }
}

/// How far the work under [`if_slow`] has come. 0 where it cannot tell.
static PERCENT: AtomicU8 = AtomicU8::new(0);

/// `part` is from 0 to 1.
pub fn report(part: f64) {
    PERCENT.store((part * 100.0) as u8, Ordering::Relaxed);
}

pub fn working<T>(work: impl FnOnce() -> T) -> T {
    if_slow(say!("Working", "계산 중"), work)
}

/// Shows a spinner only once `work` has taken a while, since most work is over at once.
pub fn if_slow<T>(stage: Text, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut line = None;
            while done.recv_timeout(Duration::from_millis(400)) == Err(RecvTimeoutError::Timeout) {
                let line = line.get_or_insert_with(|| StatusLine::new(stage.clone()));
                if let percent @ 1.. = PERCENT.load(Ordering::Relaxed) {
                    line.detail(Text::same(format!("{percent}%")));
                }
            }
        });
        let _working = working;
        work()
    })
}
