import assert from "node:assert/strict";
import { test } from "node:test";

import { describeRoom } from "../../../asciimap/_web/minimap/descriptions";
import { knowledgeOfFloor, knownFloors } from "../../../asciimap/_web/minimap/full/floors";
import { NO_SETTINGS } from "../../../asciimap/_web/minimap/game";
import { knownExtent } from "../../../asciimap/_web/minimap/view/extent";
import { typeset } from "../../../asciimap/_web/minimap/view/typesetting";
import { afterVisiting, drawWorld } from "./worlds";

/** Each letter is half as wide as it is high, so ten fill 55 pixels in the smallest type. */
function set(name: string, width: number, height: number, preferredSize = 11): string {
  const measure = (text: string): number => Array.from(text).length / 2;
  const { lines, size, isTurned } = typeset(name, { width, height }, preferredSize, measure);
  return `${lines.join("/")} ${size}${isTurned ? " turned" : ""}`;
}

test("a name shrinks, wraps and turns before it is shortened", () => {
  assert.equal(set("Great Hall", 90, 20, 18), "Great Hall 18");
  assert.equal(set("Great Hall", 60, 20, 18), "Great Hall 12");
  assert.equal(set("Great Hall", 30, 30), "Great/Hall 11");
  assert.equal(set("Great Hall", 20, 60), "Great Hall 11 turned");
});

test("a name that does not fit loses its end, and its type stays readable", () => {
  assert.equal(set("Great Hall", 50, 20), "Great Ha… 11");
  assert.equal(set("The Observatory Roof", 30, 30), "The/Obse… 11");
  assert.equal(set("🏰 Keep", 6, 12), "🏰 11");
  assert.equal(set("Great Hall", 50, 10), " 11");
});

test("the extent covers what is drawn or hinted at, and no secret", () => {
  const columns = (trail: string, fog: string | null = null): number | undefined => {
    const extent = knownExtent(afterVisiting(drawWorld("A-B-C?d"), trail, { fog }));
    return extent ? extent.width / 25 - 1 : undefined;
  };
  assert.deepEqual([columns("Title"), columns("A"), columns("A B C")], [undefined, 2, 3]);
  assert.equal(columns("A", "off"), 3);
});

test("the floors are those visited or revealed, even with no fog", () => {
  const world = drawWorld(["A", "B", "C", "D"], ({ views }) => {
    views[3]?.reveals.push({ rooms: [], when: { op: "true", variable: "plan" } });
  });
  const floors = (variables: Record<string, unknown>): number[] =>
    knownFloors(afterVisiting(world, "B A", { variables, fog: "off" })).map((map) => map.index);
  assert.deepEqual(floors({}), [0, 1]);
  assert.deepEqual(floors({ plan: true }), [0, 1, 3]);
});

test("a floor without passages keeps its fog round the room that is revealed", () => {
  const world = drawWorld(["A", "B-C"], (data) => {
    data.whereabouts = data.whereabouts.filter((place) => place.map === 0);
    data.views[1]?.reveals.push({ rooms: [1], when: true });
  });
  const floor = world.maps[1];
  assert.ok(floor?.roomAreas[0]);
  const knowledge = knowledgeOfFloor(afterVisiting(world, "A"), NO_SETTINGS, floor);
  assert.equal(
    describeRoom(knowledge, floor.roomAreas[0]),
    "Not visited. Exits: east (unexplored).",
  );
});
