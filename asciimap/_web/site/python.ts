/** The page's end of the worker. */

import type { Refusal } from "../editor/protocol";
import { describeFault } from "../editor/session/session";
import type { Transport } from "../editor/session/transport";
import { Watched } from "../editor/watched";
import { EmbeddedFiles } from "./embedded";
import type { Requests } from "./protocol";
import type { FromWorker, ToWorker } from "./worker-messages";

/** What a request holds besides its `type`. */
export type RequestFields<Type extends keyof Requests> = Omit<Requests[Type][0], "type">;

interface Promised<Value> {
  resolve(value: Value): void;
  reject(error: Error): void;
}

export class Python {
  readonly progress = new Watched({ fraction: 0, stage: "Downloading" });
  /** Rejects if Python cannot start. Requests may be made before it resolves. */
  readonly ready: Promise<void>;
  readonly editorTransport: Transport = { send: (request) => this.send("editor", request) };
  readonly embedded = new EmbeddedFiles();
  private readonly worker = new Worker("worker.js", { type: "module" });
  private readonly waiting: Promised<string>[] = [];

  constructor() {
    this.ready = new Promise((resolve, reject) => {
      this.worker.addEventListener("message", (event: MessageEvent<FromWorker>) =>
        this.receive(event.data, { resolve, reject }),
      );
      this.worker.addEventListener("error", () => reject(cannotStart("worker.js did not load.")));
    });
  }

  /** A refusal is thrown, as an error whose message is for the author. */
  async ask<Type extends keyof Requests>(
    type: Type,
    question: RequestFields<Type>,
  ): Promise<Requests[Type][1]> {
    const reply = (await this.send("page", { type, ...question })) as object;
    if ("error" in reply) throw new Error(describeFault((reply as Refusal).error));
    return reply as Requests[Type][1];
  }

  private async send(from: ToWorker["from"], request: { type: string }): Promise<unknown> {
    await this.ready;
    const reply = new Promise<string>((resolve, reject) => this.waiting.push({ resolve, reject }));
    const setAside = onTexts((text) => this.embedded.setAside(text));
    const putBack = onTexts((text) => this.embedded.putBack(text));
    this.worker.postMessage({
      from,
      request: JSON.stringify(request, setAside),
    } satisfies ToWorker);
    return JSON.parse(await reply, putBack);
  }

  private receive(message: FromWorker, start: Promised<void>): void {
    switch (message.type) {
      case "progress":
        this.progress.set(message);
        break;
      case "ready":
        start.resolve();
        break;
      case "failed":
        start.reject(cannotStart(message.reason));
        break;
      case "reply":
        this.waiting.shift()?.resolve(message.reply);
        break;
      case "crash":
        console.error(message.reason);
        this.waiting.shift()?.reject(new Error("asciimap failed at that. Reload the page."));
        break;
    }
  }
}

/** For `JSON.stringify` and `JSON.parse`, to change each string. */
function onTexts(change: (text: string) => string): (key: string, value: unknown) => unknown {
  return (_key, value) => (typeof value === "string" ? change(value) : value);
}

function cannotStart(reason: string): Error {
  return new Error(`The page could not start. Check your connection, and reload it. ${reason}`);
}
