/** Where things are in a map's picture, in the picture's units. Nothing here touches the page. */

import { type Box, centreOf, type Point } from "../../shared/camera";
import type { Cell } from "../data";
import { isShown, type Knowledge } from "../fog";
import type { Area, GameMap } from "../world";

export function middleOfCell(map: GameMap, { x, y }: Cell): Point {
  return { x: (x + 0.5) * map.cellWidth, y: (y + 0.5) * map.cellHeight };
}

/**
 * The extent of what the player can see, or null if that is nothing.
 * A view that stopped at the edges of the whole map would tell them where more lies.
 */
export function knownExtent(knowledge: Knowledge): Box | null {
  const { map, seen, hinted, hasFog, isMapRevealed } = knowledge;
  const [ofCorridors = [], ...ofRooms] = map.corners;
  const rooms = map.roomAreas.flatMap((area, index) =>
    isShown(knowledge, area) ? (ofRooms[index] ?? []) : [],
  );
  const inSight = [...seen, ...hinted].filter((area) => area.map === map).map((area) => area.cell);
  const cells = [...rooms, ...(hasFog && !isMapRevealed ? inSight : ofCorridors)];
  if (cells.length === 0) return null;

  // It is the whole picture, less the rows and columns on each side in which nothing is known.
  const least = (distance: (cell: Cell) => number): number =>
    cells.reduce((value, cell) => Math.min(value, distance(cell)), Infinity);
  const left = least(({ x }) => x) * map.cellWidth;
  const top = least(({ y }) => y) * map.cellHeight;
  const right = least(({ x }) => map.width - 1 - x) * map.cellWidth;
  const bottom = least(({ y }) => map.height - 1 - y) * map.cellHeight;
  const { x, y, width, height } = map.extent;
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}

/** The cells under a box in a room, with all the whole columns and rows of the room round them. */
export function widestBox({ map, cell }: Area, box: Box): Box {
  const { cellWidth, cellHeight, cells } = map;
  const room = cells[cell.y]?.[cell.x];
  let left = Math.floor(box.x / cellWidth);
  let top = Math.floor(box.y / cellHeight);
  let right = Math.ceil((box.x + box.width) / cellWidth);
  let bottom = Math.ceil((box.y + box.height) / cellHeight);
  const hasColumn = (x: number): boolean =>
    cells.slice(top, bottom).every((row) => row[x] === room);
  const hasRow = (y: number): boolean =>
    cells[y]?.slice(left, right).every((owner) => owner === room) ?? false;
  while (hasColumn(left - 1)) left--;
  while (hasColumn(right)) right++;
  while (hasRow(top - 1)) top--;
  while (hasRow(bottom)) bottom++;
  const [width, height] = [(right - left) * cellWidth, (bottom - top) * cellHeight];
  return { x: left * cellWidth, y: top * cellHeight, width, height };
}

/** What to keep in view: the player, or else the middle of the content. */
export function focusOf({ here, map }: Knowledge, content: Box): Point {
  return here ? middleOfCell(map, here) : centreOf(content);
}
