import { read } from "./storage.ts";

export type Locale = "en" | "ko";
export type Words = Record<Locale, string>;

export function locale(): Locale {
  return (read("setting/locale") ?? navigator.language).startsWith("ko") ? "ko" : "en";
}

/** Each text is written in both languages, so that none can be left out. */
export function say(en: string, ko: string): string {
  return { en, ko }[locale()];
}
