/**
 * The outlines that a theme decorates. They are made of what the player has been shown and of
 * nothing else, so that a wall looks the same whether rock or a hidden room lies behind it.
 */

import { isInPlainSight, isShown, type Knowledge } from "./fog";
import type { Area, GameMap } from "./world";

/** With more rectangles than this, a theme's bands and tiles would slow each move. */
const MOST_DECORATED = 3000;

export interface Ground {
  /** Path data for the floor that is in plain sight. */
  explored: string;
  /** Path data for all floor that shows, even as a hint. */
  shown: string;
}

/** `floorOf` gives the path data of a room's floor, or for null of all cells outside rooms. */
export function groundOf(knowledge: Knowledge, floorOf: (room: Area | null) => string): Ground {
  const { map, seen, hinted, revealed, hasFog, isMapRevealed } = knowledge;
  const rooms = (test: (area: Area) => boolean): string =>
    map.roomAreas.filter(test).map(floorOf).join("");

  const corridors = hasFog ? squaresOf(seen, map) : floorOf(null);
  const explored = corridors + rooms((area) => isInPlainSight(knowledge, area));
  return {
    explored: explored.split("M").length > MOST_DECORATED ? "" : explored,
    shown:
      (isMapRevealed
        ? floorOf(null)
        : corridors + squaresOf(new Set([...hinted, ...revealed]), map)) +
      rooms((area) => isShown(knowledge, area)),
  };
}

/** Path data for those of the areas that are single cells of this map. */
export function squaresOf(areas: ReadonlySet<Area>, map: GameMap): string {
  const { cellWidth: width, cellHeight: height } = map;
  return [...areas]
    .filter((area) => !area.room && area.map === map)
    .map(({ cell }) => `M${cell.x * width} ${cell.y * height}h${width}v${height}h-${width}z`)
    .join("");
}
