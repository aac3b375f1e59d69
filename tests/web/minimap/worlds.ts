/** Small worlds for the minimap's tests, drawn as pictures. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import type { MapView, StoredMap, Way, WorldData } from "../../../asciimap/_web/minimap/data";
import { type Knowledge, liftFog } from "../../../asciimap/_web/minimap/fog";
import { type Moment, readJourney, type Settings } from "../../../asciimap/_web/minimap/journey";
import { setLabelPatterns } from "../../../asciimap/_web/minimap/travel/labels";
import { setPhrases } from "../../../asciimap/_web/minimap/words";
import { createWorld, type World } from "../../../asciimap/_web/minimap/world";

const english = readFileSync(
  join(__dirname, "../../../asciimap/_story/words/data/en.toml"),
  "utf8",
);
const phrases = english.slice(english.indexOf("[phrases]")).matchAll(/^(\w+) = "(.*)"$/gm);
setPhrases(Object.fromEntries([...phrases].map(([, name = "", text = ""]) => [name, text])));

// A few words are enough here. read-labels.ts tries the real ones.
setLabelPatterns([
  {
    wordEnd: " ",
    direction: "((?:go )?)(east |west )()",
    roundPlace: "(?:go |back |to |the )*",
    directions: { east: "east", west: "west" },
  },
]);

const EAST = 4;
const WEST = 1;
const GATES: Record<string, Partial<Way>> = {
  "+": { keys: ["key"] },
  "?": { secret: true },
  "=": { locked: { op: "not", of: [{ op: "true", variable: "lever" }] } },
  ":": { present: { op: "true", variable: "lever" } },
};

/**
 * A world of maps that are one row high, named "Floor 0", "Floor 1" and so on.
 *
 * Cells and the edges between them take turns, as in "A-.+B|c". A letter is a room with a passage
 * of that name, and a small letter a secret one. "." is a corridor, and a digit is a cell outside
 * all rooms that has a passage. An edge is open (-), a wall (|), locked with a key (+), secret (?),
 * locked until `$lever` (=), or there only when `$lever` (:).
 *
 * `amend` may add what a picture cannot show.
 */
export function drawWorld(pictures: string | string[], amend?: (data: WorldData) => void): World {
  const data: WorldData = {
    views: [],
    ways: [],
    actors: [],
    players: [],
    whereabouts: [],
    pages: [],
  };
  const maps = [pictures].flat().map((picture, index) => drawFloor(picture, index, data));
  amend?.(data);
  return createWorld(maps, data, new Map(data.whereabouts.map((p) => [p.passage, { tags: [] }])));
}

/** A path from one x to another on the first map, which leaves both ends to the north. */
export function path(from: number, to: number, gate: Partial<Way> = {}): Way {
  const end = (x: number): Way["ends"][0] => ({ map: 0, x, y: 0, direction: "north" });
  return { kind: "path", ends: [end(from), end(to)], ...gate };
}

export interface Circumstances extends Partial<Settings> {
  variables?: Record<string, unknown>;
}

/**
 * What the player knows after visiting passages, whose names are separated by spaces.
 * "!" before a name marks a visit that was cut short, "#" one that met a shut lock, and
 * "^" one that was jumped to.
 */
export function afterVisiting(
  world: World,
  passages: string,
  { variables = {}, ...attributes }: Circumstances = {},
): Knowledge {
  const trail = passages.split(" ").map((word) => ({
    passage: word.replace(/^[!^#]/, ""),
    notes: {
      wasCutShort: word.startsWith("!"),
      wasLockedOut: word.startsWith("#"),
      wasJumpedTo: word.startsWith("^"),
    },
  }));
  const moment: Moment = {
    trail,
    crossedWays: [],
    moves: [],
    variable: (name) => variables[name],
    hasVisited: (name) => trail.some(({ passage }) => passage === name),
  };
  const settings = { name: null, at: null, seen: null, fog: null, ...attributes };
  const journey = readJourney(world, moment, settings);
  if (!journey) throw new Error("No such map");
  return liftFog(journey);
}

function drawFloor(picture: string, map: number, data: WorldData): StoredMap {
  const glyphs = picture.split(/[-+?|=:]/);
  const cells = glyphs.map(() => 0);
  const exits = glyphs.map(() => 0);
  const view: MapView = {
    svg: "",
    cellWidth: 25,
    cellHeight: 25,
    extent: { x: -12.5, y: -12.5, width: 25 * (glyphs.length + 1), height: 50 },
    corners: [[]],
    rooms: [],
    things: [],
    reveals: [],
    actorSpots: [],
  };
  data.views.push(view);

  glyphs.forEach((glyph, x) => {
    const cell = { x, y: 0 };
    if (/[a-z]/i.test(glyph)) {
      const secret = /[a-z]/.test(glyph);
      const shape = { hasWalls: true, middle: cell, thresholds: [[x, 0] as [number, number]] };
      cells[x] = view.rooms.push({
        name: glyph,
        secret,
        names: [],
        tags: [],
        nameBox: null,
        ...shape,
      });
      data.whereabouts.push({ passage: glyph, map, ...cell, kind: "room", exact: false });
    } else if (glyph !== ".") {
      data.whereabouts.push({ passage: glyph, map, ...cell, kind: "highlight", exact: true });
    }
    (view.corners[cells[x] ?? 0] ??= []).push(cell);
    const [west = "|", east = "|"] = [picture[2 * x - 1], picture[2 * x + 1]];
    exits[x] = (west === "|" ? 0 : WEST) | (east === "|" ? 0 : EAST);
    const near = { map, ...cell, direction: "east" };
    const far = { map, x: x + 1, y: 0, direction: "west" };
    if (east in GATES) data.ways.push({ kind: "door", ends: [near, far], ...GATES[east] });
  });
  const size = { width: glyphs.length, height: 1 };
  return { name: `Floor ${map}`, ...size, cells: [cells], exits: [exits], start: null };
}
