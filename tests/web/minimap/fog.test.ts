import assert from "node:assert/strict";
import { test } from "node:test";

import type { Exit } from "../../../asciimap/_web/minimap/data";
import { isInPlainSight, isKnownUnseen, type Knowledge } from "../../../asciimap/_web/minimap/fog";
import { areaAt, type World } from "../../../asciimap/_web/minimap/world";
import { afterVisiting, type Circumstances, drawWorld, path } from "./worlds";

/** Each cell as the player sees it: here (@), in full (#), known (k), grey (~) or not (_). */
function drawFog(knowledge: Knowledge): string {
  const cells = [];
  for (let x = 0; x < knowledge.map.width; x++) {
    const area = areaAt(knowledge.map, { x, y: 0 });
    if (area === knowledge.currentArea) cells.push("@");
    else if (isInPlainSight(knowledge, area)) cells.push("#");
    else if (isKnownUnseen(knowledge, area)) cells.push("k");
    else cells.push(knowledge.hinted.has(area) ? "~" : "_");
  }
  return cells.join(" ");
}

interface Case {
  world: string;
  trail?: string;
  attributes?: Circumstances;
  shown: string;
}

const CASES: Record<string, Case> = {
  "the next room is a hint": {
    world: "A-B-C-D",
    shown: "# @ ~ _",
    trail: "A B",
  },
  "a wall hides the next room, and a lock does not": {
    world: "A|B+C",
    shown: "_ @ ~",
    trail: "B",
  },
  "a secret door gives no hint": {
    world: "A?B",
    shown: "@ _",
    trail: "A",
  },
  "a passage on no map leaves the player in the last room": {
    world: "A-B-C",
    shown: "@ ~ _",
    trail: "A Dream",
  },
  "nothing is known before the first room": {
    world: "A-B",
    shown: "_ _",
    trail: "Title",
  },
  "a corridor is seen to its end": {
    world: "A-.-.-B-.",
    shown: "@ # # ~ _",
    trail: "A",
  },
  "a lock or a secret door ends the view along a corridor": {
    world: ".?.-A-.+.-.",
    shown: "_ # @ # ~ _",
    trail: "A",
  },
  "a cell with a passage ends the view along a corridor": {
    world: "A-.-1-.",
    shown: "@ # ~ _",
    trail: "A",
  },
  "a cell outside all rooms shows no corridor": {
    world: "1-.-.",
    shown: "@ ~ _",
    trail: "1",
  },
  "with the fog off, only secret rooms are hidden": {
    world: "A-B|C?d",
    shown: "@ # # _",
    trail: "A",
    attributes: { fog: "off" },
  },
  "a secret room shows once it is entered": {
    world: "A?b",
    shown: "@ #",
    trail: "A b A",
    attributes: { fog: "off" },
  },
  "a map with no passages has no fog": {
    world: ".-.|.",
    shown: "# # #",
  },
  "a grid game lists its own seen cells, and sees along no corridor": {
    world: ".-.-A-.-.",
    shown: "_ ~ # @ ~",
    attributes: { at: "3,0", seen: "2,0" },
  },
  "a grid game without a list of seen cells has no fog": {
    world: "A-.-.",
    shown: "# @ #",
    attributes: { at: "1,0" },
  },
  "a grid game without a position shows no player": {
    world: ".-.-.",
    shown: "# ~ _",
    attributes: { seen: "[[0, 0]]" },
  },
  "a door that is absent gives no hint": {
    world: "A:B",
    shown: "@ _",
    trail: "A",
  },
  "a lever opens the view along a corridor": {
    world: "B:A=.-C",
    shown: "~ @ # ~",
    trail: "A",
    attributes: { variables: { lever: true } },
  },
  "a corridor is seen through a secret door that was passed": {
    world: "A?.-.-B",
    shown: "# # # @",
    trail: "A B",
  },
  "a room that sends the player straight back is not visited": {
    world: "A-B-C",
    shown: "@ ~ _",
    trail: "A !B A",
  },
  "a room that sends the player onward is visited": {
    world: "A-B-C",
    shown: "# # @",
    trail: "A !B C",
  },
  "a room whose lock was shut is not entered": {
    world: "A=B-C",
    shown: "@ ~ _",
    trail: "A #B",
  },
  "nor by trying twice, or by way of a passage on no map": {
    world: "A=B-C",
    shown: "@ ~ _",
    trail: "A #B #B Sorry A",
  },
  "but it is if the player goes on from it": {
    world: "A=B-C",
    shown: "# # @",
    trail: "A #B C",
  },
  "positions off the map are passed over": {
    world: ".-.-.",
    shown: "# ~ _",
    attributes: { at: "2", seen: "0,0 -1,0 9,9" },
  },
};

for (const [name, { world, trail = "", attributes, shown }] of Object.entries(CASES)) {
  test(name, () => {
    assert.equal(drawFog(afterVisiting(drawWorld(world), trail, attributes)), shown);
  });
}

