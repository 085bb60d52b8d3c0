// The script of a sandboxed frame, in which JavaScript programs get their workers. It has an origin of
// its own, so they reach nothing that the site keeps. Chromium gives it a process of its own too, so a
// program that takes all the memory ends only that.

onmessage = ({ ports: [port] }) => {
  /** @type {Map<string, Worker>} */
  const workers = new Map();
  /** @type {(source: string) => void} */
  const end = (source) => {
    workers.get(source)?.terminate();
    workers.delete(source);
  };
  /** WebKit refuses a blob's address in an isolated page. @type {(script: string) => string} */
  const addressOf = (script) => `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
  port.onmessage = ({ data: { source, run, isFresh, mustEnd } }) => {
    if (mustEnd || isFresh) end(source);
    if (mustEnd) return port.postMessage("ended");
    let worker = workers.get(source);
    if (!worker) {
      // Firefox gives the line of a syntax error only in a script that is imported.
      worker = new Worker(addressOf(`importScripts("${addressOf(source)}")`));
      worker.onmessage = ({ data }) => port.postMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        end(source);
        port.postMessage({ error: String(event.message), line: event.lineno });
      };
      workers.set(source, worker);
    }
    worker.postMessage(run);
  };
  port.postMessage("ready");
};
