/**
 * Keeps lines and cells pointing at the same things after the map has changed.
 * An author can act again before the last reply has come, and that reply may move both.
 */

import { moveBox, moveCell } from "../drawing/geometry";
import type { Cell, Fields, MapState, Operation } from "../protocol";

/** The line that an entry is on now, or null if it has gone. */
export function followEntry(line: number, before: MapState, after: MapState): number | null {
  const index = before.entries.findIndex((entry) => entry.line === line);
  const entry = before.entries[index];
  if (!entry) return null;
  const inSamePlace = after.entries[index];
  const fields = JSON.stringify(entry.fields);
  const unchanged = [inSamePlace, ...after.entries].find(
    (other) => JSON.stringify(other?.fields) === fields,
  );
  if (unchanged) return unchanged.line;
  const wasEdited =
    before.entries.length === after.entries.length &&
    inSamePlace?.fields.kind === entry.fields.kind;
  return wasEdited && inSamePlace ? inSamePlace.line : null;
}

/** What an operation that was meant for one state of a map means in a later one, if anything. */
export function rebase(
  operation: Operation,
  before: MapState | null,
  after: MapState | null,
  shift: Cell,
): Operation | null {
  if (before === after) return operation;
  // A fix is known only by its finding's index, which a change to any file may alter.
  if (operation.type === "fix") return null;
  const shifted = shiftCells(operation, shift, after?.name);
  if (!before || !after) return shifted;
  return before.name === after.name ? followLines(shifted, before, after) : null;
}

/** The fields in which an operation names an entry. */
const LINE_FIELDS = ["line", "room", "into", "other"];

function followLines(operation: Operation, before: MapState, after: MapState): Operation | null {
  let followed = operation;
  for (const [field, value] of Object.entries(operation)) {
    if (!LINE_FIELDS.includes(field) || typeof value !== "number") continue;
    const line = followEntry(value, before, after);
    if (line === null) return null;
    followed = { ...followed, [field]: line };
  }
  return followed;
}

/** Only the cells of the map that is named have moved. */
function shiftCells(operation: Operation, shift: Cell, mapName: string | undefined): Operation {
  if ("box" in operation && operation.box)
    return { ...operation, box: moveBox(operation.box, shift) };
  if ("cells" in operation) {
    return { ...operation, cells: operation.cells.map((cell) => moveCell(cell, shift)) };
  }
  if (operation.type === "connect" && operation.toMap === mapName) {
    const { cell, toCell } = operation;
    return { ...operation, cell: moveCell(cell, shift), toCell: moveCell(toCell, shift) };
  }
  if ("cell" in operation) return { ...operation, cell: moveCell(operation.cell, shift) };
  if ("fields" in operation) return { ...operation, fields: shiftPlace(operation.fields, shift) };
  if ("axis" in operation) {
    const [dx, dy] = shift;
    return { ...operation, at: operation.at + (operation.axis === "row" ? dy : dx) };
  }
  return operation;
}

/** A place that names a room stays as it is. */
function shiftPlace(fields: Fields, shift: Cell): Fields {
  const match = /^(-?\d+),(-?\d+)$/.exec(fields.place ?? "");
  if (!match) return fields;
  return { ...fields, place: moveCell([Number(match[1]), Number(match[2])], shift).join() };
}
