/** Painting by keyboard, choosing a brush by its character, and undo and redo. */

import { ZOOM_STEP } from "../shared/gestures";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import { takesTyping } from "./dom";
import type { Editor } from "./editor";
import { type Cell, shifted } from "./grid";

const ARROWS = new Map([
  ["ArrowUp", { dx: 0, dy: -1 }],
  ["ArrowRight", { dx: 1, dy: 0 }],
  ["ArrowDown", { dx: 0, dy: 1 }],
  ["ArrowLeft", { dx: -1, dy: 0 }],
]);

/** These zoom even where they are a terrain's characters, as the buttons below the map say. */
const ZOOMS = new Map([
  ["+", ZOOM_STEP],
  ["-", 1 / ZOOM_STEP],
]);

export function listenToKeys(board: Board, editor: Editor, cursor: Cursor): void {
  board.canvas.addEventListener("focus", () => cursor.showOnMap());
  // This captures, so that a brush such as = is taken before pan and zoom see the key.
  document.addEventListener("keydown", onKey, { capture: true });

  function onKey(event: KeyboardEvent): void {
    if (takesTyping(event.target)) return;
    // AltGr, which types # and ~ on many keyboards, comes as Ctrl with Alt on Windows.
    // So only one of those two keys alone makes a shortcut.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    const isOnMap = event.target === board.canvas;
    const zoom = ZOOMS.get(event.key);
    if (isShortcut) onHistoryKey(event, editor);
    else if (zoom) onZoomKey(event, zoom);
    else if (event.key !== " " && editor.hasBrush(event.key)) onBrushKey(event, isOnMap);
    else if (isOnMap) onMapKey(event);
  }

  function onZoomKey(event: KeyboardEvent, factor: number): void {
    board.zoomBy(factor);
    event.preventDefault();
  }

  /** Someone who steers by the keys is typing the map, so the character goes in the cell too. */
  function onBrushKey(event: KeyboardEvent, isOnMap: boolean): void {
    editor.chooseBrush(event.key);
    if (isOnMap && !cursor.isLedByPointer) act(cursor.cellOnMap, [cursor.cellOnMap], event.key);
    event.preventDefault();
  }

  function onMapKey(event: KeyboardEvent): void {
    const arrow = ARROWS.get(event.key);
    const cell = cursor.cellOnMap;
    const glyph = glyphForKey(event.key, cell, editor);
    if (arrow) {
      const next = editor.map.grid.nearest(shifted(cell, arrow.dx, arrow.dy));
      act(next, event.shiftKey ? [cell, next] : [], editor.brush);
    } else if (glyph !== null) {
      act(cell, [cell], glyph);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Paints, and takes the cursor to a cell. If the cursor was out of sight, it only comes back. */
  function act(destination: Cell, painted: readonly Cell[], glyph: string): void {
    if (cursor.isShown && board.shows(cursor.cell)) editor.paint(painted, glyph);
    editor.endStroke();
    cursor.followKeys(destination);
    board.reveal(destination);
  }
}

/** The character that a key puts in a cell, or null if the key does not paint. */
function glyphForKey(key: string, cell: Cell, editor: Editor): string | null {
  if (key === " " || key === "Enter") return editor.glyphToToggle(cell);
  if (key === "Delete" || key === "Backspace") return editor.eraser;
  return null;
}

function onHistoryKey(event: KeyboardEvent, editor: Editor): void {
  const key = event.key.toLowerCase();
  if (event.altKey || (key !== "y" && key !== "z")) return;
  if (key === "y" || event.shiftKey) editor.redo();
  else editor.undo();
  event.preventDefault();
}
