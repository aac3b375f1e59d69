/** Painting by mouse, pen or finger. */

import type { Point } from "../shared/camera";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import { byId } from "./dom";
import type { Editor } from "./editor";
import { type Cell, lineBetween } from "./grid";

const RIGHT_BUTTON = 2;
/**
 * The fingers of a pinch do not land at once. If the first has gone fewer pixels than this when
 * the second lands, it was not meant to paint.
 */
const PINCH_SLIP = 40;

interface Drag {
  pointerId: number;
  glyph: string;
  /** What goes in the cell if the pointer is lifted without having left it. Null once it has. */
  clickGlyph: string | null;
  start: Point;
  /** The furthest that the pointer has been from its start, in pixels. */
  reach: number;
  lastCell: Cell;
}

export class PointerPainter {
  private drag: Drag | null = null;

  constructor(
    private readonly board: Board,
    private readonly editor: Editor,
    private readonly cursor: Cursor,
  ) {
    const { viewport } = board;
    viewport.addEventListener("pointerdown", this.onPress.bind(this));
    viewport.addEventListener("pointermove", this.onMove.bind(this));
    viewport.addEventListener("pointerup", this.onRelease.bind(this));
    viewport.addEventListener("pointercancel", this.onRelease.bind(this));
    viewport.addEventListener("contextmenu", (event) => event.preventDefault());
    // Undo and the like end a stroke, and the rest of that drag then paints nothing.
    editor.onChange(() => {
      if (!editor.isInStroke) this.drag = null;
    });
  }

  private onPress(event: PointerEvent): void {
    if (this.drag) {
      if (this.drag.reach < PINCH_SLIP) this.editor.cancelStroke();
      else this.editor.endStroke();
      return;
    }
    if (!event.isPrimary || this.board.isMovedBy(event)) return;
    // A message lies over the map, and what is under it cannot be seen.
    if (event.target instanceof Node && byId("messages", HTMLElement).contains(event.target)) {
      byId("notice", HTMLElement).textContent = "";
      return;
    }
    this.board.viewport.setPointerCapture(event.pointerId);
    const cell = this.board.cellUnder(event);
    this.cursor.followPointer(cell);
    const erases = event.button === RIGHT_BUTTON;
    this.drag = {
      pointerId: event.pointerId,
      glyph: erases ? this.editor.eraser : this.editor.brush,
      clickGlyph: erases ? this.editor.eraser : this.editor.glyphToToggle(cell),
      start: { x: event.clientX, y: event.clientY },
      reach: 0,
      lastCell: cell,
    };
    this.editor.paint([cell], this.drag.glyph);
  }

  private onMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const cell = this.board.cellUnder(event);
    this.cursor.followPointer(cell);
    const { drag } = this;
    if (drag?.pointerId !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - drag.start.x, event.clientY - drag.start.y);
    drag.reach = Math.max(drag.reach, distance);
    // A quick drag skips cells, so the whole line from the last one is painted.
    const line = lineBetween(drag.lastCell, cell);
    if (line.length > 0) drag.clickGlyph = null;
    drag.lastCell = cell;
    this.editor.paint(line, drag.glyph);
  }

  private onRelease(event: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointerId !== event.pointerId) return;
    if (event.type === "pointerup" && drag.clickGlyph !== null) {
      this.editor.paint([drag.lastCell], drag.clickGlyph);
    }
    this.editor.endStroke();
  }
}
