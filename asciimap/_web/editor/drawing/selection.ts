/** What is selected, and what lies where on a map. */

import type { Point } from "../../shared/camera";
import type { Box, Cell, EntryState, MapState, Operation, RoomState, State } from "../protocol";
import { followEntry } from "../session/rebase";
import { cellAt, cellsIn, distanceToLine, isSameCell, middleOf, moveBox } from "./geometry";

export type Selection = { kind: "entry"; line: number } | { kind: "area"; box: Box } | null;

/** Where the picture shows a path. */
export interface DrawnPath {
  /** Of its entry. */
  line: number;
  /** The points of each of its lines, and one point for each tag or sign. They are in cells. */
  pieces: Point[][];
}

const VOID = -1;
/** How near to the middle of its edge a door or a wall is hit, in cells. */
const EDGE_REACH = 0.35;
/** How near a path is hit, in cells. On a floor it is less, to leave each cell's middle free. */
const PATH_REACH = 0.35;
const PATH_REACH_ON_FLOOR = 0.2;
const SYMBOL_KINDS = ["mark", "item", "start", "stairs"];

export function isFloor(map: MapState | null, [x, y]: Cell): boolean {
  return (map?.cells[y]?.[x] ?? VOID) !== VOID;
}

export function roomAt(map: MapState | null, [x, y]: Cell): RoomState | undefined {
  return map?.rooms[(map.cells[y]?.[x] ?? VOID) - 1];
}

export function cellsOfRoom(map: MapState, room: RoomState): Cell[] {
  const number = map.rooms.indexOf(room) + 1;
  const cells: Cell[] = [];
  for (const [y, row] of map.cells.entries()) {
    for (const [x, value] of row.entries()) if (value === number) cells.push([x, y]);
  }
  return cells;
}

export function selectedEntry(map: MapState | null, selection: Selection): EntryState | undefined {
  if (selection?.kind !== "entry") return undefined;
  return map?.entries.find((entry) => entry.line === selection.line);
}

export function selectedRoom(map: MapState | null, selection: Selection): RoomState | undefined {
  if (selection?.kind !== "entry") return undefined;
  return map?.rooms.find((room) => room.line === selection.line);
}

/** An entry that has no cells of its own, such as a scene, stands for those of its rooms. */
export function selectedCells(map: MapState | null, selection: Selection): Cell[] {
  if (selection?.kind === "area") return cellsIn(selection.box);
  const entry = selectedEntry(map, selection);
  if (!map || !entry) return [];
  const room = selectedRoom(map, selection);
  if (room) return cellsOfRoom(map, room);
  if (entry.cells.length > 0) return entry.cells;
  const rooms = map.rooms.filter(({ line }) => entry.rooms.includes(line));
  return rooms.flatMap((each) => cellsOfRoom(map, each));
}

/** The door, wall or symbol that is drawn at a point. */
export function entryAt(map: MapState | null, point: Point): EntryState | undefined {
  const entries = map?.entries ?? [];
  return (
    entries.findLast((entry) => isOnEdge(entry, point)) ??
    entries.findLast(
      (entry) => isSymbol(entry) && entry.cells.some((cell) => isSameCell(cell, cellAt(point))),
    )
  );
}

/** The path that is drawn nearest to a point, if any is within reach. */
export function pathAt(
  map: MapState | null,
  paths: DrawnPath[],
  point: Point,
): EntryState | undefined {
  const isOnFloor = isFloor(map, cellAt(point));
  // A land's roads go on under its places, where they cannot be seen.
  if (isOnFloor && map?.entries.some(({ fields }) => fields.style === "land")) return undefined;
  let nearest: DrawnPath | undefined;
  let shortest = isOnFloor ? PATH_REACH_ON_FLOOR : PATH_REACH;
  for (const path of paths) {
    const distance = Math.min(...path.pieces.map((piece) => distanceToLine(point, piece)));
    if (distance < shortest) {
      nearest = path;
      shortest = distance;
    }
  }
  return map?.entries.find((entry) => entry.line === nearest?.line);
}

export function isSymbol({ fields }: EntryState): boolean {
  return SYMBOL_KINDS.includes(fields.kind ?? "");
}

function isOnEdge({ fields, cells: [one, other] }: EntryState, point: Point): boolean {
  if (!one || !other || (fields.kind !== "door" && fields.kind !== "wall")) return false;
  const middle = middleOf([(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
  return Math.hypot(point.x - middle.x, point.y - middle.y) < EDGE_REACH;
}

/** Null for an area of empty cells. */
export function deletionOf(
  map: MapState | null,
  selection: NonNullable<Selection>,
): Operation | null {
  if (selection.kind === "area") {
    const cells = cellsIn(selection.box).filter((cell) => isFloor(map, cell));
    return cells.length > 0 ? { type: "erase", cells } : null;
  }
  const { line } = selection;
  return selectedRoom(map, selection)
    ? { type: "delete_room", room: line }
    : { type: "remove_entry", line };
}

/** The same selection in a new state. */
export function followSelection(selection: Selection, before: State, after: State): Selection {
  if (!selection || !before.map || !after.map || isAnotherFloor(before, after)) return null;
  if (selection.kind === "area") return { kind: "area", box: moveBox(selection.box, after.shift) };
  const line = followEntry(selection.line, before.map, after.map);
  return line === null ? null : { kind: "entry", line };
}

export function isAnotherFloor(before: State, after: State): boolean {
  return before.map?.name !== after.map?.name;
}

export function floorBelow({ floors, map }: State): string | null {
  return floors[floors.indexOf(map?.name ?? "") - 1] ?? null;
}
