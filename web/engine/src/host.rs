//! The edge between WebAssembly and its worker. Each message is JSON.

#![allow(unsafe_code)]

use std::time::Duration;

use floodline_base::words::Text;
use floodline_base::{Failure, Host, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

// SAFETY: `web/src/engine/instance.ts` gives these, with these types.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    /// Reads a message, and gives the length of the answer.
    fn send(start: *const u8, length: usize) -> usize;
    /// Writes that answer.
    fn receive(start: *mut u8);
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn serve() {
    std::panic::set_hook(Box::new(|panic| {
        _ = ask::<()>(&serde_json::json!({ "panic": panic.to_string() }))
    }));
    crate::serve().unwrap_or_else(|failure| panic!("{}", failure.message().en));
}

/// Waits for the answer.
pub fn ask<T: DeserializeOwned>(message: &impl Serialize) -> Result<T> {
    let unfit = |error| Failure::new(Text::same(error));
    let message = serde_json::to_vec(message).map_err(unfit)?;
    // SAFETY: the host only reads these bytes, and only during the call.
    let mut answer = vec![0; unsafe { send(message.as_ptr(), message.len()) }];
    // SAFETY: the host writes just as many bytes as `send` has said.
    unsafe { receive(answer.as_mut_ptr()) };
    serde_json::from_slice(&answer).map_err(unfit)
}

/// One worker, with the browser's clock.
pub struct Browser;

impl Host for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}
