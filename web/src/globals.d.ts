// What `vite.config.js` provides.

declare const PYTHON: { folder: string; sizes: [name: string, bytes: number][] };

declare module "virtual:course" {
  type Words = import("./words.ts").Words;
  const chapters: { title: Words; problems: { number: number; name: string; title: Words }[] }[];
  export default chapters;
}

declare module "virtual:player.css";
