/** The table of tools, in the order of the toolbar. */

import type { IconName } from "../icons";
import { planArea, planSelect } from "./arranging";
import {
  edgePlanner,
  planCorridor,
  planErase,
  planPaint,
  planPath,
  planRoom,
  planStairs,
  symbolPlanner,
} from "./building";
import type { Planner } from "./plan";

export interface Tool {
  /** It also names the tool's icon. */
  name: IconName;
  label: string;
  key: string;
  hint: string;
  plan: Planner;
}

export const SELECT: Tool = {
  name: "select",
  label: "Select",
  key: "V",
  hint: "Drag a room to move it or swap it with another, a corner to resize, or empty space to pan.",
  plan: planSelect,
};

export const ROOM: Tool = {
  name: "room",
  label: "Room",
  key: "R",
  hint: "Drag out a room, then type its name and press Enter.",
  plan: planRoom,
};

export const TOOLS: Tool[] = [
  SELECT,
  {
    name: "area",
    label: "Area",
    key: "X",
    hint: "Drag a box around part of the map, then drag the box to move all that is in it.",
    plan: planArea,
  },
  ROOM,
  {
    name: "paint",
    label: "Paint",
    key: "B",
    hint: "Drag outwards from a room to give it more cells.",
    plan: planPaint,
  },
  {
    name: "corridor",
    label: "Corridor",
    key: "C",
    hint: "Drag to draw a corridor, then give it doors.",
    plan: planCorridor,
  },
  {
    name: "erase",
    label: "Erase",
    key: "E",
    hint: "Drag over cells to erase them.",
    plan: planErase,
  },
  {
    name: "door",
    label: "Door",
    key: "D",
    hint: "Click a wall, or drag across it, to add a door or take one away.",
    plan: edgePlanner("door"),
  },
  {
    name: "wall",
    label: "Wall",
    key: "W",
    hint: "Click an edge, or drag across it, to add an inner wall or take one away.",
    plan: edgePlanner("wall"),
  },
  {
    name: "path",
    label: "Path",
    key: "P",
    hint: "Drag from one room to another. They need not touch.",
    plan: planPath,
  },
  {
    name: "stairs",
    label: "Stairs",
    key: "S",
    hint: "Click a room to choose where its stairs lead, or drag from it to the faint floor below.",
    plan: planStairs,
  },
  {
    name: "mark",
    label: "Mark",
    key: "M",
    hint: "Click a cell to mark it with a symbol.",
    plan: symbolPlanner({ kind: "mark", symbol: "!", text: "Mark" }),
  },
  {
    name: "item",
    label: "Item",
    key: "I",
    hint: "Click a cell to put an item there, such as the key to a lock.",
    plan: symbolPlanner({ kind: "item", text: "key" }),
  },
  {
    name: "actor",
    label: "Actor",
    key: "A",
    hint: "Click the map to add someone who moves. A story variable says where they are.",
    plan: symbolPlanner({ kind: "actor", symbol: "@", text: "Someone", variable: "$someone" }),
  },
  {
    name: "start",
    label: "Start",
    key: "T",
    hint: "Click the cell where the player starts.",
    plan: symbolPlanner({ kind: "start" }),
  },
];
