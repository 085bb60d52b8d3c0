import { find } from "./dom.js";

/** Where the browser refuses the clipboard, the text is left selected. */
export function offerCopying() {
  for (const listing of document.querySelectorAll(".listing:has(button)")) {
    const [button, text] = [find("button", HTMLButtonElement, listing), find("pre", HTMLElement, listing)];
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(`${text.textContent}\n`);
        button.textContent = button.dataset.done ?? "";
      } catch {
        getSelection()?.selectAllChildren(text);
      }
    });
  }
}
