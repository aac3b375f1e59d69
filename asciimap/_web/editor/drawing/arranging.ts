/** The plans of the tools that select, move and resize. */

import type { Point } from "../../shared/camera";
import type { Box, Cell, EntryState, MapState, RoomState } from "../protocol";
import { boxAround, cellAt, cellsIn, isInBox, isSameCell, moveBox, moveCell } from "./geometry";
import type { Plan, Stroke, Surroundings } from "./plan";
import { cellsOfRoom, entryAt, isFloor, isSymbol, pathAt, roomAt, selectedRoom } from "./selection";

/** A corner of the selected room, by which it is resized. */
export interface Handle extends Point {
  isLeft: boolean;
  isTop: boolean;
}

export function handlesOf([x, y, width, height]: Box): Handle[] {
  return [
    { x, y, isLeft: true, isTop: true },
    { x: x + width, y, isLeft: false, isTop: true },
    { x, y: y + height, isLeft: true, isTop: false },
    { x: x + width, y: y + height, isLeft: false, isTop: false },
  ];
}

/** The box of the selected room, if it can be resized. */
export function resizableBox({ map, selection }: Surroundings): Box | null {
  const room = selectedRoom(map, selection);
  const cells = map?.isDrawable && room ? cellsOfRoom(map, room) : [];
  return cells.length > 0 ? boxAround(cells) : null;
}

export function planSelect(stroke: Stroke, surroundings: Surroundings): Plan {
  if (stroke.withShift) return planNewArea(stroke);
  return (
    planResize(stroke, surroundings) ??
    planAreaMove(stroke, surroundings) ??
    planPick(stroke, surroundings)
  );
}

export function planArea(stroke: Stroke, surroundings: Surroundings): Plan {
  return planAreaMove(stroke, surroundings) ?? planNewArea(stroke);
}

function planNewArea({ from, to }: Stroke): Plan {
  const box = boxAround([cellAt(from), cellAt(to)]);
  return { sketch: { box }, select: { kind: "area", box } };
}

function planPick(stroke: Stroke, { map, paths }: Surroundings): Plan {
  const cell = cellAt(stroke.from);
  const entry = entryAt(map, stroke.from) ?? pathAt(map, paths, stroke.from);
  if (entry) return planEntryMove(stroke, entry);
  const room = roomAt(map, cell);
  if (map && room) return planRoomMove(stroke, map, room);
  return isFloor(map, cell) ? planNewArea(stroke) : { select: null, cursor: "grab" };
}

function planResize({ from, to, reach }: Stroke, surroundings: Surroundings): Plan | null {
  const old = resizableBox(surroundings);
  if (!old || surroundings.selection?.kind !== "entry") return null;
  const handle = handlesOf(old).find(({ x, y }) => Math.hypot(x - from.x, y - from.y) <= reach);
  if (!handle) return null;
  const [x, y, oldWidth, oldHeight] = old;
  const width = Math.max(1, Math.round(handle.isLeft ? x + oldWidth - to.x : to.x - x));
  const height = Math.max(1, Math.round(handle.isTop ? y + oldHeight - to.y : to.y - y));
  const left = handle.isLeft ? x + oldWidth - width : x;
  const top = handle.isTop ? y + oldHeight - height : y;
  const box: Box = [left, top, width, height];
  const cursor = handle.isLeft === handle.isTop ? "nwse-resize" : "nesw-resize";
  if (box.join() === old.join()) return { cursor };
  const room = surroundings.selection.line;
  return { cursor, sketch: { box }, operation: { type: "resize_room", room, box } };
}

function planAreaMove(stroke: Stroke, { map, selection }: Surroundings): Plan | null {
  if (selection?.kind !== "area" || !isInBox(cellAt(stroke.from), selection.box)) return null;
  const cells = cellsIn(selection.box).filter((cell) => isFloor(map, cell));
  const box = moveBox(selection.box, offsetOf(stroke));
  return { ...planCellsMove(stroke, cells), select: { kind: "area", box } };
}

function planRoomMove(stroke: Stroke, map: MapState, room: RoomState): Plan {
  const select = { kind: "entry", line: room.line } as const;
  const other = roomAt(map, cellAt(stroke.to));
  if (other && other !== room) {
    const operation = { type: "swap_rooms", room: room.line, other: other.line } as const;
    return { cursor: "move", sketch: { cells: cellsOfRoom(map, other) }, operation, select };
  }
  return { ...planCellsMove(stroke, cellsOfRoom(map, room)), select };
}

function planCellsMove(stroke: Stroke, cells: Cell[]): Plan {
  const [dx, dy] = offsetOf(stroke);
  if ((dx === 0 && dy === 0) || cells.length === 0) return { cursor: "move" };
  return {
    cursor: "move",
    sketch: { cells: cells.map((cell) => moveCell(cell, [dx, dy])) },
    operation: { type: "move", cells, dx, dy },
  };
}

function planEntryMove({ from, to }: Stroke, entry: EntryState): Plan {
  const { line } = entry;
  const plan: Plan = { select: { kind: "entry", line }, cursor: "pointer" };
  const cell = cellAt(to);
  if (!isSymbol(entry) || isSameCell(cellAt(from), cell)) return plan;
  const operation = { type: "change_entry", line, fields: { place: cell.join() } } as const;
  return { ...plan, sketch: { cells: [cell] }, operation };
}

function offsetOf({ from, to }: Stroke): Cell {
  const [fromX, fromY] = cellAt(from);
  const [toX, toY] = cellAt(to);
  return [toX - fromX, toY - fromY];
}
