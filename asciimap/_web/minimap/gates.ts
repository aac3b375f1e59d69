/** Whether a way is there, locked or secret just now. */

import { type Facts, holds } from "./conditions";
import type { Way } from "./data";
import type { Journey } from "./journey";
import type { Area } from "./world";

export function isPresent(way: Way, facts: Facts): boolean {
  return holds(way.present ?? true, facts);
}

export function isSecret(way: Way, facts: Facts): boolean {
  return holds(way.secret ?? false, facts);
}

/** Whether a way that is secret under a condition has ceased to be. It then shows, wherever it leads. */
export function isFound(way: Way, facts: Facts): boolean {
  return way.secret !== undefined && !isSecret(way, facts);
}

export function isSecretRoom(area: Area, facts: Facts): boolean {
  return holds(area.room?.secret ?? false, facts);
}

export function isLockedByCondition(way: Way, facts: Facts): boolean {
  return holds(way.locked ?? false, facts);
}

/** A lock with no condition counts as open once the player has passed it. */
export function isLocked(way: Way | undefined, { moment, passed }: Journey): boolean {
  if (!way) return false;
  return isLockedByCondition(way, moment) || (way.keys !== undefined && !passed.has(way));
}
