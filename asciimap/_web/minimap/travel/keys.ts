/** What each key asks for. */

import type { Direction } from "../data";

/** A direction, or all the ways out of here. */
export type Heading = Direction | null;

/** These work anywhere on the page with `build --keys`. */
const LETTERS: Record<string, Heading> = {
  ...{ q: "northwest", w: "north", e: "northeast" },
  ...{ a: "west", s: "south", d: "east" },
  ...{ z: "southwest", x: null, c: "southeast" },
  ...{ arrowup: "north", arrowright: "east", arrowdown: "south", arrowleft: "west" },
  ...{ "<": "up", ">": "down" },
};

/** The page needs these for itself, unless the map has the focus. */
const ON_THE_MAP: Record<string, Heading> = { pageup: "up", pagedown: "down" };

const NUMBER_PAD: Record<string, Heading> = {
  ...{ Numpad7: "northwest", Numpad8: "north", Numpad9: "northeast" },
  ...{ Numpad4: "west", Numpad5: null, Numpad6: "east" },
  ...{ Numpad1: "southwest", Numpad2: "south", Numpad3: "southeast" },
};

/** It is undefined for any other key, and for one that is typed into a field or is a shortcut. */
export function headingOfKey(event: KeyboardEvent, hasFocus: boolean): Heading | undefined {
  const [target] = event.composedPath();
  if (!(target instanceof Element) || isForSomethingElse(event, target)) return undefined;
  const key = event.key.toLowerCase();
  if (!hasFocus) return LETTERS[key];
  if (event.code in NUMBER_PAD) return NUMBER_PAD[event.code];
  if (key === "enter" || key === " ") return target.matches("button") ? undefined : null;
  return key in ON_THE_MAP ? ON_THE_MAP[key] : LETTERS[key];
}

function isForSomethingElse(event: KeyboardEvent, target: Element): boolean {
  const isEditable = target instanceof HTMLElement && target.isContentEditable;
  const isInField = isEditable || target.matches("input, textarea, select, audio, video");
  const isShifted = event.shiftKey && !"<>".includes(event.key);
  return (
    isInField ||
    isShifted ||
    event.ctrlKey ||
    event.altKey ||
    event.metaKey ||
    event.defaultPrevented
  );
}
