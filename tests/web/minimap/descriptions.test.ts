import assert from "node:assert/strict";
import { test } from "node:test";

import { caption, spokenDescription } from "../../../asciimap/_web/minimap/descriptions";
import { afterVisiting, drawWorld, path } from "./worlds";

function spoken(picture: string, trail: string): string {
  return spokenDescription(afterVisiting(drawWorld(picture), trail));
}

test("only rooms that were seen are named", () => {
  assert.equal(
    spoken("A-B+C", "A B"),
    "Map of Floor 0. You are in B. Exits: east (unexplored, locked); west to A.",
  );
});

test("a secret way is named once it has been passed", () => {
  assert.match(spoken("A?B", "A"), /Exits: none\.$/);
  assert.match(spoken("A?B", "A B A"), /Exits: east to B\.$/);
});

test("a cell outside all rooms goes by its coordinates, and stairs come last", () => {
  const world = drawWorld("1-.", ({ ways }) => ways.push(path(0, 1, { kind: "stairs" })));
  const said = spokenDescription(afterVisiting(world, "1"));
  assert.match(said, /You are in cell 0,0\. Exits: east \(unexplored\); stairs \(unexplored\)\.$/);
});

test("exits that read alike are all told", () => {
  const world = drawWorld("A|B|C", ({ ways }) => ways.push(path(0, 1), path(0, 2)));
  const said = spokenDescription(afterVisiting(world, "A"));
  assert.match(said, /Exits: north \(unexplored\); north \(unexplored\)\.$/);
});

test("a corridor is named by where it leads, as far as the player knows", () => {
  assert.match(spoken("A-.-.-B", "A"), /Exits: east \(unexplored\)\.$/);
  assert.match(spoken("A-.-.-B", "A B"), /Exits: west to A\.$/);
  assert.match(spoken("A-.-.+B", "A"), /Exits: east \(unexplored, locked\)\.$/);
  assert.match(spoken("A-.-.?B", "A"), /Exits: east\.$/);
});

test("the marks and items on show are told", () => {
  const world = drawWorld("A-B", ({ views }) => {
    const thing = { y: 0, kind: "item", shown: true } as const;
    views[0]?.things.push(
      { ...thing, x: 0, label: "lamp" },
      { ...thing, x: 0, label: "Well", kind: "mark" },
      { ...thing, x: 0, label: "ring", shown: false },
      { ...thing, x: 1, label: "rope" },
    );
  });
  assert.match(spokenDescription(afterVisiting(world, "A")), /\. Here: lamp, Well\.$/);
});

test("a player who is not on the map hears only its name", () => {
  assert.equal(spoken("A", "Title"), "Map of Floor 0.");
});

test("the caption is the room, or else the map", () => {
  const world = drawWorld("A-1");
  const captions = ["A", "1", "Title"].map((trail) => caption(afterVisiting(world, trail)));
  assert.deepEqual(captions, ["A", "Floor 0", "Floor 0"]);
});
