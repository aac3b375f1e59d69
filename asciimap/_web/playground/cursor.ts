/** The frame around the cell that the pointer or the keys are at, and its status line. */

import { BLANK_TILE } from "./data";
import { byId } from "./dom";
import type { Editor } from "./editor";
import type { Cell } from "./grid";

export class Cursor {
  private position: Cell = { x: 0, y: 0 };
  private readonly frame = byId("cursor", HTMLElement);
  private readonly status = byId("status", HTMLOutputElement);
  private hasFollowedPointer = false;

  constructor(private readonly editor: Editor) {
    // The cell may hold something else now, and the map may be of another size.
    editor.onChange(() => {
      if (!this.frame.hidden) this.moveTo(this.position);
    });
  }

  /** Whether a pointer, and not a key, was the last to move it. */
  get isLedByPointer(): boolean {
    return this.hasFollowedPointer;
  }

  /** A drag may take the cursor off the map. */
  get cell(): Cell {
    return this.position;
  }

  /** Where it is, or the nearest cell if it has left the map. */
  get cellOnMap(): Cell {
    return this.editor.map.grid.nearest(this.cell);
  }

  get isShown(): boolean {
    return !this.frame.hidden;
  }

  followPointer(cell: Cell): void {
    this.hasFollowedPointer = true;
    this.moveTo(cell);
  }

  followKeys(cell: Cell): void {
    this.hasFollowedPointer = false;
    this.moveTo(cell);
  }

  showOnMap(): void {
    this.moveTo(this.cellOnMap);
  }

  private moveTo(cell: Cell): void {
    const { grid } = this.editor.map;
    this.position = cell;
    this.frame.hidden = !grid.contains(cell);
    if (this.frame.hidden) return;
    const width = 100 / grid.width;
    const height = 100 / grid.height;
    this.frame.style.left = `${cell.x * width}%`;
    this.frame.style.top = `${cell.y * height}%`;
    this.frame.style.width = `${width}%`;
    this.frame.style.height = `${height}%`;
    this.showStatus();
  }

  private showStatus(): void {
    const names = this.editor.map
      .tilesAt(this.cell)
      .filter(({ tile }) => tile !== BLANK_TILE)
      .map(({ layer, state }) => (layer.kind ? `${layer.name} ${state}` : layer.name));
    this.status.value = `${this.cell.x},${this.cell.y}: ${names.join(", ") || "empty"}`;
  }
}
