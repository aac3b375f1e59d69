/** Text that has been typed, from the keystroke until Python has taken it. */

import type { State } from "../protocol";
import { Watched } from "../watched";
import type { Session } from "./session";

export interface Typed {
  map: string | null;
  text: string;
  /** The map's text when the typing began. */
  base: string;
}

/** After a pause of this many milliseconds, typing is a new step to undo. */
const PAUSE = 1500;

export class Typing {
  readonly typed = new Watched<Typed | null>(null);
  /** Whether the text was refused, or would replace a change that was made in the meantime. */
  readonly isHeld = new Watched(false);
  private isQueued = false;
  /** The last text that Python took, and the `answer` that it made of it. */
  private lastSent = { text: "", answer: "", revision: -1, time: 0 };

  constructor(private readonly session: Session) {}

  /** What the text box should hold. */
  text(): string {
    const { map } = this.session.state.value;
    const typed = this.typed.value;
    if (typed && !this.isOnAnotherFloor()) return typed.text;
    // Python may trim what it is given, but the blank line that was just typed must stay.
    return map?.text === this.lastSent.answer ? this.lastSent.text : (map?.text ?? "");
  }

  isOnAnotherFloor(): boolean {
    const typed = this.typed.value;
    return typed !== null && typed.map !== null && typed.map !== this.session.viewing().map;
  }

  type(text: string): void {
    const { map } = this.session.state.value;
    const base = this.typed.value?.base ?? map?.text ?? "";
    this.typed.set({ map: map?.name ?? null, text, base });
    this.send();
  }

  /** Sends the text when its turn comes. Keys that are pressed until then go with it. */
  send(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    void this.session.inTurn(() => {
      this.isQueued = false;
      return this.sendNow();
    });
  }

  /** Sends held text, whatever it replaces. */
  async sendAnyway(): Promise<void> {
    const floor = this.typed.value?.map ?? null;
    if (floor !== null && this.isOnAnotherFloor() && !(await this.openOrAdd(floor))) return;
    const typed = this.typed.value;
    if (typed) this.typed.set({ ...typed, base: this.session.state.value.map?.text ?? "" });
    this.send();
  }

  discard(): void {
    this.typed.set(null);
    this.isHeld.set(false);
  }

  private openOrAdd(floor: string): Promise<State | null> {
    return this.session.state.value.floors.includes(floor)
      ? this.session.request({ type: "open", map: floor })
      : this.session.edit({ type: "add_floor", name: floor });
  }

  private async sendNow(): Promise<void> {
    const sent = this.typed.value;
    if (!sent) return;
    const { map, revision } = this.session.state.value;
    const current = map?.text ?? "";
    if (this.isOnAnotherFloor() || (current !== sent.base && current !== sent.text)) {
      this.isHeld.set(true);
      return;
    }
    const goesOn = revision === this.lastSent.revision && Date.now() - this.lastSent.time < PAUSE;
    const operation = { type: "replace_text", text: sent.text, goesOn } as const;
    const state = await this.session.editNow(revision, operation);
    this.isHeld.set(!state && this.session.outage.value === null);
    if (state) this.noteTaken(sent, state.map?.text ?? "", state.revision);
  }

  private noteTaken(sent: Typed, answer: string, revision: number): void {
    this.lastSent = { text: sent.text, answer, revision, time: Date.now() };
    const latest = this.typed.value;
    this.typed.set(latest && latest !== sent ? { ...latest, base: answer } : null);
  }
}
