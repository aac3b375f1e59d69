/** The key of the full-screen map. It copies its signs from the picture, so it has no others. */

import type { Way } from "../data";
import type { Picture } from "../picture";
import { create, createSvg } from "../view/dom";
import { say, sayList } from "../words";

const ROOM_STATES = [
  [".here", "key_here"],
  [".known", "key_known"],
  [".hint", "key_unexplored"],
] as const;

const GATE_SIGNS = [
  [".locked", "locked"],
  [".secret", "secret"],
  [".one-way", "one_way"],
] as const;

/** A list item for each kind of sign that the picture shows. */
export function keyItems(picture: Picture): HTMLElement[] {
  const { svg } = picture;
  const items = new Map<string, HTMLElement>();
  function add(meaning: string, drawing: SVGElement, letter = ""): void {
    items.set(meaning + letter, create("li", "", drawing, create("span", "", meaning)));
  }

  for (const [selector, meaning] of ROOM_STATES) {
    const room = svg.querySelector<SVGElement>(selector);
    if (room) add(say(meaning), swatch(room));
  }
  for (const sign of svg.querySelectorAll<SVGGElement>("[data-label]:not(.hidden)")) {
    const { label } = sign.dataset;
    if (label && label !== sign.textContent) add(label, copyOf(sign), sign.textContent);
  }
  for (const { element, subject: way } of picture.ways) {
    // A path explains itself.
    if (way.kind === "path" || element.matches(".hidden")) continue;
    const sign = element.querySelector<SVGGElement>(":scope > :not(.hidden)");
    if (sign) add(meaningOf(way, sign), copyOf(sign));
  }
  return [...items.values()];
}

/** Such as "locked door". It says only what the sign does. */
function meaningOf(way: Way, sign: Element): string {
  const name = say(way.kind === "stairs" ? "stairs" : "door");
  const shown = GATE_SIGNS.filter(([selector]) => sign.querySelector(selector));
  const notes = sayList(shown.map(([, meaning]) => say(meaning)));
  return notes ? say("key_way", { way: name, notes }) : name;
}

function copyOf(sign: SVGGElement): SVGElement {
  const { x, y, width, height } = sign.getBBox();
  const side = Math.max(width, height) * 1.2;
  const viewBox = `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`;
  return smallPicture(viewBox, ...sign.cloneNode(true).childNodes);
}

function swatch(room: SVGElement): SVGElement {
  const look = { class: room.classList.value, "data-swatch": room.dataset.swatch ?? 0 };
  const floor = createSvg("path", { class: "floor", d: "M1 1h6v6H1z" });
  return smallPicture("0 0 8 8", createSvg("g", look, floor));
}

function smallPicture(viewBox: string, ...content: Node[]): SVGElement {
  const svg = createSvg("svg", { class: "fog", viewBox, "aria-hidden": "true" }, ...content);
  return svg;
}
