export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

/** A new element. Its strings stay text. A name with a dash in it is an attribute, and any other a property. */
export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Omit<Tags[Tag], "style">> & { [attribute: `${string}-${string}`]: string } = {},
  ...children: Child[]
): Tags[Tag] {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(label: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

export function select<Value extends string>(
  label: string,
  options: [Value, string][],
  value: Value,
  changed: (value: Value) => void,
): HTMLSelectElement {
  const onchange = () => changed(element.value as Value);
  const element = h(
    "select",
    { ariaLabel: label, value, onchange },
    ...options.map(([value, text]) => h("option", { value }, text)),
  );
  return element;
}

/** Text whose lines and spaces matter. */
export function listing(title: string, text: string): HTMLElement {
  return h("div", { className: "sample" }, h("h3", {}, title), h("pre", { tabIndex: 0 }, text.trimEnd()));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile(accept: string, chosen: (file: File) => unknown): void {
  const input = h("input", { type: "file", accept, onchange: () => input.files?.[0] && chosen(input.files[0]) });
  input.click();
}

/** Unlike `File.text`, this reads UTF-16 too, which is what Notepad calls Unicode. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** For HTML from the engine, whose templates have escaped every text. */
export function fromEngine(html: string): DocumentFragment {
  return h("template", { innerHTML: html }).content;
}
