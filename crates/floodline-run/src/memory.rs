//! What a language itself holds on this machine is not charged to a program.

use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::{Caps, Ending, Request, Run};

use crate::languages::Language;
use crate::memo::Memo;
use crate::{build, process};

/// The peak of each language's empty program. It is measured when a program first passes its limit.
static IDLE_BYTES: Memo<&str, u64> = Memo::new();

/// `heap_bytes` is the limit that a runtime with a heap of its own was started with.
pub fn within_limit(
    language: Option<&'static Language>,
    heap_bytes: u64,
    request: &Request<'_>,
    run: impl Fn(&Request<'_>) -> Result<Option<Run>>,
) -> Result<Option<Run>> {
    let Some(language) = language else { return run(request) };
    let within =
        |memory_bytes| run(&Request { caps: Caps { memory_bytes, ..request.caps }, ..*request });
    // The runtime keeps the heap within the limit, and our own cap only guards this machine.
    if let Some(heap) = &language.heap {
        let run = within(heap_bytes.saturating_add(heap.overhead_megabytes << 20))?;
        return Ok(run.map(|run| Run { peak_bytes: run.peak_bytes.min(heap_bytes), ..run }));
    }
    let (limit, known) = (request.caps.memory_bytes, IDLE_BYTES.peek(&language.name));
    match within(limit.saturating_add(known.unwrap_or(0)))? {
        Some(Run { ending: Ending::OutOfMemory, .. }) if known.is_none() => {
            let idle = IDLE_BYTES.get(language.name, || idle_bytes(language).unwrap_or(0));
            within(limit.saturating_add(idle))
        }
        run => Ok(run),
    }
}

fn idle_bytes(language: &Language) -> Option<u64> {
    let caps = Caps { cpu: Duration::from_secs(10), memory_bytes: 1 << 30, output_bytes: 1 << 20 };
    let (launch, _folder) = build::empty_program(language)?;
    process::run(&launch, &Request::new(b"", caps)).ok().map(|run| run.peak_bytes)
}
