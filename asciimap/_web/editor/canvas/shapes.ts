/** What is drawn over the picture: the selection, findings and sketches. It is measured in cells. */

import type { Point } from "../../shared/camera";
import { handlesOf, resizableBox } from "../drawing/arranging";
import { endsOf, middleOf, outline } from "../drawing/geometry";
import type { Sketch, Surroundings } from "../drawing/plan";
import { cellsOfRoom, selectedCells } from "../drawing/selection";
import { createSvg } from "../elements";
import type { Box, Cell, State, WalkStep } from "../protocol";

export function selectionShapes(surroundings: Surroundings, hasHandles: boolean): SVGElement[] {
  const { map, selection } = surroundings;
  if (selection?.kind === "area") return [boxShape(selection.box, "selected area")];
  const box = hasHandles ? resizableBox(surroundings) : null;
  const handles = box ? handlesOf(box) : [];
  // A line with no length and a wide cap keeps its size on the screen at any zoom.
  const dots = handles.map(({ x, y }) => `M${x} ${y}h0`).join("");
  return [
    cellsShape(selectedCells(map, selection), "selected"),
    createSvg("path", { class: "handle-rim", d: dots }),
    createSvg("path", { class: "handle", d: dots }),
  ];
}

/** A fault in a room's own entry marks the whole room. */
export function findingShapes({ findings, map }: State): SVGElement[] {
  if (!map) return [];
  return findings
    .filter((finding) => finding.map === map.name && finding.cells.length > 0)
    .map(({ cells, range, severity }) => {
      const room = map.rooms.find(({ line }) => line === range?.line);
      return cellsShape(room ? cellsOfRoom(map, room) : cells, `fault ${severity}`);
    });
}

export function sketchShapes({ cells, box, edge, line }: Sketch): SVGElement[] {
  const shapes: SVGElement[] = [];
  if (cells) shapes.push(cellsShape(cells, "sketch"));
  if (box) shapes.push(boxShape(box, "sketch"));
  if (edge) shapes.push(createSvg("path", { class: "sketch-edge", d: lineData(endsOf(edge)) }));
  if (line) shapes.push(createSvg("path", { class: "sketch-line", d: lineData(line) }));
  return shapes;
}

/** The trail of a walk on one floor, and the walker if that is where it is. */
export function walkShapes(steps: WalkStep[], floor: string | undefined): SVGElement[] {
  let trail = "";
  let walker: Point | null = null;
  for (const { map, cell } of steps) {
    if (!cell) continue; // A passage with no place leaves the walker where it was.
    const next = map === floor ? middleOf(cell) : null;
    if (next) trail += `${walker ? "L" : "M"}${next.x} ${next.y}h0`;
    walker = next;
  }
  if (trail === "") return [];
  const dot = walker ? `M${walker.x} ${walker.y}h0` : "";
  return [
    createSvg("path", { class: "trail", d: trail }),
    createSvg("path", { class: "walker-rim", d: dot }),
    createSvg("path", { class: "walker", d: dot }),
  ];
}

export function boxShape([x, y, width, height]: Box, className: string): SVGElement {
  const attributes = { class: "tint rim", x, y, width, height };
  return createSvg("g", { class: className }, createSvg("rect", attributes));
}

function cellsShape(cells: Cell[], className: string): SVGElement {
  const squares = cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
  const edges = outline(cells).map((edge) => lineData(endsOf(edge)));
  return createSvg(
    "g",
    { class: className },
    createSvg("path", { class: "tint", d: squares }),
    createSvg("path", { class: "rim", d: edges.join("") }),
  );
}

function lineData([from, to]: [Point, Point]): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}
