import { type Child, button, h } from "./dom.ts";
import { read, watch, write } from "./storage.ts";
import { say } from "./words.ts";

/** Its text is kept under `key`, and follows what other tabs write there. */
export function keptText(key: string, label: string, rows: number, signal: AbortSignal): HTMLTextAreaElement {
  const area = h("textarea", { ariaLabel: label, rows, spellcheck: false, wrap: "off", value: read(key) ?? "" });
  area.addEventListener("input", () => write(key, area.value));
  let stored = read(key);
  watch(() => stored !== read(key) && (area.value = (stored = read(key)) ?? ""), signal);
  return area;
}

/** A panel is made when it is first shown. Arrow keys move between the tabs. */
export function tabs(all: [title: string, panel: () => Child[]][]): HTMLElement[] {
  const panels = all.map(([title]) => h("div", { role: "tabpanel", ariaLabel: title }));
  const choose = (chosen: number) => {
    if (!panels[chosen].hasChildNodes()) panels[chosen].append(h("div", {}, ...all[chosen][1]()));
    buttons.forEach((tab, at) =>
      Object.assign(tab, { ariaSelected: String(at === chosen), tabIndex: at === chosen ? 0 : -1 }),
    );
    panels.forEach((panel, at) => (panel.hidden = at !== chosen));
  };
  const buttons = all.map(([title], at) => {
    const onkeydown = ({ key }: KeyboardEvent) => {
      const next = buttons[at + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN)];
      next?.focus();
      next?.click();
    };
    return h("button", { role: "tab", onclick: () => choose(at), onkeydown }, title);
  });
  choose(0);
  return [h("div", { role: "tablist" }, ...buttons), ...panels];
}

/** Where the browser refuses the clipboard, the text is shown to be copied by hand. */
export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = say("Copied", "복사됨");
      setTimeout(() => (element.textContent = label), 1500);
    } catch {
      prompt(label, text());
    }
  });
  return element;
}

export function trouble(error: unknown): HTMLElement {
  return h(
    "pre",
    { className: "trouble", role: "alert", tabIndex: 0 },
    error instanceof Error ? error.message : String(error),
  );
}
