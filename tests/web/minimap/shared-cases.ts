/** The cases of the rules that Python has too. `tests/model/test_shared_cases.py` runs them there. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

export function sharedCases(name: string): unknown {
  return JSON.parse(readFileSync(join(__dirname, "../../cases", name), "utf-8"));
}
