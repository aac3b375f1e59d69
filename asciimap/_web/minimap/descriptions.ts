/** The map in words: its caption, and what a screen reader says. */

import { actorsInSight } from "./actors";
import { type Exit, exitsOf, isKnown } from "./exits";
import { isThingShown, type Knowledge, shownName } from "./fog";
import { isLocked } from "./gates";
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
    .filter(([, whereabouts]) => whereabouts.area === area)
    .map(([actor]) => say("someone_here", { name: actor.label }));
  return [
    exits ? say("exits", { exits }) : say("no_exits"),
    ...(things.length > 0 ? [say("things_here", { things: sayList(things) })] : []),
    ...company,
  ].join(" ");
}

/** Such as "east to Hall (locked)". A room that is still in the fog is not named. */
function exitName(knowledge: Knowledge, { step, ends }: Exit): string {
  const known = ends.filter(({ to }) => isKnown(knowledge, to));
  const isUnexplored = known.length < ends.length;
  const rooms = [...new Set(known.map(({ to }) => to).filter(({ room }) => room))];
  const names = rooms.slice(0, MOST_DESTINATIONS).map((room) => shownName(knowledge, room));
  if (names.length > 0 && (isUnexplored || rooms.length > names.length)) {
    names.push(say("elsewhere"));
  }

  const way = wayName(step);
  const exit = names.length > 0 ? say("exit_to", { way, rooms: sayList(names, "either") }) : way;
  const isShut = (each: Step): boolean => isLocked(each.way, knowledge);
  const notes: string[] = [];
  if (isUnexplored && names.length === 0) notes.push(say("unexplored"));
  if (isShut(step) || (ends.length > 0 && ends.every(isShut))) notes.push(say("locked"));
  if (step.way?.oneWay) notes.push(say("one_way"));
  return notes.length > 0 ? say("exit_notes", { exit, notes: sayList(notes) }) : exit;
}

function wayName({ direction, way }: Step): string {
  if (way?.kind !== "stairs") return direction ? sayDirection(direction) : say("path");
  if (direction === "up") return say("stairs_up");
  return say(direction === "down" ? "stairs_down" : "stairs");
}
