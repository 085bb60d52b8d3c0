const systemTheme = () => matchMedia("(prefers-color-scheme: dark)");

/**
 * The one that the reader chose, or else the system's.
 * @returns {import("./data.js").Theme}
 */
export function currentTheme() {
  const chosen = document.documentElement.dataset.theme;
  return (chosen ? chosen === "dark" : systemTheme().matches) ? "dark" : "light";
}

export function toggleTheme() {
  document.documentElement.dataset.theme = currentTheme() === "dark" ? "light" : "dark";
  dispatchEvent(new Event("themechange"));
}

/**
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function onThemeChange(changed, signal) {
  systemTheme().addEventListener("change", changed, { signal });
  addEventListener("themechange", changed, { signal });
}

/** The keys' colours in the current theme. */
export class Colours {
  /** @param {import("./data.js").Key[]} keys */
  constructor(keys) {
    this.keys = keys;
  }

  /** The shades of each key, by age. */
  shades() {
    const theme = currentTheme();
    return this.keys.map((key) => key.shades[theme]);
  }

  /** @param {"paper" | "pen" | "faint"} name */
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
