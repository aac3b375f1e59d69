/** `window.asciimap`, which an author's own scripts may call. See docs/minimap.md. */

import { attempt } from "./boundary";
import type { Facts } from "./conditions";
import type { Side } from "./data";
import { dockSettings } from "./dock";
import { NO_SETTINGS } from "./game";
import { isLockedByCondition, isPresent, isSecret, isSecretRoom } from "./gates";
import { readJourney } from "./journey";
import type { Playthrough } from "./playthrough";
import { type Progress, progressOf } from "./progress";
import { type Step, stepsFromCell } from "./steps";
import { mapNamed, type World } from "./world";

export interface Api {
  /** Which sides of a cell are open. A secret door counts only if `secrets` is set. */
  exits(
    mapName: string,
    x: number | string,
    y: number | string,
    options?: { secrets?: boolean },
  ): Record<Side, boolean>;
}

export interface ProgressApi {
  /** How much the player has explored, and which endings they have found. */
  progress(): Progress;
  /** Forgets what earlier games have found of a chart and of the endings. */
  forget(): void;
}

const NO_PROGRESS: Progress = {
  explored: 0,
  total: 0,
  percent: 0,
  endings: [],
  totalEndings: 0,
};

const UNREADABLE: Facts = { variable: cannotRead, hasVisited: cannotRead };

function cannotRead(): never {
  throw new Error("The story cannot be read.");
}

/**
 * It goes on answering after the minimap has stopped. What it cannot work out counts as open,
 * so that the player is never shut in.
 */
export function createApi(world: World, facts: Facts = UNREADABLE): Api {
  return {
    exits(mapName, x, y, { secrets = false } = {}) {
      const map = attempt(() => mapNamed(world, mapName) ?? null);
      // This mistake is the author's, who needs to see it.
      if (map === null) throw new Error(`asciimap: no map is named ${mapName}`);
      const isBarred = (step: Step): boolean =>
        isShut(step, facts) || (!secrets && isSecretStep(step, facts));
      const steps = map && attempt(() => stepsFromCell(map, { x: Number(x), y: Number(y) }));
      const open = steps?.filter((step) => !attempt(() => isBarred(step)));
      const isOpen = (side: Side): boolean => open?.some((step) => step.direction === side) ?? true;
      return {
        north: isOpen("north"),
        east: isOpen("east"),
        south: isOpen("south"),
        west: isOpen("west"),
      };
    },
  };
}

/** A story that the map cannot follow has no progress, so that its own scripts go on working. */
export function createProgressApi(world: World, story: Playthrough | undefined): ProgressApi {
  function progress(story: Playthrough): Progress | null {
    const settings = dockSettings({ world, story }, NO_SETTINGS);
    const name = settings.name ?? world.maps[0]?.name ?? null;
    const journey = readJourney(world, story.now(), { ...settings, name });
    return journey && progressOf(journey);
  }
  return {
    progress: () => (story && attempt(() => progress(story))) ?? NO_PROGRESS,
    forget: () => attempt(() => story?.finds.forget()),
  };
}

/** A lock with no condition does not count, since only the story knows who has the key. */
function isShut({ way }: Step, facts: Facts): boolean {
  return way !== undefined && (!isPresent(way, facts) || isLockedByCondition(way, facts));
}

function isSecretStep({ way, from, to }: Step, facts: Facts): boolean {
  return (way !== undefined && isSecret(way, facts)) || (to !== from && isSecretRoom(to, facts));
}
