/** Where the actors and the player are, by the story's variables. */

import { type Facts, holds, readVariable } from "./conditions";
import type { Actor, Cell, Whereabouts } from "./data";
import { isInPlainSight, type Knowledge } from "./fog";
import { type Area, areaAt, areaOf, hasCell, type World } from "./world";

export interface Presence {
  area: Area;
  /** It is null if the variable names only a room. */
  cell: Cell | null;
}

/** The actors that the player can see on the map that is shown. */
export function actorsInSight(knowledge: Knowledge): Map<Actor, Presence> {
  const { world, moment, map } = knowledge;
  const inSight = new Map<Actor, Presence>();
  for (const actor of world.actors.filter(({ shown }) => holds(shown, moment))) {
    const found = locate(world, readVariable(actor.variable, moment), actor.map);
    if (found?.area.map === map && isInPlainSight(knowledge, found.area)) inSight.set(actor, found);
  }
  return inSight;
}

/** What someone is at, in a form that can be stored: the value of a variable, and its own map. */
export type Address = [name: string, map: number];

export interface Player extends Presence {
  address: Address;
}

/** Where the first variable of a `player at` entry that names somewhere says the player is. */
export function findPlayer(world: World, facts: Facts): Player | undefined {
  for (const { variable, map } of world.players) {
    const value = readVariable(variable, facts);
    const found = locate(world, value, map);
    if (found) return { ...found, address: [String(value), map] };
  }
  return undefined;
}

/**
 * `value` names a room, or else a passage, or is "x,y". `ownMap` has the entry, and comes first.
 * `_story/moments.py` has the same rule, and both run `tests/cases/whereabouts.json`.
 */
export function locate(world: World, value: unknown, ownMap: number): Presence | undefined {
  if (typeof value !== "string") return undefined;
  const name = value.trim();
  const onOwnMapFirst = (found: Presence[]): Presence | undefined =>
    found.find(({ area }) => area.map.index === ownMap) ?? found[0];
  const rooms = world.maps
    .flatMap((map) => map.roomAreas.filter(({ room }) => room?.name === name && room.middle))
    .map((area) => ({ area, cell: null }));
  const passages = (world.whereabouts.get(name) ?? []).map((each) => presenceAt(world, each));
  return onOwnMapFirst(rooms) ?? onOwnMapFirst(passages) ?? locateCell(world, name, ownMap);
}

export function presenceAt(world: World, whereabouts: Whereabouts): Presence {
  const { x, y, exact } = whereabouts;
  return { area: areaOf(world, whereabouts), cell: exact ? { x, y } : null };
}

function locateCell(world: World, text: string, ownMap: number): Presence | undefined {
  const numbers = /^(\d+)\s*,\s*(\d+)$/.exec(text);
  const map = world.maps[ownMap];
  if (!numbers || !map) return undefined;
  const cell = { x: Number(numbers[1]), y: Number(numbers[2]) };
  return hasCell(map, cell) ? { area: areaAt(map, cell), cell } : undefined;
}
