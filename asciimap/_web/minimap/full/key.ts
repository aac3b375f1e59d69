/** The key of the full-screen map. It copies its signs from the picture, so it has no others. */

import type { Way } from "../data";
import { exitName } from "../descriptions";
import type { Knowledge } from "../fog";
import type { Picture } from "../picture";
import { create, createSvg } from "../view/dom";
import { say, sayList } from "../words";
import { areaOf } from "../world";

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
export function keyItems(picture: Picture, knowledge: Knowledge): HTMLElement[] {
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
    const sign = element.querySelector<SVGGElement>(":scope:not(.hidden) > :not(.hidden)");
    if (!sign) continue;
    if (way.kind === "stairs") {
      const meaning = stairsName(knowledge, way, element.dataset.end === "1");
      add(meaning, copyOf(sign), sign.textContent);
    } else if (way.kind === "path") {
      // A line explains itself, but a pair of tags in its place does not.
      const tag = sign.querySelector<SVGGElement>(".end");
      if (tag) add(say("key_tag"), copyOf(tag));
    } else {
      // Without the door's frame round it, a lone padlock is large enough for its number.
      const padlock = sign.querySelector<SVGGElement>(
        ".locked:not(.secret, .one-way) > g:has(text)",
      );
      add(doorName(sign), copyOf(padlock ?? sign));
    }
  }
  return [...items.values()];
}

/** Such as "locked door". It says only what the sign does. */
function doorName(sign: Element): string {
  const name = say("door");
  const shown = GATE_SIGNS.filter(([selector]) => sign.querySelector(selector));
  const kinds = shown.map(([, meaning]) => say(meaning));
  const number = /\d+/.exec(sign.textContent)?.[0];
  if (number) {
    return say("exit_notes", {
      exit: name,
      notes: sayList([...kinds, say("key_lock", { number })]),
    });
  }
  return kinds.length > 0 ? say("key_way", { way: name, notes: sayList(kinds) }) : name;
}

/** Such as "stairs up to Attic", which is what the letter on them stands for. */
function stairsName(knowledge: Knowledge, way: Way, isFarEnd: boolean): string {
  const [start, end] = way.ends;
  const [here, there] = isFarEnd ? [end, start] : [start, end];
  if (isFarEnd && way.oneWay) return say("key_way", { way: say("stairs"), notes: say("one_way") });
  const [from, to] = [areaOf(knowledge.world, here), areaOf(knowledge.world, there)];
  const step = { from, to, direction: here.direction, way };
  return exitName(knowledge, { step, ends: [step] });
}

function copyOf(sign: SVGGElement): SVGElement {
  const { x, y, width, height } = sign.getBBox();
  const side = Math.max(width, height) * 1.2;
  const viewBox = `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`;
  return smallPicture(viewBox, ...sign.cloneNode(true).childNodes);
}

function swatch(room: SVGElement): SVGElement {
  const look = { class: room.classList.value, "data-swatch": room.dataset.swatch ?? 0 };
  const d = "M3 3h18v18H3z";
  // In some themes a floor has nearly the colour of the ground, and only the walls tell it.
  const walls = createSvg("path", { class: "walls", d, fill: "none", stroke: "var(--wall)" });
  const floor = createSvg("path", { class: "floor", d });
  return smallPicture("0 0 24 24", createSvg("g", look, floor, walls));
}

function smallPicture(viewBox: string, ...content: Node[]): SVGElement {
  const svg = createSvg("svg", { class: "fog", viewBox, "aria-hidden": "true" }, ...content);
  return svg;
}
