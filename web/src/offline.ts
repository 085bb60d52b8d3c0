// The page's side of the service worker.

/** A reader who only looks at the first screen is spared the download for this long. */
const PATIENCE_MS = 8000;

/** Has a "change" event when all the files are kept. */
export const events = new EventTarget();
export let isKept = false;

/** The judge waits for a program on shared memory, which as a rule comes with the worker's headers. */
export const canRunPrograms = typeof SharedArrayBuffer !== "undefined";

/** On a first visit this loads the page again, now with the worker's headers, and never returns. */
export async function isolate(): Promise<void> {
  const hasTried = history.state === "isolating";
  if (hasTried) history.replaceState(null, "");
  try {
    const { serviceWorker } = navigator;
    const registering = serviceWorker.register("./service-worker.js");
    serviceWorker.onmessage = ({ data }) => {
      isKept = data === true;
      events.dispatchEvent(new Event("change"));
    };
    serviceWorker.oncontrollerchange = keepAll;
    setTimeout(keepAll, PATIENCE_MS);
    // Offline, it fails to look for a newer version, and the old one goes on.
    if (serviceWorker.controller || hasTried) return void registering.catch(() => {});
    await registering;
    const isReady = await Promise.race([serviceWorker.ready, new Promise((late) => setTimeout(late, PATIENCE_MS))]);
    if (!isReady) return;
  } catch {
    // The browser allows no service worker. The screens say what does not work then.
    return;
  }
  history.replaceState("isolating", "");
  location.reload();
  await new Promise(() => {});
}

export function keepAll(): void {
  navigator.serviceWorker?.controller?.postMessage("keep all");
}
