/** Where a picture lies behind a frame, and how large it is. Nothing here touches the page. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** A point of the picture appears at `point * scale + (x, y)`, in pixels from the frame's corner. */
export interface Camera extends Point {
  scale: number;
}

export interface View {
  /** In pixels. */
  frame: Size;
  /** The part of the picture that is worth seeing, in the picture's units. */
  content: Box;
}

export interface Limits extends View {
  minScale: number;
  maxScale: number;
}

/** The point of the picture that is behind a point of the frame. */
export function toPicture({ x, y, scale }: Camera, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function centreOf({ x = 0, y = 0, width, height }: Size & Partial<Point>): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The camera that shows a point of the picture at a point of the frame. */
export function align(inPicture: Point, inFrame: Point, scale: number): Camera {
  return { x: inFrame.x - inPicture.x * scale, y: inFrame.y - inPicture.y * scale, scale };
}

/** The largest scale at which all of the content is in the frame. It may be out of the limits. */
export function scaleToFit({ frame, content }: View): number {
  return Math.min(frame.width / content.width, frame.height / content.height);
}

/** A drag, a pinch or a zoom: what was at `from` in the frame goes to `to`, and grows by `factor`. */
export interface CameraMove {
  from: Point;
  to: Point;
  factor: number;
}

/** The middle of the frame stays over the content, so that the picture cannot be lost. */
export function applyMove(
  camera: Camera,
  { from, to, factor }: CameraMove,
  limits: Limits,
): Camera {
  const { frame, content, minScale, maxScale } = limits;
  const scale = clamp(camera.scale * factor, minScale, maxScale);
  const middle = toPicture(align(toPicture(camera, from), to, scale), centreOf(frame));
  const x = clamp(middle.x, content.x, content.x + content.width);
  const y = clamp(middle.y, content.y, content.y + content.height);
  return align({ x, y }, centreOf(frame), scale);
}

/**
 * The camera that has `focus` as near the middle as it can without showing space beside the
 * content. Content that is narrower or lower than the frame is centred in that direction.
 */
export function frameAround(focus: Point, scale: number, { frame, content }: View): Camera {
  const nearest = (wanted: number, start: number, length: number, space: number): number => {
    const half = Math.min(space / scale, length) / 2;
    return clamp(wanted, start + half, start + length - half);
  };
  const x = nearest(focus.x, content.x, content.width, frame.width);
  const y = nearest(focus.y, content.y, content.height, frame.height);
  return align({ x, y }, centreOf(frame), scale);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
