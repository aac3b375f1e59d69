/** The picture of the map behind a frame, and the camera that looks at it. */

import {
  align,
  type Camera,
  centreOf,
  clamp,
  type Limits,
  type Point,
  scaleToFit,
  toPicture,
} from "../../shared/camera";
import { createElement } from "../../shared/dom";
import { PanZoom } from "../../shared/pan-zoom";
import { middleOf } from "../drawing/geometry";
import type { DrawnPath } from "../drawing/selection";
import { createSvg } from "../elements";
import type { Cell, MapState } from "../protocol";
import { readDrawnPaths } from "./drawn-paths";

const MIN_SCALE = 0.1;
const MAX_SCALE = 6;
/** A small map is not blown up beyond this to fill the frame. */
const MAX_FITTED_SCALE = 1.8;
/** How many cells beyond the map the middle of the frame may go. */
const MARGIN = 30;
/** Cells that are smaller than this, in pixels, are drawn with no grid. */
const SMALLEST_GRID = 8;

export class Stage {
  readonly frame = createElement("div", {
    className: "frame",
    tabIndex: 0,
    role: "application",
    ariaLabel: "Map. Arrows move the cursor, Enter clicks, and Space starts or ends a drag.",
  });
  /** What is drawn in here is measured in cells. */
  readonly overlay = createSvg("g", { class: "overlay" });
  readonly panZoom: PanZoom;
  private readonly below = createSvg("g", { class: "below" });
  private readonly picture = createSvg("g", { class: "picture" });
  private readonly world = createSvg("g", {}, this.below, this.picture, this.overlay);
  private map: MapState | null = null;
  private svg: string | null = null;
  private cellSize: [number, number] = [25, 25];

  /** `drags` says whether a pointer that comes down moves the camera. */
  constructor(drags: (event: PointerEvent) => boolean) {
    this.frame.append(createSvg("svg", { "aria-hidden": "true" }, this.world));
    this.panZoom = new PanZoom(this.frame, {
      limits: () => this.limits(),
      draw: (camera) => this.draw(camera),
      drags,
    });
  }

  /** The width of a cell on the screen. */
  get cellPixels(): number {
    return this.cellSize[0] * this.panZoom.camera.scale;
  }

  show(map: MapState | null): void {
    this.showPicture(map?.svg ?? null);
    this.map = map;
    this.cellSize = map?.cellSize ?? this.cellSize;
    this.overlay.setAttribute("transform", `scale(${this.cellSize.join(" ")})`);
  }

  showPicture(svg: string | null): void {
    if (svg === this.svg) return;
    this.svg = svg;
    const [shown, [next]] = [this.picture.firstElementChild, parsePicture(svg)];
    if (shown && next && shown.cloneNode().isEqualNode(next.cloneNode())) takeChanges(shown, next);
    else this.picture.replaceChildren(...(next ? [next] : []));
  }

  /** Adds a layer beneath all others. */
  underlay(layer: Element): void {
    this.world.prepend(layer);
  }

  drawnPaths(): DrawnPath[] {
    return this.map ? readDrawnPaths(this.picture, this.map) : [];
  }

  showBelow(svg: string | null): void {
    this.below.replaceChildren(...parsePicture(svg));
  }

  /** Where a pointer is, in cells. */
  pointOf(event: MouseEvent): Point {
    const { x, y } = toPicture(this.panZoom.camera, this.panZoom.pointInFrame(event));
    return { x: x / this.cellSize[0], y: y / this.cellSize[1] };
  }

  /** Shows the whole map. An empty one has its first cell near the top left corner. */
  fit(): void {
    const { frame } = this.limits();
    if (!this.map?.svg && !this.map?.image) {
      this.panZoom.show({ x: 40, y: 40, scale: 1.6 });
      return;
    }
    const content = this.boxWithMargin(1.5);
    const scale = clamp(scaleToFit({ frame, content }), MIN_SCALE, MAX_FITTED_SCALE);
    this.panZoom.show(align(centreOf(content), centreOf(frame), scale));
  }

  /** Keeps the picture still when its cells have been renumbered. */
  followShift([dx, dy]: Cell): void {
    const { x, y, scale } = this.panZoom.camera;
    const [width, height] = this.cellSize;
    this.panZoom.show({ x: x - dx * width * scale, y: y - dy * height * scale, scale });
  }

  /** Moves the camera as little as it takes to have a cell in the frame. */
  reveal(cell: Cell): void {
    const { x, y, scale } = this.panZoom.camera;
    const { width, height } = this.limits().frame;
    const middle = middleOf(cell);
    const left = x + middle.x * this.cellSize[0] * scale;
    const top = y + middle.y * this.cellSize[1] * scale;
    const margin = Math.min(this.cellPixels / 2, width / 2, height / 2);
    this.panZoom.show({
      x: x + clamp(left, margin, width - margin) - left,
      y: y + clamp(top, margin, height - margin) - top,
      scale,
    });
  }

  private boxWithMargin(margin: number): Limits["content"] {
    const [width, height] = this.cellSize;
    return {
      x: -margin * width,
      y: -margin * height,
      width: ((this.map?.width ?? 0) + 2 * margin) * width,
      height: ((this.map?.height ?? 0) + 2 * margin) * height,
    };
  }

  private limits(): Limits {
    const frame = { width: this.frame.clientWidth, height: this.frame.clientHeight };
    return { frame, content: this.boxWithMargin(MARGIN), minScale: MIN_SCALE, maxScale: MAX_SCALE };
  }

  private draw({ x, y, scale }: Camera): void {
    const [width, height] = this.cellSize;
    this.world.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    this.frame.style.backgroundSize = `${width * scale}px ${height * scale}px`;
    this.frame.style.backgroundPosition = `${x}px ${y}px`;
    this.frame.classList.toggle("has-grid", width * scale >= SMALLEST_GRID);
  }
}

/** An edit changes few of a picture's parts, and those that stay need not be laid out again. */
function takeChanges(shown: Element, next: Element): void {
  const unused = new Map([...shown.children].map((part) => [part.outerHTML, part]));
  const parts = [...next.children].map((part) => {
    const markup = part.outerHTML;
    const same = unused.get(markup);
    unused.delete(markup);
    return same ?? part;
  });
  const wanted = new Set(parts);
  for (const part of [...shown.children]) if (!wanted.has(part)) part.remove();
  let place = shown.firstElementChild;
  for (const part of parts) {
    if (part === place) place = place.nextElementSibling;
    else shown.insertBefore(part, place);
  }
}

/** Python's SVG, placed so that its cell 0,0 is at the origin, without what surrounds the map. */
function parsePicture(svg: string | null): Element[] {
  if (svg === null) return [];
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(picture instanceof SVGSVGElement)) return [];
  const { x, y, width, height } = picture.viewBox.baseVal;
  for (const [name, value] of Object.entries({ x, y, width, height })) {
    picture.setAttribute(name, String(value));
  }
  const surroundings = ":scope > :is(title, .title, .background, .dots, .key)";
  for (const element of picture.querySelectorAll(surroundings)) element.remove();
  return [document.adoptNode(picture)];
}
