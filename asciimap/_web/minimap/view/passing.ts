/**
 * Pictures for minimaps in passages, which most formats make anew with each passage.
 *
 * The browser styles and lays out all that enters the page. So that a large map does not slow
 * each move, a picture is handed on from one minimap to the next, and its far pieces are left out.
 */

import type { Box, Camera, Size } from "../../shared/camera";
import type { Knowledge } from "../fog";
import { Picture } from "../picture";
import type { GameMap } from "../world";

/** While one passage fades into the next, both have their minimaps. */
const MOST_KEPT = 4;
/** A picture with fewer pieces is quick to lay out whole. */
const FEWEST_PIECES = 150;
/** In cells. A stroke or an enlarged sign reaches past the box of its piece. */
const SLACK = 0.5;

const kept = new WeakMap<GameMap, Picture[]>();

/** Where each piece was when it last showed. Its classes say how much of it does. */
const measured = new WeakMap<Element, { classes: string | null; box: Box }>();

/** What keeps the place of each piece that has been taken out. */
const standIns = new WeakMap<Element, Comment>();

/** One that has left the page, or else a new one. */
export function sparePicture({ world, map }: Knowledge): Picture {
  const pictures = kept.get(map) ?? [];
  const spare = pictures.find(({ element }) => !element.isConnected);
  if (spare) return spare;
  const picture = new Picture(world, map);
  kept.set(map, [picture, ...pictures].slice(0, MOST_KEPT));
  return picture;
}

/** Takes out of the picture what stays out of the frame as that slides between the cameras. */
export function leaveOutFarPieces({ pieces, map }: Picture, cameras: Camera[], frame: Size): void {
  if (pieces.length < FEWEST_PIECES) return;
  const slack = SLACK * map.cellWidth;
  const left = Math.min(...cameras.map(({ x, scale }) => -x / scale)) - slack;
  const top = Math.min(...cameras.map(({ y, scale }) => -y / scale)) - slack;
  const right = Math.max(...cameras.map(({ x, scale }) => (frame.width - x) / scale)) + slack;
  const bottom = Math.max(...cameras.map(({ y, scale }) => (frame.height - y) / scale)) + slack;
  const isFar = ({ x, y, width, height }: Box): boolean =>
    x > right || x + width < left || y > bottom || y + height < top;
  for (const piece of pieces) {
    const box = boxOf(piece);
    if (piece.classList.contains("hidden") || (box && isFar(box))) takeOut(piece);
    else putBack(piece);
  }
}

/** Call it last, since it lays the picture out. Until a piece is measured, it stays in. */
export function measurePieces({ pieces }: Picture): void {
  if (pieces.length < FEWEST_PIECES) return;
  for (const piece of pieces) {
    if (standIns.has(piece) || boxOf(piece)) continue;
    const { x, y, width, height } = piece.getBBox();
    if (width === 0 && height === 0) continue; // It is not laid out.
    measured.set(piece, { classes: piece.getAttribute("class"), box: { x, y, width, height } });
  }
}

function boxOf(piece: Element): Box | undefined {
  const last = measured.get(piece);
  return last?.classes === piece.getAttribute("class") ? last.box : undefined;
}

/** `display: none` would not do, since browsers style all that is in an SVG group even so. */
function takeOut(piece: Element): void {
  if (standIns.has(piece)) return;
  const standIn = new Comment();
  standIns.set(piece, standIn);
  piece.replaceWith(standIn);
}

function putBack(piece: Element): void {
  standIns.get(piece)?.replaceWith(piece);
  standIns.delete(piece);
}
