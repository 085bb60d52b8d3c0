import { find } from "./dom.js";

/** @param {HTMLElement} root */
export function tendListings(root) {
  for (const listing of root.querySelectorAll(".listing")) {
    const text = find("pre", HTMLElement, listing);
    signOverflow(listing, text);
    const button = listing.querySelector("button");
    if (button) offerCopying(button, text);
  }
}

/**
 * A phone hides its scroll bars, and a line that is cut off would pass for the whole.
 * @param {Element} listing
 * @param {HTMLElement} text
 */
function signOverflow(listing, text) {
  const look = () => {
    listing.classList.toggle("goes-right", text.scrollLeft + text.clientWidth < text.scrollWidth - 2);
    listing.classList.toggle("goes-down", text.scrollTop + text.clientHeight < text.scrollHeight - 2);
  };
  text.addEventListener("scroll", look);
  new ResizeObserver(look).observe(text);
}

/**
 * Where the browser refuses the clipboard, the text is left selected.
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} text
 */
function offerCopying(button, text) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(`${text.textContent}\n`);
      button.textContent = button.dataset.done ?? "";
    } catch {
      getSelection()?.selectAllChildren(text);
    }
  });
}
