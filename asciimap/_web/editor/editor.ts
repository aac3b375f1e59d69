/** What every part of the page shares: the session, the tool and the selection. */

import type { Surroundings } from "./drawing/plan";
import {
  deletionOf,
  type DrawnPath,
  floorBelow,
  followSelection,
  type Selection,
} from "./drawing/selection";
import { SELECT, type Tool } from "./drawing/tools";
import type { MapState, Operation, State } from "./protocol";
import { Backup } from "./session/backup";
import { Connection } from "./session/connection";
import { Session } from "./session/session";
import type { Transport } from "./session/transport";
import { Typing } from "./session/typing";
import { Watched } from "./watched";

export class Editor {
  readonly session: Session;
  readonly typing: Typing;
  readonly backup = new Backup(() => this.state.project);
  readonly connection: Connection;
  readonly tool = new Watched<Tool>(SELECT);
  readonly selection = new Watched<Selection>(null);
  /** What was half typed for an entry or a floor that is no longer as it was. */
  readonly unplacedText = new Watched<string | null>(null);
  /** The canvas sets these whenever it shows a map. */
  drawnPaths: DrawnPath[] = [];
  /** The canvas sets this too. */
  showWholeMap = (): void => undefined;
  /** A rename that is waiting for the author's answer. */
  renaming: Promise<unknown> | null = null;

  constructor(
    /** The element that holds the whole editor, dialogs included. */
    readonly root: HTMLElement,
    transport: Transport,
    /** False for a host that stores each edit at once. Nothing may then speak of saving. */
    readonly hasSaveButton: boolean,
  ) {
    this.session = new Session(transport);
    this.typing = new Typing(this.session);
    this.connection = new Connection(this.session, this.typing, this.backup);
    this.session.state.watch((state, previous) => {
      this.selection.set(followSelection(this.selection.value, previous, state));
    });
  }

  get state(): State {
    return this.session.state.value;
  }

  get map(): MapState | null {
    return this.state.map;
  }

  get surroundings(): Surroundings {
    return {
      map: this.map,
      selection: this.selection.value,
      below: floorBelow(this.state),
      paths: this.drawnPaths,
    };
  }

  get hasUnsavedWork(): boolean {
    return this.state.unsaved.length > 0 || this.typing.typed.value !== null;
  }

  /** Applies an operation, and selects the entry that it adds. */
  async edit(operation: Operation): Promise<State | null> {
    const state = await this.session.edit(operation);
    if (state && state.added !== null) this.selection.set({ kind: "entry", line: state.added });
    return state;
  }

  async deleteSelection(): Promise<void> {
    const selection = this.selection.value;
    if (!selection) return;
    const deletion = deletionOf(this.map, selection);
    if (deletion) await this.edit(deletion);
    else this.session.say("There is nothing here to delete.");
  }

  /** A rename that is under way is saved too, once the author has answered. */
  async save(): Promise<void> {
    const { session, renaming } = this;
    await session.request({ type: "save" });
    if (!renaming) return;
    session.say("The new name will be saved when you have chosen.");
    await renaming;
    await session.request({ type: "save" });
  }
}
