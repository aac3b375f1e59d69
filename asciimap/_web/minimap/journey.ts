/** Where the player has been: read from the story's passages, or from a grid game's attributes. */

import type { Find } from "./chart/finds";
import type { Facts } from "./conditions";
import type { Cell, Way } from "./data";
import { parseCells, waysBetweenSeenAreas } from "./grid-game";
import type { Move } from "./notes";
import { findPlayer, type Presence } from "./presence";
import { stopsAlong, trackOfMoves } from "./stops";
import type { Visit } from "./whereabouts";
import { type Area, areaAt, type GameMap, hasCell, mapNamed, type World } from "./world";

/** The attributes of an `<ascii-map>`. Each is null if it is absent. See docs/minimap.md. */
export interface Settings {
  name: string | null;
  at: string | null;
  seen: string | null;
  fog: string | null;
}

/** The story as it stands. */
export interface Moment extends Facts {
  /** The passages visited, in order, ending with the current one. */
  trail: readonly Visit[];
  /** The ways that the player of a grid game was seen to cross. */
  crossedWays: readonly Way[];
  /** The moves that left no trace in the trail. */
  moves: readonly Move[];
  /** What the player has found of a tale in earlier games. */
  earlierFinds?: readonly Find[];
}

export interface Journey {
  world: World;
  moment: Moment;
  /** The map to show. */
  map: GameMap;
  /** The player's area, on whichever map it is. */
  currentArea: Area | null;
  /** The player's cell, or null if that is not on the map to show. */
  here: (Cell & { exact: boolean }) | null;
  /** The areas in which the player has stood, on all maps. */
  visited: ReadonlySet<Area>;
  /** The secret and locked ways that the player has been through. */
  passed: ReadonlySet<Way>;
  hasFog: boolean;
  /** Whether the story moves the player from cell to cell itself, through `at` and `seen`. */
  isGridGame: boolean;
}

export function isGridGame(settings: Settings): boolean {
  return settings.at !== null || settings.seen !== null;
}

/** The result is null if no map has the name asked for, or if there is none to show yet. */
export function readJourney(world: World, moment: Moment, settings: Settings): Journey | null {
  const stops = stopsAlong(world, moment);
  const last = findPlayer(world, moment) ?? stops.at(-1);
  const map = settings.name
    ? mapNamed(world, settings.name)
    : (last?.area.map ?? firstMap(world, settings));
  if (!map) return null;
  if (isGridGame(settings)) return gridJourney(world, moment, map, settings);
  const track = [...stops, ...trackOfMoves(world, moment.moves)];
  return {
    world,
    moment,
    map,
    currentArea: last?.area ?? null,
    here: cellOn(map, last),
    visited: new Set([...track, ...(last ? [last] : [])].map((stop) => stop.area)),
    passed: new Set(track.flatMap((stop) => stop.passed)),
    hasFog: settings.fog !== "off" && map.hasPassages,
    isGridGame: false,
  };
}

function cellOn(map: GameMap, player: Presence | undefined): Journey["here"] {
  if (player?.area.map !== map) return null;
  return { ...(player.cell ?? player.area.cell), exact: player.cell !== null };
}

/** The map to show before the player is on any: the one that they will start on, if that is clear. */
function firstMap({ maps }: World, settings: Settings): GameMap | undefined {
  const played = maps.filter((map) => map.hasPassages);
  if (played.length === 0 || isGridGame(settings)) return maps[0];
  const withStart = played.filter((map) => map.start);
  const [only, other] = withStart.length > 0 ? withStart : played;
  return other ? undefined : only;
}

function gridJourney(world: World, moment: Moment, map: GameMap, settings: Settings): Journey {
  const at = parseCells(settings.at).at(-1);
  const here = at && hasCell(map, at) ? { ...at, exact: true } : null;
  const cells = [...parseCells(settings.seen), ...parseCells(settings.at)];
  const visited = new Set(cells.filter((c) => hasCell(map, c)).map((c) => areaAt(map, c)));
  return {
    world,
    moment,
    map,
    currentArea: here ? areaAt(map, here) : null,
    here,
    visited,
    passed: new Set([...moment.crossedWays, ...waysBetweenSeenAreas(world, visited)]),
    hasFog: settings.fog !== "off" && settings.seen !== null,
    isGridGame: true,
  };
}
