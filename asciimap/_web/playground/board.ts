/** The large picture of the map, its pan and zoom, and the warning about missing tiles below it. */

import {
  align,
  applyMove,
  type Camera,
  centreOf,
  clamp,
  type Limits,
  scaleToFit,
  type Size,
  toPicture,
} from "../shared/camera";
import { PanZoom } from "../shared/pan-zoom";
import { byId } from "./dom";
import type { Editor } from "./editor";
import type { Cell } from "./grid";
import { type MissingTile, type Sheet, TileCanvas } from "./tile-canvas";

const MIDDLE_BUTTON = 1;
/** The widest that a cell can be shown, in pixels. */
const LARGEST_CELL = 256;

export class Board {
  readonly canvas = byId("map", HTMLCanvasElement);
  /** The frame that the picture moves behind. */
  readonly viewport = byId("viewport", HTMLElement);
  private readonly panZoom = new PanZoom(this.viewport, {
    limits: () => this.limits(),
    draw: (camera) => this.place(camera),
    drags: (event) => this.isMovedBy(event),
  });
  private tiles: TileCanvas;

  constructor(
    private readonly editor: Editor,
    private readonly sheet: Sheet,
  ) {
    this.tiles = this.drawWholeMap();
    this.showMissing();
    this.fit();
    editor.onChange((affected) => {
      if (this.tiles.map === editor.map) {
        this.tiles.draw(affected);
      } else {
        this.tiles = this.drawWholeMap();
        this.fit();
      }
      this.showMissing();
    });
    this.keepMiddleOnResize();
  }

  zoomBy(factor: number): void {
    this.panZoom.zoomBy(factor);
  }

  /** Shows the whole map. An enlarged one grows by a whole number, which keeps its pixels even. */
  fit(): void {
    const limits = this.limits();
    const largest = Math.min(scaleToFit(limits), limits.maxScale);
    const scale = largest >= 2 ? Math.floor(largest) : largest;
    this.panZoom.show(align(centreOf(limits.content), centreOf(limits.frame), scale));
  }

  /** Whether a pointer that comes down alone drags the picture, and so does not paint. */
  isMovedBy(event: PointerEvent): boolean {
    if (event.button === MIDDLE_BUTTON || byId("scroll", HTMLInputElement).checked) return true;
    return event.pointerType === "touch" && !this.editor.map.grid.contains(this.cellUnder(event));
  }

  /** Whether the middle of a cell is in the frame, and that part of the frame is on the screen. */
  shows(cell: Cell): boolean {
    const { grid } = this.editor.map;
    const picture = this.canvas.getBoundingClientRect();
    const frame = this.viewport.getBoundingClientRect();
    const x = picture.left + (picture.width * (cell.x + 0.5)) / grid.width;
    const y = picture.top + (picture.height * (cell.y + 0.5)) / grid.height;
    const isInFrame = x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom;
    return isInFrame && y >= 0 && y <= window.innerHeight;
  }

  /** Pans as little as will bring a cell into the frame. */
  reveal(cell: Cell): void {
    const { camera } = this.panZoom;
    const limits = this.limits();
    const width = this.sheet.tileSize.width * camera.scale;
    const height = this.sheet.tileSize.height * camera.scale;
    const from = { x: camera.x + cell.x * width, y: camera.y + cell.y * height };
    const to = {
      x: clamp(from.x, 0, limits.frame.width - width),
      y: clamp(from.y, 0, limits.frame.height - height),
    };
    this.panZoom.show(applyMove(camera, { from, to, factor: 1 }, limits));
    if (!this.shows(cell)) this.viewport.scrollIntoView({ block: "nearest" });
  }

  /** The cell that a pointer is over. It may be off the map. */
  cellUnder(event: PointerEvent): Cell {
    const { x, y } = toPicture(this.panZoom.camera, this.panZoom.pointInFrame(event));
    const { width, height } = this.sheet.tileSize;
    return { x: Math.floor(x / width), y: Math.floor(y / height) };
  }

  private drawWholeMap(): TileCanvas {
    const tiles = new TileCanvas(this.canvas, this.editor.map, this.sheet);
    tiles.drawAll();
    return tiles;
  }

  private showMissing(): void {
    byId("missing", HTMLElement).textContent = describeMissing(this.tiles.missingTiles());
  }

  private frameSize(): Size {
    return { width: this.viewport.clientWidth, height: this.viewport.clientHeight };
  }

  private limits(): Limits {
    const frame = this.frameSize();
    const content = { x: 0, y: 0, width: this.canvas.width, height: this.canvas.height };
    const maxScale = Math.max(LARGEST_CELL / this.sheet.tileSize.width, 1);
    const minScale = Math.min(scaleToFit({ frame, content }) / 2, 1);
    return { frame, content, minScale, maxScale };
  }

  private place({ x, y, scale }: Camera): void {
    byId("board", HTMLElement).style.translate = `${x}px ${y}px`;
    this.canvas.style.width = `${this.canvas.width * scale}px`;
  }

  /** When a phone is turned, what was in the middle of the frame stays there. */
  private keepMiddleOnResize(): void {
    let oldSize = this.frameSize();
    window.addEventListener("resize", () => {
      const { camera } = this.panZoom;
      const middle = toPicture(camera, centreOf(oldSize));
      oldSize = this.frameSize();
      this.panZoom.show(align(middle, centreOf(oldSize), camera.scale));
    });
  }
}

function describeMissing(missing: readonly MissingTile[]): string {
  const [first] = missing;
  if (!first) return "";
  const { cell, layer, state } = first;
  const need = layer.hasRules ? "a rule and a tile" : `state ${state}`;
  const sentence = `${cell.x},${cell.y} needs ${need} of ${layer.name}.`;
  if (missing.length === 1) return sentence;
  return `${sentence} ${missing.length} cells have no tile; they are marked red.`;
}
