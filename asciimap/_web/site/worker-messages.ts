/** How the page talks to the worker that Python runs in. */

export interface ToWorker {
  from: "page" | "editor";
  request: string;
}

/** Replies come in the order of their requests. */
export type FromWorker =
  | { type: "progress"; fraction: number; stage: string }
  | { type: "ready" }
  | { type: "failed"; reason: string }
  | { type: "reply"; reply: string }
  | { type: "crash"; reason: string };
