/** The keys' colours in the theme that the system or the reader chose. */
export class Colours {
  /** @param {import("./data.js").Key[]} keys */
  constructor(keys) {
    this.keys = keys;
    this.system = matchMedia("(prefers-color-scheme: dark)");
  }

  /** @returns {import("./data.js").Theme} */
  get theme() {
    const chosen = document.documentElement.dataset.theme;
    return (chosen ? chosen === "dark" : this.system.matches) ? "dark" : "light";
  }

  toggle() {
    document.documentElement.dataset.theme = this.theme === "dark" ? "light" : "dark";
  }

  /** The shades of each key, by age. */
  shades() {
    const theme = this.theme;
    return this.keys.map((key) => key.shades[theme]);
  }

  /** @param {"paper" | "pen" | "faint" | "later"} name */
  ofPage(name) {
    return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  }
}

/**
 * @param {import("./data.js").Shade[]} shades
 * @param {number} age
 */
export function aged(shades, age) {
  return shades[Math.min(age, shades.length - 1)];
}
