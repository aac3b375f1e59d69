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

/** The question mark on a chart, where chart.css shows it. */
const CHOICE_NOT_TAKEN = ":is(.untried.knows-0 .from-0, .untried.knows-1 .from-1) > g";

type Explained = [meaning: string, sign: SVGGElement];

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
  const choice = svg.querySelector<SVGGElement>(CHOICE_NOT_TAKEN);
  if (choice) add(say("key_unexplored"), copyOf(choice), "?");
  for (const sign of svg.querySelectorAll<SVGGElement>("[data-label]:not(.hidden)")) {
    const { label } = sign.dataset;
    if (label && label !== sign.textContent) add(label, copyOf(sign), sign.textContent);
  }
  for (const { element, subject: way } of picture.ways) {
    const look = element.querySelector<SVGGElement>(":scope:not(.hidden) > :not(.hidden)");
    if (!look) continue;
    if (way.kind === "stairs") {
      add(stairsName(knowledge, way, element.dataset.end === "1"), copyOf(look), look.textContent);
    } else {
      const signs = way.kind === "path" ? pathSigns(look) : [doorSign(look)];
      for (const [meaning, sign] of signs) add(meaning, copyOf(sign));
    }
  }
  return [...items.values()];
}

/** Such as "one-way door". It says only what the sign does. */
function doorSign(look: SVGGElement): Explained {
  const way = say("door");
  const shown = GATE_SIGNS.filter(([selector]) => look.querySelector(selector));
  const kinds = shown.map(([, meaning]) => say(meaning));
  const padlock = look.querySelector<SVGGElement>(".locked > g:has(text)");
  const number = /\d+/.exec(look.textContent)?.[0];
  // Without the door's frame round it, a lone padlock is large enough for its number.
  if (number) return [lockName(way, kinds, number), padlock && kinds.length === 1 ? padlock : look];
  return [kinds.length > 0 ? say("key_way", { way, notes: sayList(kinds) }) : way, look];
}

/** A line explains itself, but not a pair of tags in its place, or the number on its padlock. */
function pathSigns(look: SVGGElement): Explained[] {
  const signs: Explained[] = [];
  const tag = look.querySelector<SVGGElement>(".end");
  const padlock = look.querySelector<SVGGElement>(".lock:has(text)");
  if (tag) signs.push([say("key_tag"), tag]);
  if (padlock) signs.push([lockName(say("path"), [say("locked")], padlock.textContent), padlock]);
  return signs;
}

function lockName(exit: string, kinds: string[], number: string): string {
  return say("exit_notes", { exit, notes: sayList([...kinds, say("key_lock", { number })]) });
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
