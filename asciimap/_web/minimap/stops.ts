/** Where the player has stood, and which ways they passed to get there. */

import type { Way } from "./data";
import { areasOffered, exitsBetween, waysTaken } from "./story-graph";
import type { Moment } from "./journey";
import type { Move } from "./notes";
import { locate, type Presence, presenceAt } from "./presence";
import { waysWalked } from "./routes";
import { type Visit, whereaboutsOf } from "./whereabouts";
import type { Area, World } from "./world";

export interface Stop extends Presence {
  /** The locked and secret ways between the last stop and this one. */
  passed: Way[];
}

/** A visit is no stop if it was cut short or locked out, and the player then went back. */
export function stopsAlong(world: World, moment: Moment): Stop[] {
  const { trail } = moment;
  const stops: Stop[] = [];
  let inDoubt: Stop[] = [];
  trail.forEach((visit, index) => {
    const settled = stops.at(-1)?.area;
    const from = inDoubt.at(-1)?.area ?? settled;
    const presence = presenceDuring(world, visit, from);
    if (!presence) return;
    const stop = {
      ...presence,
      passed: waysPassed(world, trail[index - 1], visit, from, presence),
    };
    if (stop.area === settled) {
      stops.push({ ...presence, passed: [] });
      inDoubt = [];
    } else if (settled && mayBeRefused(world, visit, trail[index + 1])) {
      inDoubt.push(stop);
    } else {
      stops.push(...inDoubt, stop);
      inDoubt = [];
    }
  });
  const isOutside = inDoubt.length === 0 || isOnTheWayBack(world, moment, stops.at(-1)?.area);
  return isOutside ? stops : [...stops, ...inDoubt];
}

/** The stops that were noted apart from the trail. They are in no order. */
export function trackOfMoves(world: World, moves: readonly Move[]): Stop[] {
  return moves.flatMap(([to, from]) => {
    const [end, start] = [locate(world, ...to), from && locate(world, ...from)];
    return end ? { ...end, passed: start ? waysWalked(world, start.area, end.area) : [] } : [];
  });
}

function presenceDuring(world: World, visit: Visit, from: Area | undefined): Presence | undefined {
  if (visit.notes?.wasAt) return locate(world, ...visit.notes.wasAt);
  const whereabouts = whereaboutsOf(world, visit, from);
  return whereabouts && presenceAt(world, whereabouts);
}

function waysPassed(
  world: World,
  before: Visit | undefined,
  { passage, notes = {} }: Visit,
  from: Area | undefined,
  { area: to }: Presence,
): Way[] {
  if (!before || !from || notes.wasJumpedTo || notes.wasAt) return [];
  const exits = exitsBetween(world, before.passage, passage);
  const taken = exits.filter(({ label = "" }) => label === notes.cameBy);
  return waysTaken(world, { source: before.passage, from, to }, taken.length > 0 ? taken : exits);
}

function mayBeRefused(world: World, visit: Visit, next: Visit | undefined): boolean {
  const { wasCutShort = false, wasLockedOut = false } = visit.notes ?? {};
  if (wasCutShort || wasLockedOut) return true;
  return !!next && !next.notes?.wasJumpedTo && onlyJumps(world, visit.passage, next.passage);
}

/** Whether only a jump leads from one passage to another, so that no note is needed to say so. */
function onlyJumps(world: World, source: string, target: string): boolean {
  const page = world.pages.get(source);
  if (!page || page.isOpenEnded) return false;
  const exits = page.exits.filter((exit) => exit.target === target || exit.kind === "back");
  return exits.length > 0 && exits.every(({ kind }) => kind === "jump");
}

/** A room may send the player to a passage on no map, to be refused or to begin a scene. */
function isOnTheWayBack(world: World, moment: Moment, outside: Area | undefined): boolean {
  const passage = moment.trail.at(-1)?.passage ?? "";
  if (world.whereabouts.has(passage)) return true;
  const offered = areasOffered(world, passage, moment);
  return offered.length > 0 && offered.every((areas) => areas.some((area) => area === outside));
}
