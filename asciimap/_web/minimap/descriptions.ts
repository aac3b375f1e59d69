/** The map in words: its caption, and what a screen reader says. */

import { isArrow } from "./chart/chart";
import type { Way } from "./data";
import { type AreaExit, exitsOf, isKnown } from "./area-exits";
import { isThingShown, isUntried, type Knowledge, shownName } from "./fog";
import { isLocked } from "./gates";
import { actorsInSight } from "./presence";
import type { Step } from "./steps";
import { say, sayDirection, sayList } from "./words";
import { type Area, areaAt, cellName } from "./world";

/** A corridor may lead to hundreds of rooms. */
const MOST_DESTINATIONS = 6;

/** The name of the player's room, or of the map if they are in none. */
export function caption(knowledge: Knowledge): string {
  const { map, here, currentArea } = knowledge;
  return here && currentArea?.room ? shownName(knowledge, currentArea) : map.name;
}

export function spokenDescription(knowledge: Knowledge): string {
  const { map, here, currentArea } = knowledge;
  const title = say("map_of", { map: map.name });
  if (!here || !currentArea) return title;

  const room = currentArea.room ? caption(knowledge) : say("cell", { cell: cellName(here) });
  return `${title} ${say("you_are_in", { room })} ${exitsAndContents(knowledge, currentArea)}`;
}

/** A room's line in the list of the full-screen map. */
export function describeRoom(knowledge: Knowledge, area: Area): string {
  const text = exitsAndContents(knowledge, area);
  if (area === knowledge.currentArea) return `${say("you_are_here")} ${text}`;
  return knowledge.hasFog && !knowledge.seen.has(area) ? `${say("not_visited")} ${text}` : text;
}

function exitsAndContents(knowledge: Knowledge, area: Area): string {
  const { map } = knowledge;
  const exitNames = exitsOf(knowledge, area).map((exit) => exitName(knowledge, exit));
  const exits = sayList(exitNames, "exit_list");
  const things = map.things
    .filter((thing) => areaAt(map, thing) === area && isThingShown(knowledge, thing))
    .map(({ label }) => label);
  const company = [...actorsInSight(knowledge)]
    .filter(([, presence]) => presence.area === area)
    .map(([actor]) => say("someone_here", { name: actor.label }));
  return [
    exits ? say("exits", { exits }) : say("no_exits"),
    ...(things.length > 0 ? [say("things_here", { things: sayList(things) })] : []),
    ...company,
  ].join(" ");
}

/** Such as "east to Hall (locked)". A room that is still in the fog is not named. */
export function exitName(knowledge: Knowledge, { step, ends }: AreaExit): string {
  if (step.way && isArrow(knowledge.world, step.way)) return choiceName(knowledge, step.way, ends);
  const isUnexplored = ends.some(({ to }) => !isKnown(knowledge, to));
  const rooms = sayList(destinations(knowledge, ends), "either");
  const way = wayName(step);
  const exit = rooms ? say("exit_to", { way, rooms }) : way;
  const isShut = (each: Step): boolean => isLocked(each.way, knowledge);
  const notes: string[] = [];
  if (isUnexplored && !rooms) notes.push(say("unexplored"));
  if (isShut(step) || (ends.length > 0 && ends.every(isShut))) notes.push(say("locked"));
  if (step.way?.oneWay) notes.push(say("one_way"));
  return notes.length > 0 ? say("exit_notes", { exit, notes: sayList(notes) }) : exit;
}

/** A choice that was never taken does not say where it leads, even to a room that is known. */
function choiceName(knowledge: Knowledge, arrow: Way, ends: Step[]): string {
  const way = say("choice");
  const rooms = isUntried(knowledge, arrow) ? "" : sayList(destinations(knowledge, ends));
  return rooms
    ? say("exit_to", { way, rooms })
    : say("exit_notes", { exit: way, notes: say("unexplored") });
}

/** The names of the known rooms that some steps lead to, and then a word for any others. */
function destinations(knowledge: Knowledge, ends: Step[]): string[] {
  const areas = [...new Set(ends.map(({ to }) => to))];
  const told = areas
    .filter((area) => area.room && isKnown(knowledge, area))
    .slice(0, MOST_DESTINATIONS);
  const names = told.map((room) => shownName(knowledge, room));
  return told.length > 0 && told.length < areas.length ? [...names, say("elsewhere")] : names;
}

function wayName({ from, direction, way }: Step): string {
  // A land draws the way to another map as a signpost.
  if (way?.kind !== "stairs" || from.map.style === "land")
    return direction ? sayDirection(direction) : say("path");
  if (direction === "up") return say("stairs_up");
  return say(direction === "down" ? "stairs_down" : "stairs");
}
