/** tests/story/test_words.py runs this with each language's real words, and labels to read. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import type { LabelPatterns } from "../../../asciimap/_web/minimap/travel/labels";
import {
  directionIn,
  isAboutGoingTo,
  setLabelPatterns,
} from "../../../asciimap/_web/minimap/travel/labels";

interface Cases {
  patterns: LabelPatterns[];
  directions: [label: string, direction: string | null][];
  places: [label: string, name: string, isAboutGoing: boolean][];
}

for (const cases of JSON.parse(readFileSync(process.argv[2] ?? "", "utf8")) as Cases[]) {
  setLabelPatterns(cases.patterns);
  for (const [label, direction] of cases.directions) {
    assert.equal(directionIn(label) ?? null, direction, label);
  }
  for (const [label, name, isAboutGoing] of cases.places) {
    assert.equal(isAboutGoingTo(label, name), isAboutGoing, label);
  }
}
