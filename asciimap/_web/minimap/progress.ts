/** How much the player has explored. Nothing here touches the page. */

import { foundEndings, foundRooms } from "./chart/chart";
import { isSecret, isSecretRoom } from "./gates";
import type { Journey } from "./journey";
import { type Step, stepsOut } from "./steps";
import { say } from "./words";
import { allAreas, type Area, areaAt, areaOf, isCorridor } from "./world";

/** What `asciimap.progress()` gives. No total counts a secret that has not been found. */
export interface Progress {
  /** How many rooms the player has been in, on all maps. A game on a grid may count cells. */
  explored: number;
  total: number;
  /** From 0 to 100, rounded down. */
  percent: number;
  /** The labels of the endings that the player has found, in any game. */
  endings: string[];
  totalEndings: number;
}

export function progressOf(journey: Journey): Progress {
  const { world } = journey;
  const visited = new Set([...journey.visited, ...foundRooms(journey)]);
  const isHidden = hiddenFrom({ ...journey, visited });
  const areas = countedAreas(journey).filter((area) => !isHidden(area));
  const explored = areas.filter((area) => visited.has(area)).length;

  const found = foundEndings(journey);
  const isSecretEnding = (passage: string): boolean =>
    world.whereabouts.get(passage)?.every((at) => isHidden(areaOf(world, at))) ?? false;
  const endings = [...world.endings.keys()].filter((e) => found.has(e) || !isSecretEnding(e));
  return {
    explored,
    total: areas.length,
    percent: Math.floor((100 * explored) / (areas.length || 1)),
    endings: [...found].map((passage) => world.endings.get(passage) ?? passage),
    totalEndings: endings.length,
  };
}

/** Such as "2 of 5 endings". It is empty if the story has none. */
export function sayEndings({ endings, totalEndings }: Progress): string {
  const counts = { found: String(endings.length), total: String(totalEndings) };
  return totalEndings > 0 ? say("endings", counts) : "";
}

/** A test for the secret rooms not yet found, and for all that only secrets lead to, on any map. */
function hiddenFrom({ world, moment, visited, passed }: Journey): (area: Area) => boolean {
  const isUnfound = (area: Area): boolean => isSecretRoom(area, moment) && !visited.has(area);
  const starts = world.maps.flatMap((map) => (map.start ? areaAt(map, map.start) : []));
  function reach(mayTake: (step: Step) => boolean): Set<Area> {
    const areas = new Set([...visited, ...(visited.size > 0 ? [] : starts)]);
    for (const area of areas) {
      for (const step of stepsOut(world, area).filter(mayTake)) areas.add(step.to);
    }
    return areas;
  }
  const all = reach(() => true);
  const open = reach(
    ({ way, to }) => !isUnfound(to) && !(way && isSecret(way, moment) && !passed.has(way)),
  );
  return (area) => isUnfound(area) || (all.has(area) && !open.has(area));
}

/** Those that a player can come to, so that the count can be completed. */
function countedAreas({ world, map, isGridGame }: Journey): Area[] {
  if (isGridGame) return allAreas(map);
  const areas = world.maps.flatMap((each) => [...each.roomAreas, ...each.cellAreas.values()]);
  return areas.filter((area) => area.whereabouts.length > 0 && !isCorridor(area));
}
