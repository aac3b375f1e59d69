/** Searches of the areas, and the ways that a player must have used to get from one to the next. */

import type { Direction, Way } from "./data";
import { type Step, stepsOut } from "./steps";
import { type Area, isCorridor, type World } from "./world";

export interface Search {
  mayTake(step: Step): boolean;
  /** Whether the search goes on from an area that it has reached. */
  mayCross(area: Area): boolean;
}

/** Each area that can be reached from `start`, nearest first, with the step that reaches it. */
export function explore(world: World, start: Area, search: Search): Map<Area, Step> {
  const reached = new Map<Area, Step>();
  const queue = [start];
  for (const area of queue) {
    for (const step of stepsOut(world, area)) {
      if (step.to === start || reached.has(step.to) || !search.mayTake(step)) continue;
      reached.set(step.to, step);
      if (search.mayCross(step.to)) queue.push(step.to);
    }
  }
  return reached;
}

/** As `explore`, as far as one link of a story would lead: along corridors, to the next passage. */
export function exploreOneMove(
  world: World,
  start: Area,
  mayTake: Search["mayTake"] = () => true,
): Map<Area, Step> {
  const isAlsoAtStart = ({ passage }: { passage: string }): boolean =>
    start.whereabouts.some((place) => place.passage === passage);
  const mayCross = (area: Area): boolean =>
    isCorridor(area) && area.whereabouts.every(isAlsoAtStart);
  return explore(world, start, { mayTake, mayCross });
}

const routesByMove = new WeakMap<Area, Map<Area, Map<Direction | undefined, Way[]>>>();

/**
 * The locked and secret ways that a walk from one area to the next cannot avoid.
 * `direction` is the one in which it set out. It is ignored if no such route leads there.
 */
export function waysWalked(world: World, from: Area, to: Area, direction?: Direction): Way[] {
  const byGoal = routesByMove.get(from) ?? new Map<Area, Map<Direction | undefined, Way[]>>();
  const known = byGoal.get(to) ?? new Map<Direction | undefined, Way[]>();
  const ways = known.get(direction) ?? findWaysWalked(world, from, to, direction);
  routesByMove.set(from, byGoal.set(to, known.set(direction, ways)));
  return ways;
}

/** Whether passing a way changes how it is drawn. */
export function isSecretOrHasKey(way: Way | undefined): way is Way {
  return Boolean(way?.secret) || way?.keys !== undefined;
}

function findWaysWalked(world: World, from: Area, to: Area, direction?: Direction): Way[] {
  const setsOut = (step: Step): boolean =>
    !direction || step.from !== from || step.direction === direction;
  // The player is taken to have used a secret only if there is no other route.
  for (const isAllowed of [(step: Step) => setsOut(step) && !step.way?.secret, setsOut]) {
    const reached = exploreOneMove(world, from, isAllowed);
    if (!reached.has(to)) continue;
    const isAvoidable = (way: Way): boolean =>
      exploreOneMove(world, from, (step) => step.way !== way && isAllowed(step)).has(to);
    const onRoute = routeTo(to, reached).flatMap((step) => step.way ?? []);
    return onRoute.filter(
      (way) => (way.locked !== undefined || isSecretOrHasKey(way)) && !isAvoidable(way),
    );
  }
  return direction ? findWaysWalked(world, from, to) : [];
}

/** The steps by which a search reached an area, from the last to the first. */
export function routeTo(area: Area, reached: ReadonlyMap<Area, Step>): Step[] {
  const steps = [];
  for (let step = reached.get(area); step; step = reached.get(step.from)) steps.push(step);
  return steps;
}
