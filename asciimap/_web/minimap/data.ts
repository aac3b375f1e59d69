/** The data that `_twine/minimap.py` writes in front of the runtime, and that authors are sent. */

import type { Box } from "../shared/camera";

export type Side = "north" | "east" | "south" | "west";

/** A side, or for a path also one of the other four compass points, "up", "down", "in" or "out". */
export type Direction = string;

export type Value = string | number | boolean;

/** What follows `when` in a legend. `true` and `false` stand in where an entry has no condition. */
export type Condition =
  | boolean
  | VariableTest
  | { op: "visited"; passage: string }
  | { op: "not" | "and" | "or"; of: Condition[] };

export type VariableTest =
  | { op: "true"; variable: string }
  | { op: "is" | "<" | "<=" | ">" | ">=" | "has"; variable: string; value: Value };

/** A cell of a map, counted from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** A cell on one of the world's maps. */
export interface Position extends Cell {
  /** The index of the map. */
  map: number;
}

/** The parts of a map's JSON form that the runtime reads. See docs/formats.md. */
export interface StoredMap {
  name: string;
  width: number;
  height: number;
  /** By row and column: the number of the room, from 1; 0 outside all rooms; -1 in the void. */
  cells: number[][];
  /** By row and column: the sides that a player can leave by, as the bits in `steps.ts`. */
  exits: number[][];
  start: Cell | null;
  /** It is left out for a plan. */
  style?: "land" | "chart";
  endings?: { passage: string; label: string | null }[];
}

export interface Room {
  name: string;
  /** False for a room that only names its cells. */
  hasWalls: boolean;
  secret: Condition;
  /** What the player calls the room instead. The last that holds wins. */
  names: { text: string; when: Condition }[];
  /** A passage with one of these tags is a scene of the room. */
  tags: string[];
  /** The cell nearest to its centre, or null for a room that has no cells. */
  middle: Cell | null;
  /** The cells from which a step leaves it. */
  thresholds: [x: number, y: number][];
  /** Where its name goes, in the picture's units. It is null if signs fill all of its cells. */
  nameBox: Box | null;
}

/** A mark or an item. */
export interface Thing extends Cell {
  kind: "mark" | "item";
  label: string;
  shown: Condition;
}

export interface Reveal {
  /** The numbers of the rooms. With none, it is the whole map but its secrets. */
  rooms: number[];
  when: Condition;
}

/** The centre and the size of an icon, in cells. */
export type Spot = [x: number, y: number, size: number];

/** What Python has worked out for showing one map. */
export interface MapView {
  /** The picture's markup. `picture.ts` lists the parts that the runtime changes. */
  svg: string;
  /** The size of a cell in the picture's units. */
  cellWidth: number;
  cellHeight: number;
  /** The whole picture, in its units, with its margin and the paths that run past its edges. */
  extent: Box;
  /** By room number, the top left and bottom right of its cells. The first is for no room. */
  corners: Cell[][];
  rooms: Room[];
  things: Thing[];
  reveals: Reveal[];
  /** For each room in order, where an actor stands in it. It is empty if there are no actors. */
  actorSpots: Spot[];
}

export interface WayEnd extends Position {
  /** The direction in which the way leaves this end. Stairs and paths may have none. */
  direction: Direction | null;
}

/** A door, stairs, a path, or the gap that a conditional wall leaves. Defaults are left out. */
export interface Way {
  kind: "door" | "gap" | "stairs" | "path";
  /** If it is one-way, it leads from the first end to the second. */
  ends: [WayEnd, WayEnd];
  oneWay?: boolean;
  /** The items for a lock that has no condition. */
  keys?: string[];
  locked?: Condition;
  secret?: Condition;
  present?: Condition;
}

export interface Actor {
  /** The index of the map whose legend has the actor. */
  map: number;
  label: string;
  variable: string;
  shown: Condition;
}

/** A `player at` entry. */
export interface PlayerVariable {
  /** The index of the map whose legend has it. */
  map: number;
  variable: string;
}

/** Somewhere that a passage takes place. It may have several. */
export interface Whereabouts extends Position {
  passage: string;
  /**
   * Why it is there: it is a room's own passage, a scene of a room, a passage in which Explorer
   * highlights the cell, or the passage of a corridor that can be entered at the cell.
   */
  kind: "room" | "scene" | "highlight" | "corridor";
  /** Whether to mark the cell with a dot, because its room alone would not say where it is. */
  exact: boolean;
}

/** A way out of a passage, from the story graph. Defaults are left out. */
export interface Exit {
  /** The words of its link. A part that the build cannot know is "…". */
  label?: string;
  /** It is absent for a way back, and if the build cannot tell. */
  target?: string;
  /** It is absent for a link. A "jump" acts as the passage is shown, and a "timed" one later. */
  kind?: "jump" | "timed" | "back";
  /** What its label says. */
  direction?: Direction;
  /** When it is there. It is null if the build cannot tell. */
  when?: Condition | null;
  /** It takes the player to its target by no way that is on the map, as an arrest does. */
  goesRound?: boolean;
  /** Exits that set the same have the same number. One that sets nothing has none. */
  outcome?: number;
  /** What its click puts in the variable of `player at`. */
  playerAt?: string;
}

/** A passage on screen, with all that it includes. Defaults are left out. */
export interface Page {
  name: string;
  exits: Exit[];
  /** It has code that the build cannot follow, and so may have other exits. */
  isOpenEnded?: boolean;
  /** When it shows what it has for a player who lacks the key to its room. */
  refusesWhen?: Condition;
  /** What it puts in the variable of `player at`. */
  playerAt?: string;
}

export interface WorldData {
  views: MapView[];
  ways: Way[];
  actors: Actor[];
  players: PlayerVariable[];
  whereabouts: Whereabouts[];
  /** A script that was built from the maps alone has none. */
  pages: Page[];
}

export type Corner = "top-left" | "top-right" | "bottom-left" | "bottom-right";

export type TravelMode = "links" | "visited";

/** The flags of `build`. */
export interface Options {
  dock: Corner | null;
  travel: TravelMode | null;
  keys: boolean;
  pad: boolean;
}

type Role = "background" | "text" | "accent" | "wall" | "highlight" | "hint" | "ink" | "paper";

/** One theme, as `_twine/themes.py` describes it. */
export interface Design {
  colors: Record<Role, string>;
  /** A room's `data-swatch` counts in this list. */
  floors: string[];
  css: string;
  /** The SVG patterns and the door that the pictures refer to. */
  definitions: string;
}

export interface Themes {
  /** The name that `build --theme` was given. */
  chosen: string;
  designs: Record<string, Design>;
}

/** The `detail` of an `asciimap-travel` event. In a grid game it has only the direction. */
export interface TravelDetail {
  direction: Direction | null;
  room: string | null;
  passage: string | null;
}
