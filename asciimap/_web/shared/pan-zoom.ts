/**
 * Pan and zoom by mouse, wheel, touch and keys.
 *
 * It only keeps the camera. Its owner draws, with a CSS transform, a viewBox or a canvas.
 * Give the frame `touch-action: none`, no border, and a `tabindex` for the keys.
 */

import { applyMove, type Camera, type Limits, type CameraMove, type Point } from "./camera";
import { keyMove, Pointers, wheelMove, zoomMove } from "./gestures";

export interface PanZoomOptions {
  /** Asked at each move, because the frame and the content may change size. */
  limits(): Limits;
  /** `isStep` is true for a key or a button, which may be eased. A drag must keep up. */
  draw(camera: Camera, isStep: boolean): void;
  /** Whether a pointer that comes down alone drags the picture. An editor paints with some. */
  drags?(event: PointerEvent): boolean;
  /** Every listener passes through this, for an owner that must catch their errors. */
  wrapListener?: <E>(listener: (event: E) => void) => (event: E) => void;
}

export class PanZoom {
  camera: Camera = { x: 0, y: 0, scale: 1 };
  private readonly pointers = new Pointers();
  private firstPointerDrags = true;

  constructor(
    private readonly frame: HTMLElement,
    private readonly options: PanZoomOptions,
  ) {
    const wrap = options.wrapListener ?? ((listener) => listener);
    frame.addEventListener("pointerdown", wrap(this.onPress.bind(this)));
    frame.addEventListener("pointermove", wrap(this.onDrag.bind(this)));
    for (const type of ["pointerup", "pointercancel", "pointerleave"] as const) {
      frame.addEventListener(
        type,
        wrap((event) => this.pointers.release(event.pointerId)),
      );
    }
    frame.addEventListener("click", wrap(this.onClick.bind(this)), { capture: true });
    frame.addEventListener("wheel", wrap(this.onWheel.bind(this)), { passive: false });
    frame.addEventListener("keydown", wrap(this.onKey.bind(this)));
  }

  /** Puts the camera somewhere, such as where `frameAround` says. */
  show(camera: Camera, isStep = false): void {
    this.camera = camera;
    this.options.draw(camera, isStep);
  }

  zoomBy(factor: number): void {
    this.apply(zoomMove(factor, this.options.limits().frame), true);
  }

  /** Where a pointer is, in pixels from the frame's corner. */
  pointInFrame({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private apply(move: CameraMove, isStep = false): void {
    this.show(applyMove(this.camera, move, this.options.limits()), isStep);
  }

  private onPress(event: PointerEvent): void {
    // The right button opens a menu, which would swallow its release.
    if (event.button > 1) return;
    if (this.pointers.count === 0) this.firstPointerDrags = this.options.drags?.(event) ?? true;
    this.pointers.press(event.pointerId, this.pointInFrame(event));
  }

  private onDrag(event: PointerEvent): void {
    const move = this.pointers.move(event.pointerId, this.pointInFrame(event));
    if (!move || (this.pointers.count === 1 && !this.firstPointerDrags)) return;
    // Capturing at the press would send a plain click to the frame, and not to what is in it.
    this.frame.setPointerCapture(event.pointerId);
    this.apply(move);
  }

  /** The end of a drag is no click. One that a key makes has no `detail`. */
  private onClick(event: MouseEvent): void {
    if (event.detail > 0 && this.firstPointerDrags && this.pointers.hasDragged) {
      event.stopImmediatePropagation();
    }
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.apply(wheelMove(event, this.pointInFrame(event)));
  }

  /** A listener that was added earlier, or that captures, keeps a key by cancelling its event. */
  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    const move = keyMove(event.key, this.options.limits().frame);
    if (!move) return;
    event.preventDefault();
    this.apply(move, true);
  }
}
