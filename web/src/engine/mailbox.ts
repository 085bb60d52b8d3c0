// The judge is blocking code, so its worker can get no message while it waits for a run. The page
// puts the outcome in shared memory instead, a piece at a time, and wakes the worker.

const PIECE_BYTES = 1 << 20;
const [IS_FULL, TOTAL_BYTES, HEADER_BYTES] = [0, 1, 8];

export function newMailbox(): SharedArrayBuffer {
  return new SharedArrayBuffer(HEADER_BYTES + PIECE_BYTES);
}

/** For the page. Each step puts one piece in. */
export function* deliver(mailbox: SharedArrayBuffer, bytes: Uint8Array): Generator<void> {
  const header = new Int32Array(mailbox, 0, 2);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    new Uint8Array(mailbox, HEADER_BYTES).set(bytes.subarray(at, at + PIECE_BYTES));
    header[TOTAL_BYTES] = bytes.length;
    Atomics.store(header, IS_FULL, 1);
    Atomics.notify(header, IS_FULL);
    yield;
  }
}

/** For the worker. */
export function collect(mailbox: SharedArrayBuffer, askForMore: () => void): Uint8Array {
  const header = new Int32Array(mailbox, 0, 2);
  let bytes: Uint8Array | undefined;
  for (let at = 0; ; at += PIECE_BYTES) {
    while (Atomics.load(header, IS_FULL) === 0) Atomics.wait(header, IS_FULL, 0);
    bytes ??= new Uint8Array(header[TOTAL_BYTES]);
    bytes.set(new Uint8Array(mailbox, HEADER_BYTES, Math.min(PIECE_BYTES, bytes.length - at)), at);
    Atomics.store(header, IS_FULL, 0);
    if (at + PIECE_BYTES >= bytes.length) return bytes;
    askForMore();
  }
}
