/** Finds out which story format is running. To add a format, add its adapter here. */

import type { Adapter } from "./adapter";
import { connectToChapbook } from "./chapbook";
import { connectToExplorer } from "./explorer";
import { connectToHarlowe } from "./harlowe";
import { connectToSnowman2 } from "./snowman2";
import { connectToSnowman3 } from "./snowman3";
import { connectToSugarCube } from "./sugarcube";

/** Each function gives null unless its format is running. */
export function connectToStory(): Adapter {
  const adapter =
    connectToSugarCube() ??
    connectToHarlowe() ??
    connectToChapbook() ??
    connectToSnowman2() ??
    connectToSnowman3() ??
    connectToExplorer();
  if (!adapter) throw new Error("It does not know this story format, or this version of it.");
  return adapter;
}
