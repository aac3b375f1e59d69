/** What a click or a key may do: the trips that the page offers. Nothing here touches the page. */

import type { Direction, Exit, TravelMode, Way } from "../data";
import { exitsAhead, exitsOfLinks, type Link } from "../story-graph";
import { isOpenStep, type Knowledge, shownName } from "../fog";
import { isLocked, isLockedByCondition } from "../gates";
import { findPlayer, locate } from "../presence";
import { explore } from "../routes";
import type { Step } from "../steps";
import { whereaboutsOf } from "../whereabouts";
import { type Area, areaName, areaOf } from "../world";
import { directionIn, isAboutGoingTo } from "./labels";
import { liesToward, type Neighbour, neighboursOf } from "./neighbours";

/** What the page offers just now. */
export interface Offer<L extends Link> {
  mode: TravelMode;
  links: readonly L[];
  /** The tags of the current passage. */
  tags: readonly string[];
}

export interface Trip<L extends Link> {
  /** With no link to activate, it is a jump. */
  link: L | null;
  /** It is null if the link does not tell. */
  passage: string | null;
  /** It is null for a link to a scene of this room, or to a passage on no map. */
  area: Area | null;
  /** What the link's label says. */
  direction: Direction | null;
  /** How the map leads there in one move. */
  routes: Neighbour[];
  /** Trips that do the same have the same. */
  outcome: string;
}

/** Why there is no trip. */
export type Obstacle = "is_locked" | "no_way" | "not_now" | "too_far" | "no_exits";

/** One trip is taken, several are the player's to choose from, and none has a reason. */
export interface TripChoice<L extends Link> {
  trips: Trip<L>[];
  obstacle: Obstacle;
}

export class Planner<L extends Link> {
  private readonly neighbours: Neighbour[];
  private readonly byLinks: Trip<L>[];

  constructor(
    private readonly knowledge: Knowledge,
    private readonly offer: Offer<L>,
  ) {
    this.neighbours = neighboursOf(knowledge);
    const exits = exitsOfLinks(knowledge.world, knowledge.moment, offer.links);
    const trips = [...exits].flatMap(([link, found]) =>
      found.length > 0 ? found.map((exit) => this.byExit(link, exit)) : this.byLabel(link),
    );
    const linked = new Set(trips.map((trip) => trip.area));
    this.byLinks = trips.map((trip) => (trip.area ? trip : this.extended(trip, linked)));
  }

  to(area: Area): TripChoice<L> {
    const routes = this.neighbours.filter((each) => each.area === area);
    const byLinks = this.byLinks.filter((trip) => trip.area === area);
    const trips = byLinks.length > 0 ? byLinks : this.jumpsTo(area);
    return this.plan(trips, routes, this.isHeld() ? "not_now" : "too_far");
  }

  /** A key for a side also serves the diagonals beside it, if nothing lies straight that way. */
  toward(direction: Direction): TripChoice<L> {
    const straight = this.exactlyToward(direction);
    if (straight.trips.length > 0 || straight.obstacle !== "no_way") return straight;
    const isBeside = (other: Direction | null): boolean => other?.includes(direction) ?? false;
    return this.along((route) => isBeside(route.direction));
  }

  exactlyToward(direction: Direction): TripChoice<L> {
    const labelled = this.byLinks.filter((trip) => trip.direction === direction);
    const plan = this.along(
      (route) => liesToward(route, direction),
      // Of two flights of stairs, the one whose link says "down" is not the way up.
      (trip) => !trip.direction || trip.routes.some((route) => route.direction === direction),
    );
    // With two doors on a side, a link that names the side does not hide the other door.
    const others = plan.trips.filter((trip) => labelled.every(({ area }) => area !== trip.area));
    return { ...plan, trips: distinct([...labelled, ...others]) };
  }

  by(way: Way): TripChoice<L> {
    return this.along((route) => route.ways.includes(way));
  }

  /** Every trip that takes one move, those that the map shows first. */
  all(): TripChoice<L> {
    return this.plan([...this.along(() => true).trips, ...this.byLinks], [], "no_exits");
  }

