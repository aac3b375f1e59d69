/** The exits of an area as a player would count them. Nothing here touches the page. */

import { isApparentStep, isDrawn, type Knowledge } from "./fog";
import { isLocked } from "./gates";
import { isInWall, type Step, stepsOut } from "./steps";
import { type Area, isCorridor } from "./world";

export interface AreaExit {
  step: Step;
  /** The steps by which it ends: itself, or those out of the corridor that it leads into. */
  ends: Step[];
}

/** Each door is an exit, even beside another. An opening that is several cells wide is one. */
export function exitsOf(knowledge: Knowledge, area: Area): AreaExit[] {
  const steps = isWalked(knowledge, area)
    ? corridorEnds(knowledge, area)
    : apparentSteps(knowledge, area);
  const exits: AreaExit[] = [];
  for (const step of steps) {
    const corridor = isWalked(knowledge, step.to) ? corridorEnds(knowledge, step.to) : undefined;
    const exit = { step, ends: corridor?.filter(({ to }) => to !== area) ?? [step] };
    if (!exits.some((other) => isOneOpening(exit, other))) exits.push(exit);
  }
  return exits;
}

/** Whether the player knows what an area is. Another map may have fog even if this one has none. */
export function isKnown(knowledge: Knowledge, area: Area): boolean {
  return area.map === knowledge.map ? isDrawn(knowledge, area) : knowledge.seen.has(area);
}

function isOneOpening(one: AreaExit, other: AreaExit): boolean {
  const isOpening = ({ step: { way } }: AreaExit): boolean => !way || way.kind === "gap";
  const goal = ({ ends: [end] }: AreaExit): unknown => end?.to.room ?? end?.to.whereabouts[0];
  const isAlike = one.step.direction === other.step.direction && goal(one) === goal(other);
  return isAlike && isOpening(one) && isOpening(other);
}

/** Whether it is a known corridor that one move crosses. A game on a grid stops at every cell. */
function isWalked(knowledge: Knowledge, area: Area): boolean {
  const isBetweenRooms = area.map.roomAreas.length > 0 && !knowledge.isGridGame;
  return isBetweenRooms && isCorridor(area) && isKnown(knowledge, area);
}

function apparentSteps(knowledge: Knowledge, area: Area): Step[] {
  return stepsOut(knowledge.world, area).filter((step) => isApparentStep(knowledge, step));
}

/** Many rooms may open on one corridor, which is followed only once for all of them. */
const endsByCell = new WeakMap<Knowledge, Map<Area, Step[]>>();

/** The steps out of the corridor that a cell is in. It runs on through doors that are no obstacle. */
function corridorEnds(knowledge: Knowledge, start: Area): Step[] {
  const followed = endsByCell.get(knowledge) ?? new Map<Area, Step[]>();
  endsByCell.set(knowledge, followed);
  const earlier = followed.get(start);
  if (earlier) return earlier;

  const ends: Step[] = [];
  const cells = new Set([start]);
  for (const cell of cells) {
    followed.set(cell, ends);
    for (const step of apparentSteps(knowledge, cell)) {
      const { way, to } = step;
      const isFree = !way || (isInWall(way) && !way.oneWay && !isLocked(way, knowledge));
      if (isFree && isWalked(knowledge, to)) cells.add(to);
      else ends.push(step);
    }
  }
  return ends;
}
