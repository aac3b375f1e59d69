/** The conversation with Python: one request at a time, and the latest state that came back. */

import type {
  Cell,
  DrawnReply,
  FindingState,
  Operation,
  PollReply,
  Problem,
  Queries,
  Refusal,
  State,
  StateReply,
  StateRequest,
  ThemeName,
} from "../protocol";
import { Watched } from "../watched";
import { IgnoredRules } from "./ignored-rules";
import { rebase } from "./rebase";
import type { Transport } from "./transport";

export interface Message {
  text: string;
  isError: boolean;
}

/** What is shown until the first reply. */
const NO_STATE: State = {
  revision: -1,
  project: "",
  floors: [],
  map: null,
  below: "",
  findings: [],
  hasStory: false,
  draft: "",
  readOnly: [],
  unsaved: [],
  clashes: [],
  deleted: [],
  canUndo: false,
  canRedo: false,
  shift: [0, 0],
  added: null,
  restored: [],
  notice: null,
};

export class Session {
  readonly state = new Watched(NO_STATE);
  /** The floor's picture after an edit, while the rest of the new state is on its way. */
  readonly earlyPicture = new Watched<string | null>(null);
  /** Why Python cannot be reached, while that is so. */
  readonly outage = new Watched<string | null>(null);
  /** The latest thing to tell the author. */
  readonly message = new Watched<Message | null>(null);
  /** How many requests are waiting or under way. */
  readonly waiting = new Watched(0);
  theme: ThemeName = "light";
  /** Python's own list, by which it numbers them. The state lacks those of the ignored rules. */
  allFindings: FindingState[] = [];
  private readonly ignored = new IgnoredRules();
  private queue: Promise<unknown> = Promise.resolve();
  /** The sum of every state's `shift`. */
  private totalShift: Cell = [0, 0];

  constructor(private readonly transport: Transport) {}

  get isOpen(): boolean {
    return this.state.value !== NO_STATE;
  }

  get ignoredRules(): string[] {
    return this.ignored.of(this.state.value.project);
  }

  async ignoreRules(rules: string[]): Promise<void> {
    this.ignored.set(this.state.value.project, rules);
    await this.request({ type: "open" });
  }

  /**
   * Applies an operation that was worked out from the state now shown.
   * It resolves to null if nothing was changed, and the author has then been told why.
   */
  edit(operation: Operation): Promise<State | null> {
    const { map: shown } = this.state.value;
    const [shiftX, shiftY] = this.totalShift;
    return this.inTurn(() => {
      const { map, revision } = this.state.value;
      const shift: Cell = [this.totalShift[0] - shiftX, this.totalShift[1] - shiftY];
      const rebased = rebase(operation, shown, map, shift);
      if (rebased) return this.editNow(revision, rebased);
      this.say("The map changed before that could be done. Try it again.", { isError: true });
      return Promise.resolve(null);
    });
  }

  /** The reply describes the floor that is shown, unless the request names another. */
  request(request: StateRequest): Promise<State | null> {
    return this.inTurn(() => this.requestNow(request));
  }

  ask<Type extends keyof Queries>(
    type: Type,
    question: Omit<Queries[Type][0], "type">,
  ): Promise<Queries[Type][1] | null> {
    return this.inTurn(() => this.send({ type, ...question }));
  }

  /** The state of another floor, without showing it. */
  async peek(floor: string): Promise<State | null> {
    const request = { type: "open", map: floor };
    const reply = await this.inTurn(() => this.send<StateReply>(request));
    return reply?.state ?? null;
  }

  /** Picks up what has changed on disk, or in another tab. */
  poll(): Promise<void> {
    return this.inTurn(async () => {
      const request = { type: "poll", ...this.viewing(), revision: this.state.value.revision };
      const reply = await this.send<PollReply>(request);
      if (reply?.state) this.accept(reply.state);
    });
  }

  /** Runs a job once all earlier ones have ended. */
  inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    this.waiting.set(this.waiting.value + 1);
    const result = this.queue.then(job).finally(() => this.waiting.set(this.waiting.value - 1));
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Only for a job that has its turn. */
  async requestNow(request: StateRequest): Promise<State | null> {
    const reply = await this.send<StateReply>({ ...this.viewing(), ...request });
    if (reply) this.accept(reply.state);
    return reply?.state ?? null;
  }

  /** Only for a job that has its turn. Checking a long story is slow, so the picture comes first. */
  async editNow(revision: number, operation: Operation): Promise<State | null> {
    const viewing = this.viewing();
    const edit = { ...viewing, type: "edit", revision, operation, pictureFirst: true };
    const reply = await this.send<StateReply | DrawnReply>(edit);
    const state = reply && ("svg" in reply ? await this.stateAfter(reply) : reply.state);
    if (state) this.accept(state);
    return state;
  }

  say(text: string, { isError = false } = {}): void {
    this.message.set({ text, isError });
  }

  viewing(): { map: string | null; theme: ThemeName } {
    return { map: this.state.value.map?.name ?? null, theme: this.theme };
  }

  private async stateAfter({ svg, added, notice }: DrawnReply): Promise<State | null> {
    const opened = this.send<StateReply>({ ...this.viewing(), type: "open" });
    this.earlyPicture.set(svg);
    const reply = await opened;
    this.earlyPicture.set(null);
    return reply && { ...reply.state, added, notice: notice ?? reply.state.notice };
  }

  private accept(state: State): void {
    this.totalShift = [this.totalShift[0] + state.shift[0], this.totalShift[1] + state.shift[1]];
    const ignored = this.ignored.of(state.project);
    this.allFindings = state.findings;
    const findings = state.findings.filter(({ rule }) => !ignored.includes(rule));
    this.state.set({ ...state, findings });
    if (state.notice) this.say(state.notice);
  }

  private async send<Reply extends object>(request: { type: string }): Promise<Reply | null> {
    let reply: Reply | Refusal;
    try {
      reply = (await this.transport.send(request)) as Reply | Refusal;
    } catch (error) {
      this.outage.set(error instanceof Error ? error.message : String(error));
      return null;
    }
    this.outage.set(null);
    if (!("error" in reply)) return reply;
    this.say(describeFault(reply.error), { isError: true });
    return null;
  }
}

export function describeFault({ message, remedy }: Problem): string {
  return `${message} ${remedy}`.trim();
}
