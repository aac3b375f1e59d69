/** A list of entries, each a button that selects it. */

import type { Editor } from "../editor";
import { button, div, refiller, span } from "../elements";
import type { EntryState } from "../protocol";
import type { Control } from "./controls";
import { detailOf, titleOf } from "./descriptions";

interface Item {
  line: number;
  title: string;
  detail: string;
  remark: string;
  color: string | undefined;
}

export function createEntryList(editor: Editor): Control<EntryState[]> {
  const element = div("entries");
  const show = refiller(element, (items: Item[]) => items.map((item) => createItem(editor, item)));
  return { element, show: (entries) => show(entries.map((entry) => itemFor(editor, entry))) };
}

function itemFor({ map }: Editor, entry: EntryState): Item {
  const { locked, secret, oneWay } = entry.fields;
  const remarks = [locked && "locked", secret && "secret", oneWay && "one-way"];
  return {
    line: entry.line,
    title: titleOf(entry),
    detail: detailOf(entry, map),
    remark: remarks.filter(Boolean).join(", "),
    color: map?.rooms.find((room) => room.line === entry.line)?.color,
  };
}

function createItem(editor: Editor, { line, title, detail, remark, color }: Item): HTMLElement {
  const kind = span("kind", title, " ");
  const dot = span("dot");
  dot.style.background = color ?? "transparent";
  const content = [kind, dot, span("detail", detail), span("remark", remark)];
  return button(content, () => editor.selection.set({ kind: "entry", line }), "quiet entry");
}
