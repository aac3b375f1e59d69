/** Keeps the letters on stairs, locks and other signs readable, by enlarging the signs. */

import { clamp } from "../../shared/camera";
import type { Picture } from "../picture";
import { SMALLEST_TYPE } from "./typesetting";

/** A larger sign would hide what is beside it. */
const MOST_GROWTH = 1.8;
/** The width of a letter in ems, with its share of the sign round it. */
const LETTER_WIDTH = 0.72;

/** The transform that each sign was drawn with. */
const drawnWith = new WeakMap<Element, string>();

/** `scale` is the picture's. With null, the signs go back to the size that they were drawn in. */
export function enlargeSigns({ svg, map }: Picture, scale: number | null): void {
  const letters = svg.querySelectorAll(":is([data-way], .thing, .actor):not(.hidden) text");
  // A sign may hold a smaller one, whose letters come first but must be measured last.
  for (const text of [...letters].reverse()) {
    const sign = text.parentElement as Element;
    const drawn = drawnWith.get(sign) ?? sign.getAttribute("transform") ?? "";
    drawnWith.set(sign, drawn);
    let size = Number(text.getAttribute("font-size")) * scaleIn(drawn);
    for (let each = sign.parentElement; each && each.tagName === "g"; each = each.parentElement) {
      size *= scaleIn(each.getAttribute("transform") ?? "");
    }
    // A word such as "down" stays within a cell's width, since another may be in the next cell.
    const most = clamp(
      map.cellWidth / (size * LETTER_WIDTH * text.textContent.length),
      1,
      MOST_GROWTH,
    );
    const growth = scale ? clamp(SMALLEST_TYPE / (size * scale), 1, most) : 1;
    const transform = `${drawn} scale(${growth})`;
    if (sign.getAttribute("transform") !== transform) sign.setAttribute("transform", transform);
  }
}

function scaleIn(transform: string): number {
  const factors = [...transform.matchAll(/scale\(([\d.]+)/g)];
  return factors.reduce((product, [, factor]) => product * Number(factor), 1);
}
