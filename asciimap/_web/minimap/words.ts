/** The minimap's own words, in the language that `build` chose. Nothing here touches the page. */

import type { Direction } from "./data";

/** Each is in every file of `_story/words/data`, but for `language`, which is that file's code. */
export type Phrase =
  | "language"
  | "map"
  | "full_map"
  | "close"
  | "zoom_in"
  | "zoom_out"
  | "show_player"
  | "key"
  | "rooms"
  | "go"
  | "no_such_map"
  | "nothing_explored"
  | "choice"
  | "explored"
  | "endings"
  | "forget"
  | "forget_sure"
  | "key_here"
  | "key_known"
  | "key_unexplored"
  | "key_way"
  | "key_tag"
  | "key_lock"
  | "map_of"
  | "you_are_in"
  | "you_are_here"
  | "not_visited"
  | "exits"
  | "no_exits"
  | "someone_here"
  | "things_here"
  | "exit_to"
  | "exit_notes"
  | "exit_list"
  | "list"
  | "either"
  | "elsewhere"
  | "cell"
  | "door"
  | "path"
  | "stairs"
  | "stairs_up"
  | "stairs_down"
  | "locked"
  | "secret"
  | "one_way"
  | "unexplored"
  | "compass"
  | "ways_out"
  | "cancel"
  | "is_locked"
  | "no_way"
  | "not_now"
  | "too_far";

/** Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

let phrases: Record<string, string> = {};

/** They are by their names, and those of the directions. */
export function setPhrases(chosen: Record<string, string>): void {
  phrases = chosen;
}

/** A phrase with its {blanks} filled in. */
export function say(phrase: Phrase, blanks: Record<string, string> = {}): string {
  const template = phrases[phrase] ?? phrase;
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const text = blanks[name] ?? "";
    // Unless it is isolated, a name in the other direction takes the words beside it along.
    return RIGHT_TO_LEFT.test(template + text) ? `\u2068${text}\u2069` : text;
  });
}

export function sayDirection(direction: Direction): string {
  return phrases[direction] ?? direction;
}

/** `joint` is a phrase that joins two texts. It is empty if there are none. */
export function sayList(texts: string[], joint: Phrase = "list"): string {
  return texts.length > 0 ? texts.reduce((first, next) => say(joint, { first, next })) : "";
}
