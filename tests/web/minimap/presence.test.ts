import assert from "node:assert/strict";
import { test } from "node:test";

import { locate } from "../../../asciimap/_web/minimap/presence";
import { sharedCases } from "./shared-cases";
import { drawWorld } from "./worlds";

interface Cases {
  floors: { room: string; passage: string }[][];
  cases: { name: string; value: unknown; ownMap: number; found: object | null }[];
}

const { floors, cases } = sharedCases("whereabouts.json") as Cases;

const world = drawWorld(
  floors.map((rooms) => rooms.map(() => "R").join("-")),
  ({ views, whereabouts }) => {
    for (const at of whereabouts) {
      const [names, room] = [floors[at.map]?.[at.x], views[at.map]?.rooms[at.x]];
      assert(names && room);
      at.passage = names.passage;
      room.name = names.room;
    }
  },
);

for (const { name, value, ownMap, found } of cases) {
  test(name, () => {
    const area = locate(world, value, ownMap)?.area;
    assert.deepEqual(area ? { map: area.map.index, x: area.cell.x } : null, found);
  });
}
