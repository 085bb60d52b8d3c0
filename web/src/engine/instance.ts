// The other side of `web/engine/src/host.rs`.

import type { Job, News, Reply } from "./messages.ts";

export type Message = { request?: object; reply?: Reply; panic?: string; news?: News; job?: Job };
/** Gives the answer as JSON, or nothing for none. */
type Listener = (message: Message) => Uint8Array | undefined;

const encoded = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

export class Instance {
  private exports!: { memory: WebAssembly.Memory; serve: () => void };
  private listener: Listener = () => undefined;
  private answer: Uint8Array = new Uint8Array();

  static async of(module: WebAssembly.Module): Promise<Instance> {
    const instance = new Instance();
    const bytesAt = (start: number, length: number) =>
      new Uint8Array(instance.exports.memory.buffer, start >>> 0, length);
    const host = {
      milliseconds: () => performance.now(),
      send: (start: number, length: number) => {
        instance.answer =
          instance.listener(JSON.parse(new TextDecoder().decode(bytesAt(start, length)))) ?? encoded(null);
        return instance.answer.length;
      },
      receive: (start: number) => bytesAt(start, instance.answer.length).set(instance.answer),
    };
    instance.exports = (await WebAssembly.instantiate(module, { host })).exports as typeof instance.exports;
    return instance;
  }

  /** `listener` gets the news and the jobs. After a throw, the instance is of no more use. */
  serve(envelope: object, listener: Listener): Reply {
    let reply: Reply = {};
    this.listener = (message) => {
      if (message.panic) throw new Error(message.panic);
      if (message.reply) reply = message.reply;
      else return message.request ? encoded(envelope) : listener(message);
    };
    this.exports.serve();
    return reply;
  }
}