  /** Whether the map knows of no lock that would stop it. */
  isOpen({ routes }: Trip<L>): boolean {
    const isShut = (way: Way): boolean => isLockedByCondition(way, this.knowledge.moment);
    return routes.length === 0 || routes.some(({ ways }) => !ways.some(isShut));
  }

  private along(
    isMeant: (route: Neighbour) => boolean,
    suits: (trip: Trip<L>) => boolean = () => true,
  ): TripChoice<L> {
    const routes = this.neighbours.filter(isMeant);
    const unlinked = routes.filter(({ area }) => this.byLinks.every((trip) => trip.area !== area));
    const byLinks = this.byLinks.filter((trip) => trip.routes.some(isMeant) && suits(trip));
    const jumps = unlinked.flatMap(({ area }) => this.jumpsTo(area));
    return this.plan([...byLinks, ...jumps], routes, "no_way");
  }

  private plan(trips: Trip<L>[], routes: Neighbour[], otherwise: Obstacle): TripChoice<L> {
    const isBarred = ({ ways }: Neighbour): boolean =>
      ways.some((way) => isLocked(way, this.knowledge));
    const obstacle = routes.every(isBarred) ? "is_locked" : "not_now";
    return { trips: distinct(trips), obstacle: routes.length > 0 ? obstacle : otherwise };
  }

  private byExit(link: L, exit: Exit): Trip<L> {
    const { target = "", outcome = 0 } = exit;
    const isRead = exit.label !== undefined;
    const direction = (isRead ? exit.direction : directionIn(link.label)) ?? null;
    const area =
      this.areaNamedBy(exit) ?? this.areaEnteredBy(target) ?? this.onlyAreaToward(direction);
    const routes = this.routesTo(area, direction);
    const isUnsure = link.runsCode && (!isRead || this.hasUnreadCode());
    const effect = isUnsure ? `link ${this.offer.links.indexOf(link)}` : outcome;
    const by = routes.map((route) => this.neighbours.indexOf(route));
    const all = JSON.stringify([target, effect, exit.goesRound, by]);
    return { link, passage: target, area, direction, routes, outcome: all };
  }

  /** A link to "You cross the yard" serves for the room beyond, if no other link leads there. */
  private extended(trip: Trip<L>, linked: ReadonlySet<Area | null>): Trip<L> {
    const exits = exitsAhead(this.knowledge.world, trip.passage ?? "");
    const last = exits.find(({ target = "" }) => this.areaEnteredBy(target));
    const area = last ? this.areaEnteredBy(last.target ?? "") : null;
    // What goes round a lock, as an arrest does, is not what a click on that room asks for.
    const isMeant = ({ ways }: Neighbour): boolean =>
      !last?.goesRound || !ways.some((way) => isLocked(way, this.knowledge));
    const routes = this.routesTo(area, trip.direction).filter(isMeant);
    return routes.length > 0 && !linked.has(area) ? { ...trip, area, routes } : trip;
  }

  /** Where the variable of `player at` will say that the player is. */
  private areaNamedBy({ target = "", playerAt }: Exit): Area | undefined {
    const { world, map } = this.knowledge;
    return locate(world, world.pages.get(target)?.playerAt ?? playerAt, map.index)?.area;
  }

  private hasUnreadCode(): boolean {
    const { world, moment } = this.knowledge;
    const page = world.pages.get(moment.trail.at(-1)?.passage ?? "");
    return !page || page.isOpenEnded === true;
  }

  /** For code that the build has not read, or that moves the player with no new passage. */
  private byLabel(link: L): Trip<L>[] {
    const { world, currentArea, map } = this.knowledge;
    if (!this.hasUnreadCode() && world.players.length === 0) return [];
    const direction = directionIn(link.label) ?? null;
    const isNamed = (area: Area): boolean =>
      area !== currentArea && this.namesOf(area).some((name) => isAboutGoingTo(link.label, name));
    const candidates = [...this.neighbours.map((each) => each.area), ...map.roomAreas];
    const area = direction ? this.onlyAreaToward(direction) : (candidates.find(isNamed) ?? null);
    if (!area && !direction) return [];
    const outcome = `link ${this.offer.links.indexOf(link)}`;
    return [
      { link, passage: null, area, direction, routes: this.routesTo(area, direction), outcome },
    ];
  }

