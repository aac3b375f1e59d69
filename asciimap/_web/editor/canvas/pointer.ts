/** Drawing with a mouse, a finger or a stylus. */

import type { StrokeOptions, Pen } from "./pen";
import type { Stage } from "./stage";

/** How far from a handle still counts as on it, in pixels. */
const MOUSE_REACH = 9;
const TOUCH_REACH = 18;
/** The most that this may be in cells, so that a small room can still be dragged by its middle. */
const MAX_REACH = 0.45;

/** The middle button always moves the camera. So does a drag that the tool has no use for. */
export function movesCamera(event: PointerEvent, stage: Stage, pen: Pen): boolean {
  if (event.button === 1) return true;
  return pen.planClick(stage.pointOf(event), optionsOf(event, stage)).cursor === "grab";
}

/** `editName` is called on a double click, and when a mouse or a stylus has added an entry. */
export function listenToPointers(stage: Stage, pen: Pen, editName: () => void): void {
  const { frame } = stage;
  let drawing: { id: number; x: number; y: number; movesCamera: boolean } | null = null;
  let isRepeat = false;

  frame.addEventListener("pointerdown", (event) => {
    // This commits whatever is being typed in the side panel, before the selection changes.
    frame.focus({ preventScroll: true });
    // A second finger turns the stroke into a pinch.
    pen.cancel();
    drawing = null;
    isRepeat = false;
    if (event.button !== 0 || !event.isPrimary) return;
    const { pointerId: id, x, y } = event;
    drawing = { id, x, y, movesCamera: movesCamera(event, stage, pen) };
    frame.setPointerCapture(id);
    pen.begin(stage.pointOf(event), optionsOf(event, stage));
  });

  // Only the mouse's own event counts clicks, and it comes just after the pointer's.
  frame.addEventListener("mousedown", (event) => (isRepeat = event.detail > 1));

  frame.addEventListener("pointermove", (event) => {
    if (drawing?.id === event.pointerId) {
      const hasStrayed = Math.hypot(event.x - drawing.x, event.y - drawing.y) > MOUSE_REACH;
      if (!drawing.movesCamera) pen.extend(stage.pointOf(event));
      else if (hasStrayed) pen.cancel();
    } else if (event.buttons === 0 && !pen.stroke.value) {
      pen.plan.set(pen.planClick(stage.pointOf(event), optionsOf(event, stage)));
    }
  });

  frame.addEventListener("pointerup", (event) => {
    if (drawing?.id !== event.pointerId) return;
    const isClick = Math.hypot(event.x - drawing.x, event.y - drawing.y) <= MOUSE_REACH;
    drawing = null;
    if (isRepeat && isClick) {
      // The first click of a double click has done the tool's work.
      pen.cancel();
      editName();
      return;
    }
    void pen.finish().then((hasAdded) => {
      // On a phone, a field that took the focus would cover the map with a keyboard.
      if (hasAdded && event.pointerType !== "touch") editName();
    });
  });

  frame.addEventListener("pointercancel", () => {
    drawing = null;
    pen.cancel();
  });

  frame.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !pen.stroke.value) pen.plan.set({});
  });
}

function optionsOf(event: PointerEvent, stage: Stage): StrokeOptions {
  const pixels = event.pointerType === "touch" ? TOUCH_REACH : MOUSE_REACH;
  return { withShift: event.shiftKey, reach: Math.min(pixels / stage.cellPixels, MAX_REACH) };
}
