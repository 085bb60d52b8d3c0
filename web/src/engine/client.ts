import { locale, say } from "../words.ts";
import type { Message } from "./instance.ts";
import { deliver, newMailbox } from "./mailbox.ts";
import type { Calls, Failure, Job, News, Outcome } from "./messages.ts";

/** The engine could not do the job. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.text);
  }
}

/** For a call that runs programs. */
type Judging = { run: (job: Job) => Promise<Outcome>; hear: (news: News) => void; signal: AbortSignal };

/** The WebAssembly module, in a worker. It takes one call after another. */
export class Engine {
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();

  /** It starts by itself too, but this gives it time to load. */
  start(): Worker {
    return (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  }

  call<Name extends keyof Calls>(name: Name, request: Calls[Name][0], judging?: Judging): Promise<Calls[Name][1]> {
    const reply = this.last.then(() => this.send({ locale: locale(), request: { [name]: request } }, judging));
    this.last = reply.catch(() => {});
    return reply as Promise<Calls[Name][1]>;
  }

  private send(envelope: object, judging?: Judging): Promise<unknown> {
    judging?.signal.throwIfAborted();
    const [worker, mailbox, done] = [this.start(), judging && newMailbox(), new AbortController()];
    const replying = new Promise((resolve, reject) => {
      const end = (reason: unknown) => {
        worker.terminate();
        this.worker = undefined;
        reject(reason);
      };
      const broke = (cause: string) =>
        end(new Error(say(`Floodline itself has failed: ${cause}`, `Floodline 자체에 문제가 생겼습니다: ${cause}`)));
      let pieces: Generator<void> | undefined;
      worker.onmessage = async ({ data }: MessageEvent<Message & { wantsMore?: true }>) => {
        if (data.panic) return broke(data.panic);
        if (data.reply) return data.reply.failure ? reject(new Refusal(data.reply.failure)) : resolve(data.reply.value);
        if (data.news) return judging?.hear(data.news);
        if (data.job && judging && mailbox) {
          const outcome = await judging.run(data.job).catch((error: Error): Outcome => ({ trouble: error.message }));
          pieces = deliver(mailbox, new TextEncoder().encode(JSON.stringify(outcome)));
        }
        pieces?.next();
      };
      worker.onerror = () => broke(say("its files could not be loaded", "파일을 불러오지 못했습니다"));
      judging?.signal.addEventListener("abort", () => end(judging.signal.reason), { signal: done.signal });
      worker.postMessage({ envelope, mailbox });
    });
    return replying.finally(() => done.abort());
  }
}

/** For all but judging, which would hold the rest up. */
export const desk = new Engine();
