// What a learner keeps. Each draft, pass and part of a problem has a key of its own, so two tabs never
// write over each other's work. `docs/browser.md` lists the keys.

const VERSION = 1;
const PREFIX = `floodline/${VERSION}/`;

/** What the browser has refused to store. It lasts as long as the page. */
const unsaved = new Map<string, string>();

/** Has a "trouble" event whenever `hasUnsaved` may have changed. */
export const events = new EventTarget();

export function hasUnsaved(): boolean {
  return [...unsaved.keys()].some((key) => !key.startsWith("setting/"));
}

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function read(key: string): string | null {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

export function write(key: string, value: string): void {
  const isStored = attempt((storage) => (storage.setItem(PREFIX + key, value), true));
  const hadTrouble = hasUnsaved();
  if (isStored) unsaved.delete(key);
  else unsaved.set(key, value);
  if (hadTrouble !== hasUnsaved()) events.dispatchEvent(new Event("trouble"));
}

export function keys(start = ""): string[] {
  const stored = (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start)).sort();
}

export function remove(start: string): void {
  for (const key of keys(start)) {
    unsaved.delete(key);
    attempt((storage) => storage.removeItem(PREFIX + key));
  }
  events.dispatchEvent(new Event("trouble"));
}

/** `changed` hears when another tab may have written. A tab that was frozen gets no event for that. */
export function watch(changed: () => void, signal: AbortSignal): void {
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, changed, { signal });
}

export function exported(): string {
  const items = keys().filter((key) => !key.startsWith("setting/"));
  return JSON.stringify(
    { floodline: VERSION, items: Object.fromEntries(items.map((key) => [key, read(key)])) },
    null,
    1,
  );
}

/** The items of an exported file, or why there are none. */
export function itemsIn(text: string): [string, string][] | "later" | "unfit" {
  try {
    const { floodline, items } = JSON.parse(text);
    const all = Object.entries(items);
    if (floodline > VERSION) return "later";
    return floodline === VERSION && all.every((item): item is [string, string] => typeof item[1] === "string")
      ? all
      : "unfit";
  } catch {
    return "unfit";
  }
}
