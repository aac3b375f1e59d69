/** Turns pointers, the wheel and keys into moves of a camera. Nothing here touches the page. */

import { centreOf, type CameraMove, type Point, type Size } from "./camera";

/** A pointer that strays fewer pixels than this is making a click or a tap. */
const TAP_RADIUS = 6;
const PIXELS_PER_KEY = 80;
const PIXELS_PER_WHEEL_LINE = 30;
/** How much one press of a key or a button zooms in. */
export const ZOOM_STEP = 1.4;

/** Follows the pointers that are down. One drags, and two pinch. */
export class Pointers {
  /** Whether the latest gesture was more than a click. It lasts until the next one begins. */
  hasDragged = false;
  private readonly points = new Map<number, Point>();

  get count(): number {
    return this.points.size;
  }

  press(id: number, point: Point): void {
    this.hasDragged = this.count > 0;
    this.points.set(id, point);
  }

  /** It is null for a pointer that is not down, or that has hardly left where it came down. */
  move(id: number, point: Point): CameraMove | null {
    const last = this.points.get(id);
    if (!last || (!this.hasDragged && distance(last, point) < TAP_RADIUS)) return null;
    this.hasDragged = true;
    this.points.set(id, point);
    const other = [...this.points].find(([otherId]) => otherId !== id)?.[1];
    if (!other) return { from: last, to: point, factor: 1 };
    const factor = Math.max(distance(point, other), 1) / Math.max(distance(last, other), 1);
    return { from: midpoint(last, other), to: midpoint(point, other), factor };
  }

  release(id: number): void {
    this.points.delete(id);
  }
}

/** The wheel zooms around the pointer. A pinch on a touchpad is a wheel with Ctrl, in small steps. */
export function wheelMove(
  { deltaY, deltaMode, ctrlKey }: Pick<WheelEvent, "deltaY" | "deltaMode" | "ctrlKey">,
  pointer: Point,
): CameraMove {
  const pixels = deltaMode === 0 ? deltaY : deltaY * PIXELS_PER_WHEEL_LINE;
  const steps = -pixels / (ctrlKey ? 30 : 150);
  const factor = ZOOM_STEP ** Math.max(-1, Math.min(steps, 1));
  return { from: pointer, to: pointer, factor };
}

/** Arrows look that way, and `+` and `-` zoom. It is null for any other key. */
export function keyMove(key: string, frame: Size): CameraMove | null {
  const middle = centreOf(frame);
  const look = (right: number, down: number): CameraMove => {
    const from = { x: middle.x + right * PIXELS_PER_KEY, y: middle.y + down * PIXELS_PER_KEY };
    return { from, to: middle, factor: 1 };
  };
  if (key === "ArrowLeft") return look(-1, 0);
  if (key === "ArrowRight") return look(1, 0);
  if (key === "ArrowUp") return look(0, -1);
  if (key === "ArrowDown") return look(0, 1);
  if (key === "+" || key === "=") return zoomMove(ZOOM_STEP, frame);
  if (key === "-" || key === "_") return zoomMove(1 / ZOOM_STEP, frame);
  return null;
}

/** A zoom around the middle of the frame. */
export function zoomMove(factor: number, frame: Size): CameraMove {
  return { from: centreOf(frame), to: centreOf(frame), factor };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function midpoint(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
