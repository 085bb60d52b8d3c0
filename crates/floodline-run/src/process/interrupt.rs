//! Ends all that the runner has started, and then ourselves, on Ctrl-C and the like.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, Once, OnceLock, Weak};

use floodline_base::lock;

use super::signals;

/// Processes that we started.
pub trait Stop: Send + Sync {
    /// Kills them, and waits a moment for them to go.
    fn stop(&self);
}

static RUNNING: Mutex<Vec<Weak<dyn Stop>>> = Mutex::new(Vec::new());

static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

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

/// Calls `start`. What it gives is stopped if we are interrupted while that is still held.
pub fn register<S: Stop + 'static, C>(
    start: impl FnOnce() -> io::Result<(S, C)>,
) -> io::Result<(Arc<S>, C)> {
    listen();
    let mut running = lock(&RUNNING);
    let (started, child) = start()?;
    let started = Arc::new(started);
    running.retain(|other| other.strong_count() > 0);
    running.push(Arc::downgrade(&started) as Weak<dyn Stop>);
    Ok((started, child))
}

/// Never returns once we are interrupted, so that a program that we killed gets no verdict.
pub fn checkpoint() {
    drop(lock(&RUNNING));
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