test("the map is the one that the player is on, unless another is named", () => {
  const world = drawWorld(["A-B", "C-D-E"]);
  assert.equal(drawFog(afterVisiting(world, "A C")), "@ ~ _");
  assert.equal(drawFog(afterVisiting(world, "A C", { name: "Floor 0" })), "# ~");
  assert.throws(() => afterVisiting(world, "A", { name: "Moon" }), /No such map/);
});

test("a passage that is on two floors is on the one that the player came by", () => {
  const world = drawWorld(["A-L", "L-B"]);
  const floors = ["A L", "B L", "B L Dream L"].map((t) => afterVisiting(world, t).map.name);
  assert.deepEqual(floors, ["Floor 0", "Floor 1", "Floor 1"]);
});

test("a reveal shows the rooms that it names, or all but the secrets", () => {
  const revealing = (rooms: number[]): World =>
    drawWorld("A-B-.-C?d", ({ views }) => {
      views[0]?.reveals.push({ rooms, when: { op: "visited", passage: "Plan" } });
    });
  assert.equal(drawFog(afterVisiting(revealing([]), "A")), "@ ~ _ _ _");
  assert.equal(drawFog(afterVisiting(revealing([]), "A Plan")), "@ k k k _");
  assert.equal(drawFog(afterVisiting(revealing([4]), "A Plan")), "@ ~ _ _ k");
});

test("a plan of the whole map leaves out what only secrets lead to", () => {
  const planned = (picture: string, trail: string): string => {
    const world = drawWorld(picture, ({ views }) =>
      views[0]?.reveals.push({ rooms: [], when: true }),
    );
    return drawFog(afterVisiting(world, trail));
  };
  assert.equal(planned("A-B-.-C?.-.?d|E", "A"), "@ k k k _ _ _ k");
  assert.equal(planned("A-B?C-D", "A"), "@ k _ _");
  assert.equal(planned("A-B?C-D", "A B C"), "# # @ k");
  assert.equal(planned("A-b-.-C", "A"), "@ _ _ _");
});

test("a door that has ceased to be secret shows, though its room is secret", () => {
  const world = drawWorld("A?b", ({ ways }) => {
    for (const way of ways) way.secret = { op: "not", of: [{ op: "true", variable: "found" }] };
  });
  assert.equal(drawFog(afterVisiting(world, "A")), "@ _");
  assert.equal(drawFog(afterVisiting(world, "A", { variables: { found: true } })), "@ ~");
});

test("an exit passes the way that its label names, and one that goes round passes none", () => {
  const passed = (exits: Exit[]): number => {
    const world = drawWorld("A?B", ({ ways, pages }) => {
      ways.push(path(0, 1));
      pages.push({ name: "A", exits: exits.map((exit) => ({ target: "B", ...exit })) });
    });
    return afterVisiting(world, "A B").passed.size;
  };
  assert.equal(passed([{ direction: "east" }]), 1);
  assert.equal(passed([{ direction: "north" }]), 0);
  assert.equal(passed([{ direction: "east", goesRound: true }]), 0);
  assert.equal(passed([{ direction: "east" }, { direction: "north" }]), 0);
});

test("a passage that only a jump leads back from was cut short, with no note", () => {
  const after = (exits: Exit[]): string => {
    const world = drawWorld("A-B-C", ({ pages }) => pages.push({ name: "B", exits }));
    return drawFog(afterVisiting(world, "A B A"));
  };
  assert.equal(after([{ target: "A", kind: "jump" }]), "@ ~ _");
  assert.equal(after([{ target: "A", kind: "timed" }]), "@ # ~");
  assert.equal(after([{ target: "A", kind: "jump" }, { target: "A" }]), "@ # ~");
});

test("a secret way is passed only by a move that cannot avoid it", () => {
  const passed = (world: World, trail: string): number => afterVisiting(world, trail).passed.size;
  const world = drawWorld("A?B-C");
  assert.deepEqual(
    ["A B", "A C B", "B Dream A", "A ^B", "A !B A"].map((trail) => passed(world, trail)),
    [1, 0, 0, 0, 0],
  );
  for (const gate of [{}, { secret: true }, { present: false }]) {
    const withTwoWays = drawWorld("A?B", ({ ways }) => ways.push(path(0, 1, gate)));
    assert.equal(passed(withTwoWays, "A B"), 0);
  }
  const withChute = drawWorld("A?B", ({ ways }) => ways.push(path(0, 1, { oneWay: true })));
  assert.deepEqual([passed(withChute, "A B"), passed(withChute, "B A")], [0, 1]);
});

test("in a grid game a secret way is passed if nothing else joins the seen cells", () => {
  const passed = (world: World, seen: string): number =>
    afterVisiting(world, "", { seen }).passed.size;
  const world = drawWorld(".?.-.");
  assert.deepEqual([passed(world, "0,0 2,0"), passed(world, "0,0 2,0 1,0")], [0, 1]);
  const ring = drawWorld(".?.-.", ({ ways }) => ways.push(path(0, 2)));
  assert.equal(passed(ring, "0,0 2,0 1,0"), 0);
});
