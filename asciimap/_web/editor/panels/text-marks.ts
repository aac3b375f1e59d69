/** How the text of a map is marked, and what a selection in it means. Nothing here touches the page. */

import { boxAround } from "../drawing/geometry";
import { roomAt, selectedCells, type Selection } from "../drawing/selection";
import type { Cell, FindingState, MapState, TextRange } from "../protocol";

export interface Run {
  text: string;
  className: string;
  /** That of the room whose cells these are. */
  color: string | undefined;
}

export interface MarkedLine {
  isSelected: boolean;
  runs: Run[];
}

/** The parts of a legend's line that are coloured. The names of the groups are CSS classes. */
const TOKENS = /(?<keyword>^\s*[a-z]+:?)|(?<quoted>"(?:\\.|[^"\\])*")|(?<comment>\/\/.*)/giu;

export function markText(
  text: string,
  map: MapState | null,
  findings: FindingState[],
  selection: Selection,
): MarkedLine[] {
  const selected = new Set(selectedCells(map, selection).map((cell) => cell.join()));
  const faults = findings.filter((finding) => finding.map === map?.name);
  return text.split("\n").map((content, line) => {
    const y = rowOf(map, line);
    const runs = y === null ? legendCharacters(content) : rowCharacters(content, y, map, selected);
    for (const { range, severity } of faults) {
      for (const run of inRange(runs, line, range)) run.className += ` fault ${severity}`;
    }
    const isSelected = selection?.kind === "entry" && selection.line === line;
    return { isSelected, runs: joinRuns(runs) };
  });
}

/** What is meant by the part of the text between two offsets, as a text box counts them. */
export function selectionInText(
  map: MapState,
  text: string,
  start: number,
  end: number,
): Selection {
  const [column, line] = positionOf(text, start);
  const y = rowOf(map, line);
  if (y === null) {
    return map.entries.some((entry) => entry.line === line) ? { kind: "entry", line } : null;
  }
  if (start === end) {
    const room = roomAt(map, [column, y]) ?? roomAt(map, [column - 1, y]);
    return room ? { kind: "entry", line: room.line } : null;
  }
  const [endColumn, endLine] = positionOf(text, end);
  const last: Cell = [Math.max(endColumn - 1, 0), rowOf(map, endLine) ?? map.height - 1];
  return { kind: "area", box: boxAround([[column, y], last]) };
}

/** The offset of a line and a column, as a text box counts it. */
export function offsetOf(text: string, line: number, column: number): number {
  const lines = text.split("\n");
  const before = lines.slice(0, line).reduce((sum, each) => sum + each.length + 1, 0);
  const start = Array.from(lines[line] ?? "").slice(0, column);
  return before + start.join("").length;
}

function positionOf(text: string, offset: number): [column: number, line: number] {
  const lines = text.slice(0, offset).split("\n");
  return [Array.from(lines.at(-1) ?? "").length, lines.length - 1];
}

function rowOf(map: MapState | null, line: number): number | null {
  if (!map) return null;
  const y = map.rowLines.indexOf(line);
  return y >= 0 ? y : null;
}

function rowCharacters(row: string, y: number, map: MapState | null, selected: Set<string>): Run[] {
  return Array.from(row, (text, x) => {
    const color = roomAt(map, [x, y])?.color;
    const kind = (map?.cells[y]?.[x] ?? -1) < 0 ? "void" : "cell";
    return { text, color, className: selected.has(`${x},${y}`) ? `${kind} selected` : kind };
  });
}

function legendCharacters(line: string): Run[] {
  const classes = new Array<string>(line.length).fill("");
  for (const { index, 0: token, groups = {} } of line.matchAll(TOKENS)) {
    const name = Object.keys(groups).find((group) => groups[group] === token) ?? "";
    classes.fill(name, index, index + token.length);
  }
  return Array.from(line.matchAll(/./gsu), ({ 0: text, index }) => ({
    text,
    className: classes[index] ?? "",
    color: undefined,
  }));
}

function inRange(characters: Run[], line: number, range: TextRange | null): Run[] {
  if (!range || line < range.line || line > range.endLine) return [];
  const start = line === range.line ? range.column : 0;
  const end = line === range.endLine ? range.endColumn : characters.length;
  return characters.slice(start, Math.max(end, start + 1));
}

function joinRuns(characters: Run[]): Run[] {
  const runs: Run[] = [];
  for (const character of characters) {
    const last = runs.at(-1);
    if (last?.className === character.className && last.color === character.color) {
      last.text += character.text;
    } else {
      runs.push(character);
    }
  }
  return runs;
}
