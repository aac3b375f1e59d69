/** Opens the project, brings back the work in the backup, and then keeps both up to date. */

import type { UnsavedFile } from "../protocol";
import { Watched } from "../watched";
import type { Backup } from "./backup";
import type { Session } from "./session";
import type { Typing } from "./typing";

export class Connection {
  /** Files of the backup that Python did not take back, as when one has gone. They stay in it. */
  readonly refusedFiles = new Watched<UnsavedFile[]>([]);
  /** It becomes true once the work in the backup has been put back. */
  readonly hasRestored = new Watched(false);
  private isConnected = false;
  /** The tabs whose typed text was in the backup on connecting, and is yet to be brought back. */
  private tabsToRestore: string[] = [];

  constructor(
    private readonly session: Session,
    private readonly typing: Typing,
    private readonly backup: Backup,
  ) {
    session.state.watch(() => this.backUpFiles());
    typing.typed.watch((typed) => backup.typed.write(typed));
    session.outage.watch((outage) => {
      if (outage !== null) this.isConnected = false;
    });
  }

  /** To be called at the start, and then every second or so. */
  async check(): Promise<void> {
    const { session } = this;
    if (session.waiting.value > 0) return;
    if (!this.isConnected) await session.inTurn(() => this.connect());
    else if (this.canRestoreTyped) await session.inTurn(() => this.restoreTyped());
    else await session.poll();
  }

  discard(file: UnsavedFile): void {
    const isAnother = ({ path, text }: UnsavedFile): boolean =>
      path !== file.path || text !== file.text;
    this.refusedFiles.set(this.refusedFiles.value.filter(isAnother));
    this.backup.writeFiles(this.backup.readFiles().filter(isAnother));
  }

  private async connect(): Promise<void> {
    const { session, backup } = this;
    if (!(await session.requestNow({ type: "open" }))) return;
    const files = this.notInPython(backup.readFiles());
    const state = files.length > 0 ? await session.requestNow({ type: "restore", files }) : null;
    if (session.outage.value !== null) return;
    // Of several versions of a file, Python takes the first.
    const taken = state?.restored.map((path) => files.find((file) => file.path === path)) ?? [];
    this.refusedFiles.set(this.notInPython(files.filter((file) => !taken.includes(file))));
    this.isConnected = true;
    this.backUpFiles();
    this.tabsToRestore = backup.typed.otherTabs();
    if (this.canRestoreTyped) await this.restoreTyped();
    else await this.sendTyped();
    this.hasRestored.set(true);
  }

  /** The text box holds one text at a time, so the next waits until that is taken or discarded. */
  private get canRestoreTyped(): boolean {
    return this.tabsToRestore.length > 0 && this.typing.typed.value === null;
  }

  private async restoreTyped(): Promise<void> {
    const tab = this.tabsToRestore.pop();
    if (tab === undefined) return;
    this.typing.typed.set(this.backup.typed.take(tab));
    await this.sendTyped();
  }

  /** It first shows the floor that the text was typed on. */
  private async sendTyped(): Promise<void> {
    const { session, typing } = this;
    const floor = typing.typed.value?.map ?? "";
    if (session.state.value.floors.includes(floor)) {
      await session.requestNow({ type: "open", map: floor });
    }
    typing.send();
  }

  /** What Python holds from the same run is a later version. From another, it is other work. */
  private notInPython(files: UnsavedFile[]): UnsavedFile[] {
    const { unsaved } = this.session.state.value;
    const isInPython = ({ path, text, run }: UnsavedFile): boolean =>
      unsaved.some((held) => held.path === path && (held.run === run || held.text === text));
    return files.filter((file) => !isInPython(file));
  }

  /**
   * Only a connected tab writes. The state of any other may be older than the backup,
   * and the first state of a restarted editor has no unsaved work at all.
   */
  private backUpFiles(): void {
    if (!this.isConnected) return;
    this.backup.writeFiles([...this.session.state.value.unsaved, ...this.refusedFiles.value]);
  }
}
