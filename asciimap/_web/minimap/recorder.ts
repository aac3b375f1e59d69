/** Watches the player move, and notes what could not be told from the story's history later. */

import { contained } from "./boundary";
import { findsAlong } from "./chart/finds";
import { holds } from "./conditions";
import type { Exit, Way } from "./data";
import { areasOffered, exitsBetween, exitsOfLinks, waysTaken } from "./story-graph";
import { NO_SETTINGS } from "./game";
import { isLockedByCondition } from "./gates";
import { type Journey, type Moment, readJourney } from "./journey";
import { OffTrailRecorder } from "./off-trail";
import type { Playthrough } from "./playthrough";
import { whereaboutsOf } from "./whereabouts";
import { type Area, areaOf, type World } from "./world";

export class Recorder {
  private readonly offTrail: OffTrailRecorder;

  constructor(
    private readonly world: World,
    private readonly story: Playthrough,
  ) {
    this.offTrail = new OffTrailRecorder(world, story);
    // Formats that use jQuery turn these keys into a click that only jQuery hears.
    const onKey = (event: KeyboardEvent): unknown =>
      ["Enter", " "].includes(event.key) && this.beforeLink(event);
    window.addEventListener("keydown", contained(onKey), { capture: true });
    window.addEventListener("click", contained(this.beforeLink.bind(this)), { capture: true });
  }

  jumpTo(passage: string): void {
    const notes = { wasJumpedTo: true, wasLockedOut: undefined };
    this.story.notes.set(this.story.trail(), passage, notes);
    this.story.jumpTo(passage);
  }

  /** Call it whenever the passage or a variable may have changed, before painting. */
  review(): void {
    const moment = this.story.now();
    if (moment.trail.at(-1)?.notes?.wasLockedOut) this.reviewLock(moment);
    this.offTrail.review(moment);
    this.story.finds.add(findsAlong(this.world, moment.trail));
  }

  private beforeLink(event: Event): void {
    const { world, story } = this;
    const links = story.links();
    const link = links.find(({ element }) => event.composedPath().includes(element));
    if (!link) return;
    const moment = story.now();
    const journey = readJourney(world, moment, NO_SETTINGS);
    const source = moment.trail.at(-1)?.passage ?? "";
    const exits = exitsOfLinks(world, moment, links).get(link) ?? [];
    for (const target of new Set(exits.flatMap((exit) => exit.target ?? []))) {
      const taken = exits.filter((exit) => exit.target === target);
      const ways = this.waysTo(journey, source, target, taken);
      const anyhow = this.waysTo(journey, source, target, exitsBetween(world, source, target));
      story.notes.set(moment.trail, target, {
        cameBy: ways.length > anyhow.length ? taken[0]?.label : undefined,
        wasLockedOut: (journey && this.isShut(journey, ways, target)) || undefined,
        // Not every format takes its variables back with an undo.
        wasJumpedTo: undefined,
      });
    }
  }

  /** The lock may have opened on the way, or the passage may show that the player is inside. */
  private reviewLock(moment: Moment): void {
    const { world } = this;
    const trail = moment.trail.slice(0, -1);
    const [source = "", target = ""] = moment.trail.slice(-2).map((visit) => visit.passage);
    const before = readJourney(world, { ...moment, trail }, NO_SETTINGS);
    const exits = exitsBetween(world, source, target);
    const ways = [[], ...exits.map((exit) => [exit])].flatMap((taken) =>
      this.waysTo(before, source, target, taken),
    );
    const leadsBack = (areas: Area[]): boolean =>
      areas.some((area) => area === before?.currentArea);
    const onlyLeadsBack = areasOffered(world, target, moment).every(leadsBack);
    if (before && onlyLeadsBack && this.isShut(before, ways, target)) return;
    this.story.notes.set(trail, target, { wasLockedOut: undefined });
  }

  private waysTo(journey: Journey | null, source: string, passage: string, exits: Exit[]): Way[] {
    const from = journey?.currentArea;
    const goal = from && whereaboutsOf(this.world, { passage }, from);
    return goal ? waysTaken(this.world, { source, from, to: areaOf(this.world, goal) }, exits) : [];
  }

  /** Whether a lock needs a key is the map's to say, and whether the player has it the story's. */
  private isShut({ moment, passed }: Journey, ways: Way[], passage: string): boolean {
    const lacksKey = holds(this.world.pages.get(passage)?.refusesWhen ?? false, moment);
    return ways.some(
      (way) => isLockedByCondition(way, moment) || (lacksKey && way.keys && !passed.has(way)),
    );
  }
}
