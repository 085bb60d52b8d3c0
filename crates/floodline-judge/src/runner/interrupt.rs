//! Ends all that the runner has started, and then ourselves, on Ctrl-C and the like.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError, Weak};

use super::signals;

/// Processes that we started.
pub trait Stop: Send + Sync {
    /// Kills them, and waits a moment for them to go.
    fn stop(&self);
}

static RUNNING: Mutex<Vec<Weak<dyn Stop>>> = Mutex::new(Vec::new());

static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What to do once the programs are stopped, before we end.
pub fn clean_up_with(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
    listen();
}

/// Until this is called there is nothing to clean up, and signals keep their usual effect.
fn listen() {
    static LISTENING: Once = Once::new();
    // Should it fail, the clean-up still happens, just after our end and not before.
    LISTENING.call_once(|| drop(signals::on_interrupt(quit)));
}

/// Calls `start` and then `wait`. If we are interrupted meanwhile, stops what was started and never
/// returns, so that a program that we killed gets no verdict.
pub fn guarded<S: Stop + 'static, C, T>(
    start: impl FnOnce() -> io::Result<(S, C)>,
    wait: impl FnOnce(&S, C) -> io::Result<T>,
) -> io::Result<T> {
    listen();
    let mut running = lock(&RUNNING);
    let (started, child) = start()?;
    let started = Arc::new(started);
    running.push(Arc::downgrade(&started) as Weak<dyn Stop>);
    drop(running);
    let result = wait(&started, child);
    drop(started);
    lock(&RUNNING).retain(|other| other.strong_count() > 0);
    result
}

fn quit(code: i32) {
    // The lock is held to the end: every other thread stops at its next use of the runner.
    let running = lock(&RUNNING);
    running.iter().filter_map(Weak::upgrade).for_each(|started| started.stop());
    CLEAN_UP.get().inspect(|clean_up| clean_up());
    if io::stderr().is_terminal() {
        // Wipes a line of progress, and restores the colours and the cursor.
        let _ = anstream::AutoStream::always(io::stderr()).write_all(b"\r\x1b[2K\x1b[0m\x1b[?25h");
    }
    std::process::exit(code);
}
