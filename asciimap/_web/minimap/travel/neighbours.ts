/** The places that are one move from the player, and in which direction each lies. */

import type { Direction, Way } from "../data";
import { isApparentStep, type Knowledge } from "../fog";
import { exploreOneMove, routeTo } from "../routes";
import { type Step, stepsOut } from "../steps";
import { type Area, isCorridor } from "../world";

export interface Neighbour {
  area: Area;
  direction: Direction | null;
  /** The doors, stairs and paths on the route. */
  ways: Way[];
}

/** Only routes that the player can tell are there. An area is listed once for each way to set out. */
export function neighboursOf(knowledge: Knowledge): Neighbour[] {
  const { world, currentArea } = knowledge;
  if (!currentArea) return [];
  const isApparent = (step: Step): boolean => isApparentStep(knowledge, step);
  const waysTo = (area: Area, reached: Map<Area, Step>): Way[] =>
    routeTo(area, reached).flatMap((step) => step.way ?? []);

  // From a corridor, the direction is that of the door out of it, wherever the dot is drawn.
  if (isCorridor(currentArea)) {
    const reached = exploreOneMove(world, currentArea, isApparent);
    return [...reached.values()]
      .filter((step) => !isCorridor(step.to))
      .map(({ to, direction }) => ({ area: to, direction, ways: waysTo(to, reached) }));
  }
  return stepsOut(world, currentArea).flatMap((first) => {
    const mayTake = (step: Step): boolean =>
      (step === first || step.from !== currentArea) && isApparent(step);
    const reached = exploreOneMove(world, currentArea, mayTake);
    return [...reached.keys()]
      .filter((area) => area.room ?? area.whereabouts.length > 0)
      .map((area) => ({ area, direction: first.direction, ways: waysTo(area, reached) }));
  });
}

/** Stairs that do not say which way they lead answer to both "up" and "down". */
export function liesToward({ direction, ways }: Neighbour, wanted: Direction): boolean {
  if (direction === wanted) return true;
  const isVertical = wanted === "up" || wanted === "down";
  return isVertical && !direction && ways.some((way) => way.kind === "stairs");
}
