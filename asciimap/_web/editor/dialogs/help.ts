/** The list of keys and gestures. */

import { createElement } from "../../shared/dom";
import { TOOLS } from "../drawing/tools";
import type { Editor } from "../editor";
import { Dialog } from "./dialog";

const ON_THE_MAP: [string, string][] = [
  ["Arrows", "Move the cursor."],
  ["Enter", "Click at the cursor."],
  ["Space", "Start a drag, or end it. Escape cancels it."],
  ["Shift+arrows", "Resize the selected room."],
  ["F2", "Rename what is selected."],
  ["Delete", "Delete what is selected."],
  ["+  -  0", "Zoom in, zoom out, or show the whole map. The wheel and a pinch zoom too."],
  ["Two fingers", "Look around with any tool. So does the middle button."],
];

const SAVE: [string, string] = ["Ctrl+S", "Save."];
const ANYWHERE: [string, string][] = [
  ["Ctrl+Z", "Undo."],
  ["Ctrl+Y", "Redo."],
];

export function showHelp(editor: Editor): void {
  const tools = TOOLS.map(({ key, label, hint }): [string, string] => [key, `${label}: ${hint}`]);
  new Dialog(editor, "Keys and tools", [
    ...section("Anywhere", editor.hasSaveButton ? [SAVE, ...ANYWHERE] : ANYWHERE),
    ...section("On the map", ON_THE_MAP),
    ...section("Tools", tools),
  ]);
}

function section(title: string, rows: [string, string][]): HTMLElement[] {
  const items = rows.flatMap(([keys, meaning]) => [
    createElement("dt", {}, createElement("kbd", {}, keys)),
    createElement("dd", {}, meaning),
  ]);
  return [createElement("h3", {}, title), createElement("dl", {}, ...items)];
}
