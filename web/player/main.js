// The script of a page that the command writes.

import { play } from "./play.js";

// The address keeps the case, for a reload and for the way back.
const number = /^#case-(\d+)$/.exec(location.hash)?.[1];
if (!document.querySelector("#findings")) document.body.dataset.keysPlay = "";
void play(document.body, {
  signal: new AbortController().signal,
  opening: number ? Number(number) - 1 : undefined,
  onCase: (index) => history.replaceState(null, "", `#case-${index + 1}`),
});
