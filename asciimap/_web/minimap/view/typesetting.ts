/** Sets a name in a box, in type that can be read. Nothing here touches the page. */

import type { Size } from "../../shared/camera";

/** In pixels on the screen. */
export const SMALLEST_TYPE = 11;
export const LINE_HEIGHT = 1.15;

/** With the space before it. Chinese and Japanese may break after any character. */
const WORD = /\s?(?:[\u3040-\u9fff]|[^\s\u3040-\u9fff]+)/g;

/** The width of a text in ems. */
export type Measure = (text: string) => number;

export interface Typeset {
  lines: string[];
  size: number;
  /** Whether it reads upwards. */
  isTurned: boolean;
  /** False if it was shortened. */
  isWhole: boolean;
}

/**
 * The whole name, as near to the preferred size as fits, and turned if that helps.
 * Failing that it is shortened, down to its first letter or to no lines at all.
 */
export function typeset(name: string, box: Size, preferredSize: number, measure: Measure): Typeset {
  const words = name.match(WORD) ?? [];
  const set = (size: number, isTurned: boolean): Typeset => {
    const [along, across] = isTurned ? [box.height, box.width] : [box.width, box.height];
    const fits = (text: string): boolean => measure(text) * size <= along;
    const mostLines = Math.floor((across / size - 1) / LINE_HEIGHT) + 1;
    const wrapped = wrap(words, fits);
    const lines = shorten(wrapped, mostLines, fits);
    return { lines, size, isTurned, isWhole: lines.join() === wrapped.join() };
  };

  for (const isTurned of [false, true]) {
    for (let size = Math.round(preferredSize); size >= SMALLEST_TYPE; size--) {
      const attempt = set(size, isTurned);
      if (attempt.isWhole) return attempt;
    }
  }
  return set(SMALLEST_TYPE, box.height > 2 * box.width);
}

/** A word that is too long gets a line to itself. */
function wrap(words: string[], fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const joined = (lines.at(-1) ?? "") + word;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(word.trim());
  }
  return lines;
}

/** The lines up to the first that is too long or is the last allowed. That one ends in "…". */
function shorten(lines: string[], mostLines: number, fits: (text: string) => boolean): string[] {
  if (mostLines < 1) return [];
  const last = lines.findIndex(
    (line, index) => !fits(line) || (index === mostLines - 1 && lines.length > mostLines),
  );
  if (last < 0) return lines;
  const letters = Array.from(lines.slice(last).join(" "));
  const endings = letters.map(
    (_, index) =>
      `${letters
        .slice(0, index + 1)
        .join("")
        .trim()}…`,
  );
  const ending = [letters[0] ?? "", ...endings].findLast(fits);
  return ending ? [...lines.slice(0, last), ending] : lines.slice(0, last);
}
