/** What the player knows of the maps, given where they have been. Nothing here touches the page. */

import { allFinds, arrowsTaken, foundRooms, isArrow } from "./chart/chart";
import { holds } from "./conditions";
import type { Thing, Way } from "./data";
import { isFound, isLocked, isPresent, isSecret, isSecretRoom } from "./gates";
import type { Journey } from "./journey";
import { areasBehindSecrets } from "./secrets";
import { isInWall, type Step, stepsOut } from "./steps";
import { allAreas, type Area, areaAt, areaName, endsOf, isCorridor } from "./world";

interface Discoveries extends Journey {
  /** The areas that a `reveal` entry shows, whether or not they have been visited. */
  revealed: ReadonlySet<Area>;
  /** Whether that is every corridor of this map. If so, `revealed` does not list them. */
  isMapRevealed: boolean;
}

export interface Knowledge extends Discoveries {
  /** The areas visited, and the corridors in sight of them. */
  seen: ReadonlySet<Area>;
  /** The areas one step beyond those, which are drawn as grey shapes. */
  hinted: ReadonlySet<Area>;
  /** The items that open the locks that the player has passed. */
  usedKeys: ReadonlySet<string>;
  /** The arrows of charts that the player has followed, in this game or an earlier one. */
  tried: ReadonlySet<Way>;
}

export function liftFog(journey: Journey): Knowledge {
  const discoveries = { ...journey, ...applyReveals(journey) };
  // A grid game says for itself which cells are seen.
  const corridors = journey.isGridGame ? [] : corridorsInSight(discoveries);
  const seen = new Set([...journey.visited, ...corridors]);
  const usedKeys = new Set([...journey.passed].flatMap((way) => way.keys ?? []));
  const tried = arrowsTaken(journey.world, allFinds(journey));
  const knowledge = { ...discoveries, seen, usedKeys, tried, hinted: new Set<Area>() };
  return { ...knowledge, hinted: areasBeyond(knowledge) };
}

/** Whether the player can see what is in an area. A secret room needs a visit even with no fog. */
export function isInPlainSight(knowledge: Knowledge, area: Area): boolean {
  return knowledge.seen.has(area) || (!knowledge.hasFog && !isUndiscovered(knowledge, area));
}

/** Whether the player knows of an area from a `reveal` entry alone. */
export function isKnownUnseen(knowledge: Knowledge, area: Area): boolean {
  if (knowledge.seen.has(area)) return false;
  if (knowledge.revealed.has(area)) return true;
  return !area.room && knowledge.isMapRevealed && area.map === knowledge.map;
}

/** Whether an area is drawn with its walls and its name. */
export function isDrawn(knowledge: Knowledge, area: Area): boolean {
  return isInPlainSight(knowledge, area) || isKnownUnseen(knowledge, area);
}

/** Whether an area is on the picture at all, if only as a grey shape. */
export function isShown(knowledge: Knowledge, area: Area): boolean {
  return knowledge.hinted.has(area) || isDrawn(knowledge, area);
}

/** Whether a way is there and is no secret from the player. If not, a door is a wall. */
export function isApparent(discoveries: Discoveries, way: Way): boolean {
  const { world, moment, passed } = discoveries;
  if (!isPresent(way, moment) || (isSecret(way, moment) && !passed.has(way))) return false;
  return (
    isFound(way, moment) || !endsOf(world, way).some((end) => isUndiscovered(discoveries, end))
  );
}

/** Whether a way is a choice on a chart, of which the player knows only that it is there. */
export function isUntried({ world, hasFog, isMapRevealed, tried }: Knowledge, way: Way): boolean {
  return hasFog && !isMapRevealed && isArrow(world, way) && !tried.has(way);
}

/** Whether a player who stands before a step can tell that it is there. */
export function isApparentStep(discoveries: Discoveries, { way, to }: Step): boolean {
  return way ? isApparent(discoveries, way) : !isUndiscovered(discoveries, to);
}

export function isOpenStep(discoveries: Discoveries, step: Step): boolean {
  return isApparentStep(discoveries, step) && !isLocked(step.way, discoveries);
}

/** A `reveal` entry shows a room's marks, but its items have to be found. */
export function isThingShown(knowledge: Knowledge, thing: Thing): boolean {
  const area = areaAt(knowledge.map, thing);
  if (!holds(thing.shown, knowledge.moment)) return false;
  if (thing.kind === "mark") return isDrawn(knowledge, area);
  return isInPlainSight(knowledge, area) && !knowledge.usedKeys.has(thing.label);
}

/** What the player calls an area. */
export function shownName({ moment }: Journey, area: Area): string {
  return area.room?.names.findLast(({ when }) => holds(when, moment))?.text ?? areaName(area);
}

function isUndiscovered({ moment, visited, revealed }: Discoveries, area: Area): boolean {
  return isSecretRoom(area, moment) && !visited.has(area) && !revealed.has(area);
}

function applyReveals(journey: Journey): Omit<Discoveries, keyof Journey> {
  const revealed = new Set(foundRooms(journey));
  let isMapRevealed = false;
  for (const map of journey.world.maps) {
    const reveals = map.reveals.filter(({ when }) => holds(when, journey.moment));
    const named = reveals.flatMap(({ rooms }) => rooms.flatMap((n) => map.roomAreas[n - 1] ?? []));
    for (const area of named) revealed.add(area);
    if (reveals.every(({ rooms }) => rooms.length > 0)) continue;

    const secret = areasBehindSecrets(journey, map);
    const hasSecretCorridor = [...secret].some((area) => !area.room);
    if (map === journey.map) isMapRevealed = !hasSecretCorridor;
    for (const area of hasSecretCorridor ? allAreas(map) : map.roomAreas) {
      if (!secret.has(area) && !isSecretRoom(area, journey.moment)) revealed.add(area);
    }
  }
  return { revealed, isMapRevealed };
}

/** The corridor cells that can be seen from the visited corridors and rooms that have walls. */
function corridorsInSight(discoveries: Discoveries): Set<Area> {
  const corridors = new Set<Area>();
  const viewpoints = [...discoveries.visited].filter((a) => a.room?.hasWalls ?? isCorridor(a));
  // Each cell that is found joins the list, so the loop follows a corridor to its end.
  for (const viewpoint of viewpoints) {
    for (const step of stepsOut(discoveries.world, viewpoint)) {
      if (!isCorridor(step.to) || corridors.has(step.to)) continue;
      if ((!step.way || isInWall(step.way)) && isOpenStep(discoveries, step)) {
        corridors.add(step.to);
        viewpoints.push(step.to);
      }
    }
  }
  return corridors;
}

function areasBeyond(knowledge: Knowledge): Set<Area> {
  const onThisMap = [...knowledge.seen].filter((area) => area.map === knowledge.map);
  const steps = onThisMap
    .flatMap((area) => stepsOut(knowledge.world, area))
    .filter((step) => step.way?.kind !== "stairs" && step.to.map === knowledge.map)
    .filter(({ way }) => !way || !isArrow(knowledge.world, way))
    .filter((step) => !isDrawn(knowledge, step.to) && isApparentStep(knowledge, step));
  return new Set(steps.map((step) => step.to));
}
