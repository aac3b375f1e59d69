/** Carries out what the player asks of one map. `trips.ts` decides where each request leads. */

import { contained } from "../boundary";
import type { Direction, TravelDetail, TravelMode, Way } from "../data";
import { isDrawn, isOpenStep, isShown, type Knowledge, shownName } from "../fog";
import type { PageLink } from "../formats/adapter";
import { currentKnowledge, type Game } from "../game";
import type { Settings } from "../journey";
import { stepsFromCell } from "../steps";
import type { Area } from "../world";
import { say, sayDirection } from "../words";
import type { Heading } from "./keys";
import type { Choice, Prompt } from "./prompt";
import { type TripChoice, Planner, type Trip } from "./trips";

/** A map on the page, or the page itself if it shows none. */
export interface Origin {
  dispatchEvent(event: Event): boolean;
  settings(): Settings;
  /** It is null if travel is off. */
  travelMode(): TravelMode | null;
  /** Called when the player has travelled to a place that they chose on this map. */
  onArrival(): void;
}

/** What the player has pointed at. Stairs and paths may lead to what is not on the picture. */
export interface Aim {
  area: Area | undefined;
  way?: Way | undefined;
}

/** In milliseconds: how often to look whether a passage has faded in. */
const FADE_POLL = 30;

const SIDES = ["north", "east", "south", "west"];

export class Traveller {
  private waiting: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly origin: Origin,
    private readonly prompt?: Prompt,
  ) {}

  /** Returns whether there was anywhere to go. */
  head(heading: Heading): boolean {
    if (this.waitsForFade(() => this.head(heading))) return true;
    const situation = this.situation();
    if (!situation) return false;
    const { knowledge, planner } = situation;
    if (knowledge.isGridGame) {
      const isSide = SIDES.includes(heading ?? "");
      if (isSide) this.announce({ direction: heading, room: null, passage: null });
      return isSide;
    }
    const plan = heading ? planner.toward(heading) : planFromHere(knowledge, planner);
    this.follow(knowledge, plan, { heading, mustAsk: !heading && !leadsBack(knowledge, plan) });
    return plan.trips.length > 0;
  }

  goTo(aim: Aim): void {
    if (this.waitsForFade(() => this.goTo(aim))) return;
    const situation = this.situation();
    const plan = situation && planFor(situation.knowledge, situation.planner, aim);
    if (plan) this.follow(situation.knowledge, plan, { isChosen: true });
    else if (situation && aim.area === situation.knowledge.currentArea) this.head(null);
  }

  canGoTo(aim: Aim): boolean {
    const situation = this.situation();
    const plan = situation && planFor(situation.knowledge, situation.planner, aim);
    return Boolean(plan?.trips.length);
  }

  /** For the pad. In a grid game the walls decide. */
  openHeadings(): (heading: Heading) => boolean {
    const situation = this.situation();
    if (!situation) return () => false;
    const { knowledge, planner } = situation;
    if (knowledge.isGridGame) {
      const steps = knowledge.here ? stepsFromCell(knowledge.map, knowledge.here) : [];
      return (heading) => steps.some((s) => s.direction === heading && isOpenStep(knowledge, s));
    }
    return (heading) => {
      const { trips } = heading ? planner.exactlyToward(heading) : planner.all();
      return trips.some((trip) => !heading || planner.isOpen(trip));
    };
  }

  private situation(): { knowledge: Knowledge; planner: Planner<PageLink> } | null {
    const { story } = this.game;
    const mode = this.origin.travelMode();
    const knowledge =
      mode && !story.isBusy() && currentKnowledge(this.game, this.origin.settings());
    if (!knowledge) return null;
    const offer = { mode, links: story.links(), tags: story.tags() };
    return { knowledge, planner: new Planner(knowledge, offer) };
  }

  /** Of several requests during one fade, the last counts. */
  private waitsForFade(retry: () => unknown): boolean {
    window.clearTimeout(this.waiting);
    if (!this.game.story.isFading()) return false;
    this.waiting = window.setTimeout(contained(retry), FADE_POLL);
    return true;
  }

  private follow(
    knowledge: Knowledge,
    { trips, obstacle }: TripChoice<PageLink>,
    request: { heading?: Heading; mustAsk?: boolean; isChosen?: boolean },
  ): void {
    const take = (trip: Trip<PageLink>): void => {
      if (this.take(trip, request.heading ?? null) && request.isChosen) this.origin.onArrival();
    };
    const [first, second] = trips;
    if (!first) this.prompt?.tell(say(obstacle));
    else if (!second && !request.mustAsk) take(first);
    else this.prompt?.ask(trips.map((trip) => choiceOf(knowledge, trip, () => take(trip))));
  }

  /** Returns false if the story cancelled it, or has taken the link away while the player chose. */
  private take({ link, passage, area, routes }: Trip<PageLink>, heading: Heading): boolean {
    this.prompt?.clear();
    if (link && !link.element.isConnected) {
      this.prompt?.tell(say("not_now"));
      return false;
    }
    const direction = onlyDirection(routes) ?? heading;
    if (!this.announce({ direction, room: area?.room?.name ?? null, passage })) return false;
    if (link) link.element.click();
    else if (passage !== null) this.game.recorder.jumpTo(passage);
    return true;
  }

  /** Returns false if a listener cancelled the event. */
  private announce(detail: TravelDetail): boolean {
    const options = { detail, bubbles: true, cancelable: true };
    return this.origin.dispatchEvent(new CustomEvent("asciimap-travel", options));
  }
}

/** It is null where there is nothing to be said: off the known map, and in the player's own room. */
function planFor(
  knowledge: Knowledge,
  planner: Planner<PageLink>,
  { area, way }: Aim,
): TripChoice<PageLink> | null {
  if (knowledge.isGridGame) return null;
  const byWay = way && planner.by(way);
  if (byWay?.trips.length) return byWay;
  const plan = area && isShown(knowledge, area) ? planner.to(area) : null;
  if (plan?.trips.length || area !== knowledge.currentArea) return plan;
  return byWay ?? null;
}

/** Every way out. From a scene, the way back to its room comes first. */
function planFromHere(knowledge: Knowledge, planner: Planner<PageLink>): TripChoice<PageLink> {
  const plan = planner.all();
  const isBack = ({ area }: Trip<PageLink>): number => Number(area === knowledge.currentArea);
  return { ...plan, trips: plan.trips.sort((one, other) => isBack(other) - isBack(one)) };
}

function leadsBack({ currentArea }: Knowledge, { trips }: TripChoice<PageLink>): boolean {
  return trips.every(({ area }) => area === currentArea);
}

function onlyDirection(routes: { direction: Direction | null }[]): Direction | null {
  const directions = new Set(routes.map((route) => route.direction));
  return directions.size === 1 ? ([...directions][0] ?? null) : null;
}

function choiceOf(
  knowledge: Knowledge,
  { link, area, routes }: Trip<PageLink>,
  take: () => void,
): Choice {
  const isKnown =
    area?.room &&
    (area.map === knowledge.map ? isDrawn(knowledge, area) : knowledge.seen.has(area));
  const direction = onlyDirection(routes);
  const place = isKnown ? shownName(knowledge, area) : direction ? sayDirection(direction) : "";
  const label = link?.label ?? "";
  const isSaid = label.toLowerCase().includes(place.toLowerCase());
  return label
    ? { label, remark: isSaid ? "" : place, take }
    : { label: place || "…", remark: "", take };
}
