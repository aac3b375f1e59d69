/** Notices when a story variable changes what the map shows. Most formats announce no such thing. */

import { contained } from "./boundary";
import { type Facts, passes, readVariable, variableTests } from "./conditions";
import type { Condition } from "./data";
import type { World } from "./world";

/** In milliseconds. It bounds the delay after a change that the player did not cause. */
const POLL_INTERVAL = 100;

const INPUT_EVENTS = ["click", "change", "input", "keydown"];

export interface VariableWatcher {
  /** Takes the present values as those that the page shows. */
  markPainted(): void;
}

export function watchVariables(world: World, facts: Facts, listener: () => void): VariableWatcher {
  const tests = conditionsOf(world).flatMap(variableTests);
  const people = [...world.actors, ...world.players];
  const readAll = (): unknown[] => [
    ...tests.map((test) => passes(test, readVariable(test.variable, facts))),
    ...people.map(({ variable }) => readVariable(variable, facts)),
  ];
  let painted: unknown[] = [];

  function check(): void {
    if (readAll().some((value, index) => !Object.is(value, painted[index]))) listener();
  }

  if (tests.length > 0 || people.length > 0) {
    setInterval(contained(check), POLL_INTERVAL);
    // The timeout lets the story's own handlers run first.
    const checkSoon = (): number => setTimeout(contained(check));
    for (const event of INPUT_EVENTS) {
      window.addEventListener(event, contained(checkSoon), { capture: true });
    }
  }
  return {
    markPainted() {
      painted = readAll();
    },
  };
}

function conditionsOf({ maps, ways, actors, pages }: World): Condition[] {
  const rooms = maps.flatMap((map) => map.rooms);
  return [
    ...ways.flatMap((way) => [way.locked ?? false, way.secret ?? false, way.present ?? true]),
    ...rooms.flatMap((room) => [room.secret, ...room.names.map((name) => name.when)]),
    ...maps.flatMap((map) => map.things.map((thing) => thing.shown)),
    ...maps.flatMap((map) => map.reveals.map((reveal) => reveal.when)),
    ...actors.map((actor) => actor.shown),
    ...[...pages.values()].flatMap((page) => page.refusesWhen ?? []),
  ];
}
