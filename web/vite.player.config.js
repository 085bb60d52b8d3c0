// Bundles the player for the pages that the command writes.

export default {
  publicDir: false,
  build: {
    lib: { entry: "player/main.js", formats: ["iife"], name: "player", fileName: () => "player.min.js" },
    outDir: "../crates/floodline-replay/src/page",
    emptyOutDir: false,
    rolldownOptions: { output: { postBanner: "// Made from web/player by `npm run player`. Do not edit it." } },
  },
};
