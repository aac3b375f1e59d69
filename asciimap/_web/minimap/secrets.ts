/** What only secrets lead to is secret. */

import { isFound, isSecret, isSecretRoom } from "./gates";
import type { Journey } from "./journey";
import { explore } from "./routes";
import type { Step } from "./steps";
import { type Area, areaAt, endsOf, type GameMap } from "./world";

/** The areas of a map that the player could reach, but only through a secret not yet found. */
export function areasBehindSecrets(journey: Journey, map: GameMap): Set<Area> {
  const { world, moment, passed, visited } = journey;
  const isHiddenRoom = (area: Area): boolean => isSecretRoom(area, moment) && !visited.has(area);
  const ways = world.ways.filter(({ ends }) => ends.some((end) => end.map === map.index));
  const hiddenWays = new Set(ways.filter((way) => isSecret(way, moment) && !passed.has(way)));
  if (hiddenWays.size === 0 && !map.roomAreas.some(isHiddenRoom)) return new Set();

  function reach(starts: Area[], mayTake: (step: Step) => boolean): Set<Area> {
    const search = {
      mayTake: (step: Step) => step.to.map === map && mayTake(step),
      mayCross: () => true,
    };
    const reached = new Set<Area>();
    for (const start of starts.filter((area) => area.map === map)) {
      if (reached.has(start)) continue;
      for (const area of [start, ...explore(world, start, search).keys()]) reached.add(area);
    }
    return reached;
  }

  const stairs = ways.filter(({ ends }) => ends.some((end) => end.map !== map.index));
  const landings = (isHidden: boolean): Area[] =>
    stairs.filter((way) => hiddenWays.has(way) === isHidden).flatMap((way) => endsOf(world, way));
  const known = [...visited, ...(map.start ? [areaAt(map, map.start)] : [])];
  const entrances = [...known, ...landings(false).filter((area) => !isHiddenRoom(area))];
  // A plan of a floor that only secret stairs lead to still shows that floor.
  const starts = entrances.some((area) => area.map === map) ? entrances : landings(true);
  const open = reach(starts, ({ way, to }) => {
    return !(way && hiddenWays.has(way)) && (!isHiddenRoom(to) || (!!way && isFound(way, moment)));
  });
  const all = reach([...starts, ...landings(true)], () => true);
  return new Set([...all].filter((area) => !open.has(area)));
}
