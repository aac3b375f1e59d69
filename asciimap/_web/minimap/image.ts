/** Shows the author's image where the fog has lifted. `_twine/image_fog.py` draws the parts. */

import { isDrawn, isInPlainSight, type Knowledge } from "./fog";
import { squaresOf } from "./ground";
import type { Area, GameMap } from "./world";

/** For each map, its image as a data URL. `_twine/minimap.py` defines this constant. */
declare const images: (string | null)[];

const addresses = new WeakMap<GameMap, string>();

/** `corridors` is the path data of all cells outside rooms. */
export function paintImage(svg: SVGSVGElement, knowledge: Knowledge, corridors: string): void {
  const image = svg.querySelector("image");
  if (!image) return;
  const { map, seen, revealed, hasFog, isMapRevealed } = knowledge;
  const sights = [...svg.querySelectorAll(".sight")];
  const sightsWhere = (test: (knowledge: Knowledge, room: Area) => boolean): string =>
    map.roomAreas
      .map((room, index) => (test(knowledge, room) ? sights[index]?.getAttribute("d") : ""))
      .join("");

  const uncovered = sightsWhere(isInPlainSight) + squaresOf(seen, map);
  const charted =
    sightsWhere(isDrawn) +
    (isMapRevealed ? corridors : squaresOf(new Set([...seen, ...revealed]), map));
  svg.querySelector(".uncovered")?.setAttribute("d", uncovered);
  svg.querySelector(".charted")?.setAttribute("d", charted === uncovered ? "" : charted);
  image.style.mask = hasFog ? "" : "none";
  if (!image.hasAttribute("href")) image.setAttribute("href", addressOf(map));
}

/** A browser would parse a data URL's megabytes again for each passage, but not a blob's. */
function addressOf(map: GameMap): string {
  let address = addresses.get(map);
  if (!address) {
    const [, type, base64 = ""] = (images[map.index] ?? "").split(/data:|;base64,/);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    address = URL.createObjectURL(new Blob([bytes], { type }));
    addresses.set(map, address);
  }
  return address;
}
