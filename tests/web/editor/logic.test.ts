import assert from "node:assert/strict";
import { test } from "node:test";

import { planSelect } from "../../../asciimap/_web/editor/drawing/arranging";
import { cellsAlong, nearestEdge } from "../../../asciimap/_web/editor/drawing/geometry";
import {
  markText,
  offsetOf,
  selectionInText,
} from "../../../asciimap/_web/editor/panels/text-marks";
import type { FindingState, MapState, Operation } from "../../../asciimap/_web/editor/protocol";
import { followEntry, rebase } from "../../../asciimap/_web/editor/session/rebase";

/** A map as Python would describe it. Each room's name is its glyph. */
function mapOf(rows: string[], glyphs: string[]): MapState {
  const rooms = glyphs.map((name, index) => ({
    line: rows.length + 1 + index,
    name,
    color: "#123456",
    passage: null,
    canRenamePassage: false,
  }));
  return {
    name: "Map",
    path: "map.twee",
    text: [...rows, "legend:", ...glyphs.map((glyph) => `room ${glyph} "${glyph}"`)].join("\n"),
    rowLines: rows.map((_, y) => y),
    width: Array.from(rows[0] ?? "").length,
    height: rows.length,
    isDrawable: true,
    svg: null,
    image: null,
    cellSize: [25, 25],
    cells: rows.map((row) =>
      Array.from(row, (glyph) => (glyph === "." ? -1 : glyphs.indexOf(glyph) + 1)),
    ),
    rooms,
    entries: rooms.map(({ line, name }) => ({
      line,
      fields: { kind: "room", text: name },
      cells: [],
      rooms: [],
    })),
  };
}

test("a fast stroke leaves no gap and takes no diagonal step", () => {
  const cells = cellsAlong([
    { x: 0.5, y: 0.5 },
    { x: -1.5, y: 2.5 },
  ]);
  assert.equal(cells.join(" "), "0,0 0,1 -1,1 -1,2 -2,2");
});

test("the nearest edge is found left of the grid too", () => {
  assert.deepEqual(nearestEdge({ x: -0.1, y: 0.4 }), { cell: [-1, 0], side: "east" });
});

test("a corner that is dragged past its opposite leaves one cell", () => {
  const map = mapOf(["HH", "HH"], ["H"]);
  const stroke = {
    from: { x: 0, y: 0 },
    to: { x: 5, y: 5 },
    points: [],
    withShift: false,
    reach: 0.3,
  };
  const { operation } = planSelect(stroke, {
    map,
    selection: { kind: "entry", line: 3 },
    below: null,
    paths: [],
  });
  assert.deepEqual(operation, { type: "resize_room", room: 3, box: [1, 1, 1, 1] });
});

test("an entry is followed as rows and entries come and go", () => {
  const before = mapOf(["HK"], ["H", "K"]);
  assert.equal(followEntry(3, before, mapOf(["..", "HK"], ["H", "K"])), 4);
  assert.equal(followEntry(3, before, mapOf([".K"], ["K"])), 2);
  assert.equal(followEntry(3, before, mapOf(["HG"], ["H", "G"])), 3);
  assert.equal(followEntry(2, before, mapOf([".K"], ["K"])), null);
});

test("a waiting operation follows its room, or is dropped with it", () => {
  const before = mapOf(["HK"], ["H", "K"]);
  const grown = mapOf(["H.", "HK"], ["H", "K"]);
  const paint = rebase({ type: "paint", room: 3, cells: [[2, 0]] }, before, grown, [0, 1]);
  assert.deepEqual(paint, { type: "paint", room: 4, cells: [[2, 1]] });
  assert.equal(
    rebase({ type: "delete_room", room: 2 }, before, mapOf([".K"], ["K"]), [0, 0]),
    null,
  );
});

test("every cell of a waiting operation follows a grid that has grown", () => {
  const before = mapOf(["HK"], ["H", "K"]);
  const grown = mapOf(["H..", "H..", "HHK"], ["H", "K"]);
  const later = (operation: Operation): Operation | null =>
    rebase(operation, before, grown, [1, 2]);

  const path: Operation = { type: "connect", cell: [0, 0], toMap: "Map", toCell: [1, 0] };
  assert.deepEqual(later(path), { ...path, cell: [1, 2], toCell: [2, 2] });
  const stairs = { ...path, toMap: "Cellar" };
  assert.deepEqual(later(stairs), { ...stairs, cell: [1, 2] });

  const start = (place: string): Operation => ({
    type: "add_entry",
    fields: { kind: "start", place },
  });
  assert.deepEqual(later(start("1,0")), start("2,2"));
  assert.deepEqual(later(start("K")), start("K"));

  const deletion: Operation = { type: "delete_line", axis: "row", at: 0 };
  assert.deepEqual(later(deletion), { ...deletion, at: 2 });
});

test("a waiting operation is dropped if another floor has been opened", () => {
  const before = mapOf(["HK"], ["H", "K"]);
  const cellar = { ...before, name: "Cellar" };
  assert.equal(rebase({ type: "erase", cells: [[0, 0]] }, before, cellar, [0, 0]), null);
});

test("a waiting fix is dropped after any change, even one that leaves the map's text alone", () => {
  const before = mapOf(["HK"], ["H", "K"]);
  const fix: Operation = { type: "fix", finding: 0 };
  assert.equal(rebase(fix, before, before, [0, 0]), fix);
  assert.equal(rebase(fix, before, { ...before }, [0, 0]), null);
});

test("an emoji is one column, though a text box counts it as two", () => {
  const map = mapOf(["🌲🌲HK"], ["🌲", "H", "K"]);
  assert.equal(offsetOf(map.text, 0, 2), 4);
  assert.deepEqual(selectionInText(map, map.text, 4, 4), { kind: "entry", line: 3 });

  const range = { line: 2, column: 7, endLine: 2, endColumn: 10 };
  const finding = { map: "Map", severity: "error", range } as FindingState;
  const runs = markText(map.text, map, [finding], null)[2]?.runs ?? [];
  const marked = runs.filter((run) => run.className.includes("fault"));
  assert.deepEqual(
    marked.map((run) => run.text),
    ['"🌲"'],
  );
});
