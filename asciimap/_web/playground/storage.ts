/** Keeps the drawing and its history in the browser. Every tab of the page shows the same one. */

import { Store, TabRecords } from "../shared/storage";
import type { PageData } from "./data";
import { byId } from "./dom";
import type { Drawing, Editor } from "./editor";
import { sameRows } from "./grid";
import type { Steps } from "./history";
import { readMap, writeMap } from "./map-text";

/** How many cells are stored for undo, and as many for redo. */
const MOST_STORED_CELLS = 200_000;

/** Pages that are opened as files may all share one storage, with games and their saves too. */
const MOST_OTHER_HISTORIES = 2;

const KEY_START = "asciimap-playground:";
const HISTORY_KEY_END = " history";
const NOT_KEPT = "This browser does not keep all of your work. Copy the drawing before you leave.";

interface StoredHistory extends Steps<readonly string[]> {
  /** When it was stored. */
  time: number;
}

export class DrawingStorage {
  private readonly notice = byId("notice", HTMLElement);
  private readonly box = byId("text", HTMLTextAreaElement);
  private readonly store = new Store((hasFailed) => {
    if (hasFailed) this.notice.textContent = NOT_KEPT;
  });
  private readonly key: string;
  /** The drawing as this tab last read or stored it. */
  private shown: readonly string[];
  /** What the storage held then. If it holds something else now, another tab has drawn. */
  private lastSeen: string | null = null;

  constructor(
    private readonly editor: Editor,
    private readonly data: PageData,
  ) {
    this.key = KEY_START + data.id;
    this.shown = data.rows;
  }

  /** Brings back what is stored, and from then on stores each change. */
  start(): void {
    this.dropOldHistories();
    this.read();
    if (!sameRows(this.shown, this.data.rows)) {
      this.notice.textContent = "Your drawing is back. Reset gives the page's own map.";
    }
    // The history is complete only at the end of an action, when no cells are named.
    this.editor.onChange((affected) => {
      if (affected.length === 0) this.write();
    });
    this.keepTypedText();
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.key) && !this.editor.isInStroke) this.read();
    });
  }

  private get historyKey(): string {
    return this.key + HISTORY_KEY_END;
  }

  private read(): void {
    const text = this.store.readText(this.key);
    this.lastSeen = text;
    const map = text === null ? this.data : readMap(text, this.data);
    if ("problem" in map) {
      // The tileset has changed since. The text is shown so that it can be mended.
      this.box.value = text ?? "";
      this.notice.textContent = `Your drawing is only in the text box. ${map.problem}`;
      return;
    }
    this.shown = map.rows;
    this.editor.resume({ rows: map.rows, ...this.readHistory() });
  }

  /** A step that the tileset no longer fits is passed over. */
  private readHistory(): Steps<readonly string[]> {
    const stored = this.store.read(this.historyKey) as StoredHistory | null;
    const fits = (rows: readonly string[]): boolean =>
      "rows" in readMap(rows.join("\n"), this.data);
    return { undo: stored?.undo.filter(fits) ?? [], redo: stored?.redo.filter(fits) ?? [] };
  }

  /** Those of other pages, whose drawings stay. */
  private dropOldHistories(): void {
    const { store, historyKey } = this;
    const timeOf = (key: string): number => (store.read(key) as StoredHistory | null)?.time ?? 0;
    const others = store
      .keys()
      .filter(
        (key) => key.startsWith(KEY_START) && key.endsWith(HISTORY_KEY_END) && key !== historyKey,
      )
      .sort((one, other) => timeOf(other) - timeOf(one));
    for (const key of others.slice(MOST_OTHER_HISTORIES)) store.write(key, null);
  }

  private write(): void {
    const { editor, store } = this;
    if (editor.isInStroke) return;
    const { rows, undo, redo } = editor.drawing;
    if (sameRows(rows, this.shown)) return;
    if (store.readText(this.key) !== this.lastSeen) {
      // What the other tab drew during this stroke becomes a step to undo.
      this.read();
      editor.load(rows);
      return;
    }
    this.shown = rows;
    // The history makes way for the drawing, in case there is no space for both.
    store.write(this.historyKey, null);
    store.writeText(this.key, sameRows(rows, this.data.rows) ? null : writeMap(editor.map.grid));
    const history: StoredHistory = {
      undo: latestSteps(undo),
      redo: latestSteps(redo),
      time: Date.now(),
    };
    store.write(this.historyKey, history);
    this.lastSeen = store.readText(this.key);
  }

  /** Text in the box that is no map yet is not in the drawing, so it is kept by itself. */
  private keepTypedText(): void {
    const { box, data } = this;
    const prefix = `asciimap-playground typed:${data.id} in `;
    const records = new TabRecords<{ text: string }>(this.store, () => prefix);
    const left = records.takeLeft();
    if (left) {
      box.value = left.text;
      box.dispatchEvent(new Event("input"));
    }
    records.writeOnLeaving(() => {
      const isUnfinished = box.value.trim() !== "" && "problem" in readMap(box.value, data);
      return isUnfinished ? { text: box.value } : null;
    });
  }
}

function latestSteps(steps: Drawing["undo"]): Drawing["undo"] {
  let cells = 0;
  const lastTooOld = steps.findLastIndex((rows) => {
    cells += rows.length * (rows[0]?.length ?? 0);
    return cells > MOST_STORED_CELLS;
  });
  return steps.slice(lastTooOld + 1);
}
