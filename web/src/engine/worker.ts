import url from "engine.wasm?url";

import { Instance } from "./instance.ts";
import { collect } from "./mailbox.ts";

// A host may not know the type of a .wasm file, which streaming would insist on.
const loading = fetch(url).then(async (response) =>
  Instance.of(await WebAssembly.compile(await response.arrayBuffer())),
);

onmessage = async ({
  data: { envelope, mailbox },
}: MessageEvent<{ envelope: object; mailbox?: SharedArrayBuffer }>) => {
  try {
    const reply = (await loading).serve(envelope, (message) => {
      postMessage(message);
      return message.job && mailbox && collect(mailbox, () => postMessage({ wantsMore: true }));
    });
    postMessage({ reply });
  } catch (error) {
    postMessage({ panic: String(error) });
  }
};
