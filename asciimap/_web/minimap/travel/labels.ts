/**
 * What the label of a link says about where it goes. It is the last resort, for a link that the
 * build has not read: the script may have been built from the maps alone.
 */

import type { Direction } from "../data";

/** One language's `LabelPatterns`, which `_story/words/vocabulary.py` explains. */
export interface LabelPatterns {
  wordEnd: string;
  direction: string;
  roundPlace: string;
  directions: Record<string, Direction>;
}

let languages: LabelPatterns[] = [];

/** A label is read in the first language that makes sense of it. */
export function setLabelPatterns(patterns: LabelPatterns[]): void {
  languages = patterns;
}

/** The direction in a label such as "North" or "Go north.", but not in "North Tower". */
export function directionIn(label: string): Direction | undefined {
  for (const { wordEnd, direction, directions } of languages) {
    const words = plainWords(label, wordEnd);
    const word = (new RegExp(`^${direction}$`).exec(words)?.[2] ?? words).replace(/ /g, "");
    if (Object.hasOwn(directions, word)) return directions[word];
  }
  return undefined;
}

/** True for "Kitchen" and "Back to the kitchen", but not for "Set fire to the kitchen". */
export function isAboutGoingTo(label: string, name: string): boolean {
  return languages.some(({ wordEnd, roundPlace }) => {
    const place = plainWords(name, wordEnd);
    const pattern = new RegExp(`^${roundPlace}${place}${roundPlace}$`);
    return place !== "" && pattern.test(plainWords(label, wordEnd));
  });
}

/** Without capitals or accents. Going through capitals turns ß into ss. */
function plainWords(text: string, wordEnd: string): string {
  const letters = text
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
  const words = letters.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word + wordEnd).join("");
}
