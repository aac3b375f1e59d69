/** The story's maps, and the areas into which the fog divides them. None of it changes in play. */

import type { Actor, Cell, MapView, Page, PlayerVariable, Whereabouts, Position } from "./data";
import type { Room, StoredMap, Way, WorldData } from "./data";

export interface GameMap extends StoredMap, MapView {
  index: number;
  /** The area of each room, in order. */
  roomAreas: Area[];
  /** The areas of the cells outside all rooms, by "x,y". Each is made when it is first needed. */
  cellAreas: Map<string, Area>;
  /** Whether any passage takes place on this map. If none does, the map has no fog. */
  hasPassages: boolean;
}

/**
 * What the fog lifts from at once: a room, or one cell outside all rooms.
 * There is one object for each area, so areas can be compared and kept in sets.
 */
export interface Area {
  map: GameMap;
  room: Room | null;
  /** The cell itself, or the middle of the room. */
  cell: Cell;
  /** The passages that take place in it. */
  whereabouts: Whereabouts[];
  /** The doors, stairs and paths that have an end in it. */
  ways: Way[];
}

export interface World {
  maps: readonly GameMap[];
  ways: readonly Way[];
  actors: readonly Actor[];
  /** Where each passage may take place, by its name. A passage on no map is left out. */
  whereabouts: Map<string, Whereabouts[]>;
  players: readonly PlayerVariable[];
  /** The passages that the build has read, by name. */
  pages: ReadonlyMap<string, Page>;
  /** What the player calls each ending, by its passage. */
  endings: ReadonlyMap<string, string>;
}

/** The story's passages, by name. */
export type PassageTags = ReadonlyMap<string, { tags: readonly string[] }>;

export function createWorld(stored: StoredMap[], data: WorldData, passages: PassageTags): World {
  const maps = stored.map((map, index) => createMap(map, data.views[index], index));
  const { ways, actors, players } = data;
  const pages = new Map(data.pages.map((page) => [page.name.trim(), page]));
  const written = stored.flatMap((map) => map.endings ?? []).filter((e) => passages.has(e.passage));
  const endings = new Map(written.map(({ passage, label }) => [passage, label ?? passage]));
  const world: World = { maps, ways, actors, players, pages, endings, whereabouts: new Map() };
  for (const way of data.ways) {
    for (const area of new Set(endsOf(world, way))) area.ways.push(way);
  }
  for (const place of data.whereabouts) {
    const passage = place.passage.trim();
    if (passages.has(passage)) addWhereabouts(world, { ...place, passage });
  }
  for (const place of scenesByTag(world, passages)) addWhereabouts(world, place);
  return world;
}

function createMap(stored: StoredMap, view: MapView | undefined, index: number): GameMap {
  if (!view) throw new Error(`asciimap: there is no map ${index}`);
  const map: GameMap = {
    ...stored,
    ...view,
    index,
    roomAreas: [],
    cellAreas: new Map(),
    hasPassages: false,
  };
  map.roomAreas = view.rooms.map((room) => createArea(map, room, room.middle ?? { x: 0, y: 0 }));
  return map;
}

function createArea(map: GameMap, room: Room | null, { x, y }: Cell): Area {
  return { map, room, cell: { x, y }, whereabouts: [], ways: [] };
}

function addWhereabouts(world: World, place: Whereabouts): void {
  const area = areaOf(world, place);
  area.whereabouts.push(place);
  area.map.hasPassages = true;
  world.whereabouts.set(place.passage, [...(world.whereabouts.get(place.passage) ?? []), place]);
}

/** Tags are read in the page, since a pasted script is older than the story around it. */
function scenesByTag(world: World, passages: PassageTags): Whereabouts[] {
  const tagged = world.maps.flatMap((map) => map.roomAreas).filter(hasTagsAndCells);
  const unplaced = [...passages].filter(([name]) => !world.whereabouts.has(name));
  return unplaced.flatMap(([passage, { tags }]) =>
    tagged
      .filter(({ room }) => tags.some((tag) => room?.tags.includes(tag)))
      .map(({ map, cell }) => ({ passage, map: map.index, ...cell, kind: "scene", exact: false })),
  );
}

function hasTagsAndCells({ room }: Area): boolean {
  return room !== null && room.tags.length > 0 && room.middle !== null;
}

export function mapNamed(world: World, name: string): GameMap | undefined {
  return world.maps.find((map) => map.name === name);
}

export function cellName({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

/** Whether the cell is on the map, and not in its void. */
export function hasCell(map: GameMap, { x, y }: Cell): boolean {
  const owner = map.cells[y]?.[x];
  return owner !== undefined && owner >= 0;
}

export function areaAt(map: GameMap, cell: Cell): Area {
  const roomNumber = map.cells[cell.y]?.[cell.x] ?? 0;
  const name = cellName(cell);
  let area = roomNumber > 0 ? map.roomAreas[roomNumber - 1] : map.cellAreas.get(name);
  if (!area) {
    area = createArea(map, null, cell);
    map.cellAreas.set(name, area);
  }
  return area;
}

export function allAreas(map: GameMap): Area[] {
  const outsideRooms = map.cells.flatMap((row, y) =>
    row.flatMap((owner, x) => (owner === 0 ? areaAt(map, { x, y }) : [])),
  );
  return [...map.roomAreas, ...outsideRooms];
}

export function areaOf(world: World, position: Position): Area {
  const map = world.maps[position.map];
  if (!map) throw new Error(`asciimap: there is no map ${position.map}`);
  return areaAt(map, position);
}

export function endsOf(world: World, way: Way): [Area, Area] {
  return [areaOf(world, way.ends[0]), areaOf(world, way.ends[1])];
}

/** A room's name in the legend, or "x,y". */
export function areaName(area: Area): string {
  return area.room?.name ?? cellName(area.cell);
}

/** A cell that has a passage of its own is no corridor: the player must go there to see it. */
export function isCorridor(area: Area): boolean {
  return !area.room && area.whereabouts.every((place) => place.kind === "corridor");
}
