/** Where on the maps a passage takes place. If it has several places, the last move decides. */

import type { Cell, Whereabouts } from "./data";
import type { VisitNotes } from "./notes";
import { exploreOneMove } from "./routes";
import { type Area, areaOf, isSameCell, type World } from "./world";

/** One entry of the story's history. */
export interface Visit {
  passage: string;
  /** The cell that Explorer highlighted, or null if it showed none. Other formats leave it out. */
  highlight?: (Cell & { mapName: string }) | null;
  /** The story showed it without adding it to its history, so it will leave the trail. */
  isUnrecorded?: boolean;
  /** What the minimap noted at the time. */
  notes?: VisitNotes;
}

/** `previous` is the area that the player came from. */
export function whereaboutsOf(
  world: World,
  visit: Visit,
  previous: Area | undefined,
): Whereabouts | undefined {
  const places = possiblePlaces(world, visit);
  if (places.length <= 1) return places[0];
  if (!previous) return places.find((place) => isAtStart(world, place)) ?? places[0];

  const placeIn = (area: Area): Whereabouts | undefined =>
    places.find((place) => areaOf(world, place) === area);
  const place =
    placeIn(previous) ??
    nearbyAreas(world, previous).map(placeIn).find(Boolean) ??
    places.find(({ map }) => map === previous.map.index);
  return place ?? places[0];
}

function possiblePlaces(world: World, { passage, highlight }: Visit): Whereabouts[] {
  const places = world.whereabouts.get(passage) ?? [];
  if (highlight === undefined) return places;

  const highlights = places.filter((place) => place.kind === "highlight");
  const others = places.filter((place) => place.kind !== "highlight");
  const shown = highlights.filter(
    (place) =>
      highlight !== null &&
      world.maps[place.map]?.name === highlight.mapName &&
      isSameCell(place, highlight),
  );
  // A room's passage that never highlights its own room is showing some other place.
  const highlightsPlayer = others.every((other) =>
    highlights.some((place) => areaOf(world, place) === areaOf(world, other)),
  );
  return shown.length > 0 && highlightsPlayer ? shown : others;
}

function isAtStart(world: World, place: Whereabouts): boolean {
  const area = areaOf(world, place);
  const { start } = area.map;
  return start !== null && areaOf(world, { ...start, map: place.map }) === area;
}

const nearbyByArea = new WeakMap<Area, Area[]>();

/** The areas with passages that are one move away, nearest first, and secret routes last. */
function nearbyAreas(world: World, start: Area): Area[] {
  let nearby = nearbyByArea.get(start);
  if (!nearby) {
    const openly = exploreOneMove(world, start, (step) => !step.way?.secret).keys();
    const anyhow = exploreOneMove(world, start).keys();
    nearby = [...new Set([...openly, ...anyhow])].filter((area) => area.whereabouts.length > 0);
    nearbyByArea.set(start, nearby);
  }
  return nearby;
}
