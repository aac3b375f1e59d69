/** `window.asciimap`, which an author's own scripts may call. See docs/minimap.md. */

import { attempt } from "./boundary";
import type { Facts } from "./conditions";
import type { Side } from "./data";
import { isLockedByCondition, isPresent, isSecret, isSecretRoom } from "./gates";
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

/** A lock with no condition does not count, since only the story knows who has the key. */
function isShut({ way }: Step, facts: Facts): boolean {
  return way !== undefined && (!isPresent(way, facts) || isLockedByCondition(way, facts));
}

function isSecretStep({ way, from, to }: Step, facts: Facts): boolean {
  return (way !== undefined && isSecret(way, facts)) || (to !== from && isSecretRoom(to, facts));
}
