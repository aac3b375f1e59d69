import assert from "node:assert/strict";
import { test } from "node:test";

import type { Direction, Exit, TravelMode, Way } from "../../../asciimap/_web/minimap/data";
import type { Link } from "../../../asciimap/_web/minimap/story-graph";
import { Planner } from "../../../asciimap/_web/minimap/travel/trips";
import { afterVisiting, drawWorld, path } from "./worlds";

interface Case {
  world: string;
  trail: string;
  /** "label>target" is a plain link, a final "!" adds a setter, and a bare label is code. */
  links?: string[];
  mode?: TravelMode;
  tags?: string[];
  click?: string;
  key?: Direction;
  /** What the build knows of the last passage. */
  exits?: Exit[];
  ways?: Way[];
  /** The trips on offer, or else what is in the way. */
  does: string;
}

function parseLink(text: string): Link {
  const [label = "", target = null] = text.replace("!", "").split(">");
  return { label, target, runsCode: target === null || text.endsWith("!") };
}

function outcome(each: Case): string {
  const { trail, links = [], mode = "links", tags = [], exits, key } = each;
  const world = drawWorld(each.world, ({ whereabouts, pages, ways }) => {
    whereabouts.push({ passage: "Clock", map: 0, x: 0, y: 0, kind: "scene", exact: false });
    if (exits) pages.push({ name: trail.split(" ").at(-1) ?? "", exits });
    pages.push({ name: "Lane", exits: [{ label: "On", target: "B", goesRound: true }] });
    ways.push(...(each.ways ?? []));
  });
  const knowledge = afterVisiting(world, trail);
  const planner = new Planner(knowledge, { mode, tags, links: links.map(parseLink) });
  const area = knowledge.map.roomAreas.find(({ room }) => room?.name === each.click);
  const plan = key ? planner.toward(key) : area && planner.to(area);
  assert(plan);
  const trips = plan.trips.map(({ link, passage }) =>
    link ? `link ${link.label}` : `jump ${String(passage)}`,
  );
  return trips.join(" or ") || plan.obstacle;
}

const NORTHEAST: Way = {
  kind: "path",
  ends: [
    { map: 0, x: 0, y: 0, direction: "northeast" },
    { map: 0, x: 2, y: 0, direction: null },
  ],
};
const STAIRS: Way = {
  kind: "stairs",
  ends: [
    { map: 0, x: 0, y: 0, direction: null },
    { map: 0, x: 2, y: 0, direction: null },
  ],
};
const IN_A = { world: "A-B-C", trail: "A", click: "B" };
const IN_C = { world: "A-B-C", trail: "A B C", click: "A", mode: "visited" } as const;