  private namesOf(area: Area): string[] {
    const passages = area.whereabouts.filter(({ kind }) => kind !== "scene");
    return [areaName(area), shownName(this.knowledge, area), ...passages.map((p) => p.passage)];
  }

  /** The player's own room is entered by a link back from a scene, and never by one into a scene. */
  private areaEnteredBy(passage: string): Area | null {
    const { world, moment, currentArea } = this.knowledge;
    const whereabouts = whereaboutsOf(world, { passage }, currentArea ?? undefined);
    const area = whereabouts ? areaOf(world, whereabouts) : null;
    const staysIn = whereabouts?.kind === "scene" || passage === moment.trail.at(-1)?.passage;
    return area === currentArea && staysIn ? null : area;
  }

  private onlyAreaToward(direction: Direction | null): Area | null {
    const routes = this.neighbours.filter((route) => direction && liesToward(route, direction));
    const [area = null, other] = new Set(routes.map((route) => route.area));
    return other ? null : area;
  }

  private routesTo(area: Area | null, direction: Direction | null): Neighbour[] {
    const routes = this.neighbours.filter((route) => route.area === area);
    const named = routes.filter((route) => direction && liesToward(route, direction));
    return named.length > 0 ? named : routes;
  }

  private jumpsTo(area: Area): Trip<L>[] {
    const passage = this.mayJumpTo(area) ? this.passageToJumpTo(area) : undefined;
    if (passage === undefined) return [];
    const routes = this.routesTo(area, null);
    return [{ link: null, passage, area, direction: null, routes, outcome: `jump ${passage}` }];
  }

  private mayJumpTo(area: Area): boolean {
    const { knowledge } = this;
    const { world, currentArea, visited, seen } = knowledge;
    if (this.offer.mode !== "visited" || this.isHeld()) return false;
    if (!currentArea || !visited.has(area)) return false;
    const mayTake = (step: Step): boolean => seen.has(step.to) && isOpenStep(knowledge, step);
    return explore(world, currentArea, { mayTake, mayCross: () => true }).has(area);
  }

  /** A scene holds the player, and so does a passage on no map, such as a dream or a menu. */
  private isHeld(): boolean {
    const { moment, currentArea } = this.knowledge;
    const passage = moment.trail.at(-1)?.passage;
    const isInRoom = currentArea?.whereabouts.some(
      (w) => w.passage === passage && w.kind !== "scene",
    );
    return !isInRoom || this.offer.tags.includes("no-travel");
  }

  /** The room's own, or else one that has been visited. It must not leave `player at` behind. */
  private passageToJumpTo(area: Area): string | undefined {
    const { world, moment } = this.knowledge;
    const own = area.whereabouts.filter(({ kind }) => kind === "room");
    const visited = area.whereabouts.filter(
      (w) => w.kind !== "scene" && moment.hasVisited(w.passage),
    );
    const movesPlayer = (passage: string): boolean =>
      !findPlayer(world, moment) || world.pages.get(passage)?.playerAt !== undefined;
    const passages = [...own, ...visited].map(({ passage }) => passage);
    return passages.find((passage) => this.areaEnteredBy(passage) === area && movesPlayer(passage));
  }
}

/** One link may be several exits, of which the story will choose one. */
function distinct<L extends Link>(trips: Trip<L>[]): Trip<L>[] {
  const isSame = (one: Trip<L>, other: Trip<L>): boolean =>
    one.outcome === other.outcome || (one.link !== null && one.link === other.link);
  return trips.filter((trip, index) => trips.findIndex((other) => isSame(trip, other)) === index);
}
