/** What every `<ascii-map>` on the page shares. */

import type { Options } from "./data";
import { type Knowledge, liftFog } from "./fog";
import { readJourney, type Settings } from "./journey";
import type { Playthrough } from "./playthrough";
import type { Recorder } from "./recorder";
import type { World } from "./world";

export interface Game {
  world: World;
  story: Playthrough;
  recorder: Recorder;
  options: Options;
}

export const NO_SETTINGS: Settings = { name: null, at: null, seen: null, fog: null };

/** What the player knows just now, or null if no map has the name that the settings ask for. */
export function currentKnowledge({ world, story }: Game, settings: Settings): Knowledge | null {
  const journey = readJourney(world, story.now(), settings);
  return journey && liftFog(journey);
}
