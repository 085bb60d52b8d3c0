//! When the system has no more memory to give, that is an error with a message, and not an abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

use floodline_base::words::words;

use crate::commands::Exit;
use crate::words::locale;

#[global_allocator]
static ALLOCATOR: Checked = Checked;

struct Checked;

// SAFETY: each call goes to the system's allocator as it came, and `granted` never unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Checked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`, and the block is the system's.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Nothing here may allocate.
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let message = words(
            "error: this job needs more memory than the system will give\n",
            "오류: 이 작업에 필요한 메모리를 시스템에서 받지 못했습니다\n",
        );
        let _ = std::io::stderr().write_all(message.get(locale()).as_bytes());
        std::process::exit(Exit::Unable as i32);
    }
    block
}
