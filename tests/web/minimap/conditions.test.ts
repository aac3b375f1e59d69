import assert from "node:assert/strict";
import { test } from "node:test";

import { type Facts, holds, member } from "../../../asciimap/_web/minimap/conditions";
import type { Condition } from "../../../asciimap/_web/minimap/data";
import { sharedCases } from "./shared-cases";

interface Cases {
  variables: object;
  visited: string[];
  cases: { text: string; condition: Condition; holds: boolean }[];
}

const { variables, visited, cases } = sharedCases("conditions.json") as Cases;

function factsOf(values: object): Facts {
  return { variable: (name) => member(values, name), hasVisited: (name) => visited.includes(name) };
}

for (const each of cases) {
  test(each.text, () => {
    assert.equal(holds(each.condition, factsOf(variables)), each.holds);
  });
}

test("Harlowe's datamaps and datasets are read as objects and arrays are", () => {
  const facts = factsOf({
    set: new Set(["candle"]),
    map: new Map([["cook", new Map([["awake", true]])]]),
  });
  assert(holds({ op: "true", variable: "map.cook.awake" }, facts));
  assert(holds({ op: "has", variable: "map", value: "cook" }, facts));
  assert(holds({ op: "has", variable: "set", value: "candle" }, facts));
});
