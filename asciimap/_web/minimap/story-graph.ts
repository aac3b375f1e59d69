/** Looks up what the build knows of a move, or of a link on the page, in the story graph. */

import { type Facts, holds } from "./conditions";
import type { Exit, Way } from "./data";
import type { Moment } from "./journey";
import { waysWalked } from "./routes";
import { type Area, areaOf, type World } from "./world";

/** What the page itself tells of a link. */
export interface Link {
  /** The name of the passage, or null if the link is code that does not tell where it goes. */
  target: string | null;
  label: string;
  /** Whether it may do more than go to its target, as a link with a setter does. */
  runsCode: boolean;
  /** Whether it is one that usually leads to the passage before. */
  leadsBack?: boolean;
}

export function exitsBetween(world: World, source: string, target: string): Exit[] {
  return world.pages.get(source)?.exits.filter((exit) => exit.target === target) ?? [];
}

/**
 * The locked and secret ways that are passed by going from `source` into another area, whichever
 * of these exits it was by. With no exits to go by, a move from a passage on the map is a walk.
 */
export function waysTaken(
  world: World,
  move: { source: string; from: Area; to: Area },
  exits: readonly Exit[],
): Way[] {
  const { source, from, to } = move;
  if (from === to) return [];
  const candidates: readonly Exit[] =
    exits.length > 0 ? exits : [{ goesRound: !world.whereabouts.has(source) }];
  const [first = [], ...others] = candidates.map((exit) =>
    exit.goesRound ? [] : waysWalked(world, from, to, exit.direction),
  );
  return first.filter((way) => others.every((ways) => ways.includes(way)));
}

/** The exits that must follow a passage, for as long as each leads on to only one other. */
export function exitsAhead(world: World, passage: string): Exit[] {
  const ahead = new Set<Exit>();
  for (let page = world.pages.get(passage); page;) {
    const [exit, ...others] = page.exits;
    if (!exit?.target || ahead.has(exit) || others.some(({ target }) => target !== exit.target))
      break;
    ahead.add(exit);
    page = world.pages.get(exit.target);
  }
  return [...ahead];
}

/** The areas to which a passage surely offers an exit just now. */
export function areasOffered(world: World, passage: string, facts: Facts): Area[][] {
  const exits = world.pages.get(passage)?.exits ?? [];
  return exits
    .filter(({ target, when = true }) => target !== passage && when !== null && holds(when, facts))
    .map(({ target = "" }) => (world.whereabouts.get(target) ?? []).map((at) => areaOf(world, at)))
    .filter((areas) => areas.length > 0);
}

/**
 * For each link on the page, the exits that it may be. A way back has been given its target.
 * There are none for a link that goes nowhere, and for code that the build has not read.
 */
export function exitsOfLinks<L extends Link>(
  world: World,
  moment: Moment,
  links: readonly L[],
): Map<L, Exit[]> {
  const passage = moment.trail.at(-1)?.passage ?? "";
  const previous = moment.trail.findLast((visit) => visit.passage !== passage)?.passage ?? "";
  const all = (world.pages.get(passage)?.exits ?? []).flatMap((exit) => {
    if (exit.kind === "back") return { ...exit, target: previous };
    return exit.kind || !exit.target ? [] : exit;
  });

  function exitsOf(link: L): Exit[] {
    const { label, target, leadsBack } = link;
    const alike = all.filter(
      (exit) => isLabel(exit, label) && (target ?? exit.target) === exit.target,
    );
    if (alike.length === 0) return (target ?? leadsBack) ? [{ target: target ?? previous }] : [];
    const present = alike.filter(({ when }) => holds(when ?? true, moment));
    // A variable may have changed since the link was shown.
    const exits = present.length > 0 ? present : alike;
    const twins = links.filter((other) => other.label === label && other.target === target);
    return twins.length === exits.length
      ? exits.filter((_, index) => twins[index] === link)
      : exits;
  }
  return new Map(links.map((link) => [link, exitsOf(link)]));
}

/** Only letters and digits are compared, since a format may curl quotes or join dashes. */
function isLabel({ label = "" }: Exit, shown: string): boolean {
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  if (!letters(shown) && !label.includes("…")) return label === shown;
  return new RegExp(`^${label.split("…").map(letters).join(".*")}$`).test(letters(shown));
}
