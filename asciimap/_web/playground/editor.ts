/** Painting on a map: the brush, strokes and their history. Nothing here touches the page. */

import type { Brush } from "./data";
import { type Cell, Grid, sameRows } from "./grid";
import { type Steps, UndoHistory } from "./history";
import type { Change, TileMap } from "./tile-map";

/** It is told which cells may look different. There are none if only the history has changed. */
type Listener = (affected: readonly Cell[]) => void;

/** A map, and the maps that undo and redo lead to. Each is its rows. */
export interface Drawing extends Steps<readonly string[]> {
  rows: readonly string[];
}

export class Editor {
  /** The character that erasing lays down. */
  readonly eraser: string;
  private chosenBrush: string;
  private readonly glyphs: string[];
  private readonly listeners: Listener[] = [];
  /** A step of the history is the rows to go back to. */
  private readonly history = new UndoHistory<readonly string[]>((rows) => this.setRows(rows));
  /** The rows as they were before the stroke under way, or null between strokes. */
  private beforeStroke: readonly string[] | null = null;

  /** `map` is replaced by a new one whenever its size changes. */
  constructor(
    public map: TileMap,
    brushes: readonly Brush[],
  ) {
    this.glyphs = brushes.map(({ glyph }) => glyph);
    this.eraser = [".", " "].find((glyph) => this.hasBrush(glyph)) ?? this.glyphs[0] ?? ".";
    const firstOther = this.glyphs.find((glyph) => glyph !== this.eraser) ?? this.eraser;
    this.chosenBrush = this.hasBrush("#") ? "#" : firstOther;
  }

  /** The character that painting lays down. */
  get brush(): string {
    return this.chosenBrush;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  get isInStroke(): boolean {
    return this.beforeStroke !== null;
  }

  get drawing(): Drawing {
    return { rows: this.map.grid.rows(), ...this.history.steps };
  }

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  hasBrush(glyph: string): boolean {
    return this.glyphs.includes(glyph);
  }

  chooseBrush(glyph: string): void {
    this.chosenBrush = glyph;
    this.notify([]);
  }

  /** A click or a key on a cell that has the brush already erases it. */
  glyphToToggle(cell: Cell): string {
    return this.map.grid.glyphAt(cell) === this.brush ? this.eraser : this.brush;
  }

  /** Begins a stroke, or adds to the one under way. Cells off the map are passed over. */
  paint(cells: readonly Cell[], glyph: string): void {
    this.beforeStroke ??= this.map.grid.rows();
    this.apply(cells.map((cell) => ({ cell, glyph })));
  }

  /** Makes the stroke under way one step to undo, if it changed anything. */
  endStroke(): void {
    const before = this.beforeStroke;
    this.beforeStroke = null;
    if (before && !sameRows(before, this.map.grid.rows())) this.history.record(before);
    this.notify([]);
  }

  /** Takes back the stroke under way, and leaves the history as it was. */
  cancelStroke(): void {
    if (this.beforeStroke) this.setRows(this.beforeStroke);
    this.endStroke();
  }

  clear(): void {
    this.endStroke();
    this.paint(this.map.grid.cells, this.eraser);
    this.endStroke();
  }

  /** Replaces the whole map, as one step to undo. The rows must be equally long. */
  load(rows: readonly string[]): void {
    this.endStroke();
    this.beforeStroke = this.map.grid.rows();
    this.setRows(rows);
    this.endStroke();
  }

  /** Goes on from a drawing that was kept, with its history in place of this one's. */
  resume({ rows, undo, redo }: Drawing): void {
    this.beforeStroke = null;
    this.history.steps = { undo, redo };
    this.setRows(rows);
    this.notify([]);
  }

  /** A stroke under way ends first, so that it is what is undone. */
  undo(): void {
    this.endStroke();
    this.history.undo();
    this.notify([]);
  }

  redo(): void {
    this.endStroke();
    this.history.redo();
    this.notify([]);
  }

  /** Returns the rows that the map had. */
  private setRows(rows: readonly string[]): string[] {
    const oldGrid = this.map.grid;
    const oldRows = oldGrid.rows();
    const grid = new Grid(rows);
    if (grid.width === oldGrid.width && grid.height === oldGrid.height) {
      this.apply(grid.cells.map((cell) => ({ cell, glyph: grid.glyphAt(cell) })));
    } else {
      this.map = this.map.withRows(rows);
      this.notify(this.map.grid.cells);
    }
    return oldRows;
  }

  private apply(changes: readonly Change[]): void {
    const { grid } = this.map;
    const needed = changes.filter(({ cell, glyph }) => {
      return grid.contains(cell) && grid.glyphAt(cell) !== glyph;
    });
    if (needed.length > 0) this.notify(this.map.change(needed));
  }

  private notify(affected: readonly Cell[]): void {
    for (const listener of this.listeners) listener(affected);
  }
}
