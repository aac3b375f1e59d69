/** What the player knows of a chart. Nothing here touches the page. */

import type { Way } from "../data";
import type { Journey } from "../journey";
import { type Area, areaOf, endsOf, type World } from "../world";
import { type Find, findsAlong } from "./finds";

export function isArrow(world: World, way: Way): boolean {
  return way.kind === "path" && world.maps[way.ends[0].map]?.style === "chart";
}

/** Those of this game, and those of every game before it. */
export function allFinds({ world, moment }: Journey): Find[] {
  return [...(moment.earlierFinds ?? []), ...findsAlong(world, moment.trail)];
}

/** The rooms of charts that the player has come to in any game. */
export function foundRooms(journey: Journey): Area[] {
  const areas = allFinds(journey).flatMap(([, passage]) => areasOf(journey.world, passage));
  return areas.filter(({ map }) => map.style === "chart");
}

/** The passages of the endings that the player has come to in any game. */
export function foundEndings(journey: Journey): Set<string> {
  const passages = allFinds(journey).map(([, passage]) => passage);
  return new Set(passages.filter((passage) => journey.world.endings.has(passage)));
}

/** A link back from an ending, such as "Play again", takes the route back with it. */
export function currentRoute({ world, moment }: Journey): Set<Way> {
  const route: Find[] = [];
  for (const [from, to] of findsAlong(world, moment.trail)) {
    const retry = world.endings.has(from) ? route.findIndex((find) => find[1] === to) : -1;
    if (retry < 0) route.push([from, to]);
    else route.length = retry + 1;
  }
  return arrowsTaken(world, route);
}

export function arrowsTaken(world: World, finds: Find[]): Set<Way> {
  const ways = finds.flatMap(([from, to]) => {
    const goals = areasOf(world, to);
    return areasOf(world, from).flatMap((start) =>
      start.ways.filter((way) => {
        const [near, far] = endsOf(world, way);
        return near === start ? goals.includes(far) : !way.oneWay && goals.includes(near);
      }),
    );
  });
  return new Set(ways);
}

function areasOf(world: World, passage: string): Area[] {
  return (world.whereabouts.get(passage) ?? []).map((position) => areaOf(world, position));
}