const CASES: Record<string, Case> = {
  "a click uses the link": { ...IN_A, links: ["On>B!", "Off>C"], does: "link On" },
  "no link, no move": { ...IN_A, does: "not_now" },
  "the same link twice is one": { ...IN_A, links: ["On>B", "On>B"], does: "link On" },
  "links that do the same": { ...IN_A, links: ["Sneak>B", "Barge>B"], does: "link Sneak" },
  "setters that may differ": { ...IN_A, links: ["On>B!", "On>B!"], does: "link On or link On" },
  "code that names a direction": { ...IN_A, links: ["Go east."], does: "link Go east." },
  "code that names the room": { ...IN_A, links: ["Back to the B"], does: "link Back to the B" },
  "code that does something else": { ...IN_A, links: ["Burn the B", "East Wing"], does: "not_now" },
  "one's own room leads into no scene": {
    ...IN_A,
    click: "A",
    links: ["Look>Clock"],
    does: "too_far",
  },
  "but out of one": { ...IN_A, trail: "A Clock", click: "A", links: ["Back>A"], does: "link Back" },
  "a key follows a corridor": {
    world: "A-.-B",
    trail: "A",
    key: "east",
    links: ["On>B"],
    does: "link On",
  },
  "a key finds no secret": {
    world: "A?B",
    trail: "A",
    key: "east",
    links: ["On>B"],
    does: "no_way",
  },
  "a lock is given as the reason": { ...IN_A, world: "A=B", does: "is_locked" },
  "code that the build has read": {
    ...IN_A,
    links: ["It’s open"],
    exits: [{ label: "It's open", target: "B" }],
    does: "link It’s open",
  },
  "a label with a part that the build cannot know": {
    ...IN_A,
    links: ["Pay 3 coins"],
    exits: [{ label: "Pay … coins", target: "B" }],
    does: "link Pay 3 coins",
  },
  "code that the build knows to go nowhere": {
    ...IN_A,
    links: ["Go east"],
    exits: [],
    does: "not_now",
  },
  "code that does the same twice": {
    ...IN_A,
    links: ["Run", "Creep"],
    exits: [
      { label: "Run", target: "B", outcome: 1 },
      { label: "Creep", target: "B", outcome: 1 },
    ],
    does: "link Run",
  },
  "code that differs": {
    ...IN_A,
    links: ["Run", "Creep"],
    exits: [
      { label: "Run", target: "B", outcome: 1 },
      { label: "Creep", target: "B" },
    ],
    does: "link Run or link Creep",
  },
  "a way back": {
    ...IN_A,
    trail: "B A",
    links: ["Flee"],
    exits: [{ label: "Flee", kind: "back" }],
    does: "link Flee",
  },
  "a key for a diagonal": {
    ...IN_A,
    ways: [NORTHEAST],
    key: "northeast",
    links: ["On>B", "Off>C"],
    does: "link Off",
  },
  "a key beside a diagonal": {
    ...IN_A,
    ways: [NORTHEAST],
    key: "north",
    links: ["On>B", "Off>C"],
    does: "link Off",
  },
  "two ways on one side": {
    ...IN_A,
    ways: [path(0, 1), path(0, 2)],
    key: "north",
    links: ["On>B", "Off>C"],
    does: "link On or link Off",
  },
  "a key for stairs": {
    ...IN_A,
    ways: [STAIRS],
    key: "up",
    links: ["Climb>C"],
    does: "link Climb",
  },
  "stairs that say which way": {
    ...IN_A,
    ways: [STAIRS],
    key: "up",
    links: ["Down>C"],
    exits: [{ label: "Down", target: "C", direction: "down" }],
    does: "not_now",
  },
  "a passage between two rooms": { ...IN_A, links: ["Stroll>Lane"], does: "link Stroll" },
  "but not beside a straight link": { ...IN_A, links: ["Stroll>Lane", "On>B"], does: "link On" },
  "nor round a lock": { ...IN_A, world: "A+B", links: ["Insult>Lane"], does: "is_locked" },
  "a jump": { ...IN_C, does: "jump A" },
  "no jump in the mode links": { ...IN_C, mode: "links", does: "too_far" },
  "a link comes before a jump": { ...IN_C, links: ["Home>A"], does: "link Home" },
  "no jump round links that differ": {
    ...IN_C,
    links: ["Run>A", "Creep>A!"],
    does: "link Run or link Creep",
  },
  "no jump to a room not visited": { ...IN_C, trail: "B C", does: "too_far" },
  "no jump through a room not visited": { ...IN_C, trail: "A C", does: "too_far" },
  "no jump through a shut lock": { ...IN_C, world: "A=B-C", does: "too_far" },
  "no jump through a door that is gone": { ...IN_C, world: "A:B-C", does: "too_far" },
  "a jump through a lock and a secret once passed": { ...IN_C, world: "A+B?C", does: "jump A" },
  "no jump from a scene": { ...IN_C, trail: "C B A Clock", click: "C", does: "not_now" },
  "no jump from a passage on no map": { ...IN_C, trail: "A B C Dream", does: "not_now" },
  "no jump from no-travel": { ...IN_C, tags: ["no-travel"], does: "not_now" },
};

for (const [name, each] of Object.entries(CASES)) {
  test(name, () => {
    assert.equal(outcome(each), each.does);
  });
}
