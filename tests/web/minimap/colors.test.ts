import assert from "node:assert/strict";
import { test } from "node:test";

import { contrast, mix, parseColor, readableOn } from "../../../asciimap/_web/minimap/colors";
import { sharedCases } from "./shared-cases";

type Case = Record<"behind" | "ink" | "mixed" | "readable", string> & { contrast: number };

for (const each of sharedCases("colors.json") as Case[]) {
  test(`${each.ink} on ${each.behind}`, () => {
    const [behind, ink] = [parseColor(each.behind), parseColor(each.ink)];
    assert(behind && ink);
    assert.equal(contrast(ink, behind).toFixed(2), each.contrast.toFixed(2));
    assert.deepEqual(mix(behind, ink, 0.2), parseColor(each.mixed));
    assert.deepEqual(readableOn(behind, ink), parseColor(each.readable));
  });
}
