import assert from "node:assert/strict";
import { test } from "node:test";

import { Notes, type Shelf } from "../../../asciimap/_web/minimap/notes";

/** What commit 06e298a left in local storage after a jump to C from "A B". */
const RELEASED = '[["wasJumpedTo -12727101","C"]]';

function visits(names: string): { passage: string }[] {
  return names.split(" ").map((passage) => ({ passage }));
}

function jumps(notes: Notes, names: string): string[] {
  const trail = notes.annotate(visits(names));
  return trail.filter((visit) => visit.notes?.wasJumpedTo).map((visit) => visit.passage);
}

function playthrough(): Shelf {
  let stored: string | undefined;
  return { load: () => stored, save: (text) => (stored = text) };
}

test("a note applies only to the same history of the same playthrough", () => {
  const shelf = playthrough();
  new Notes(shelf, () => null).set(visits("A B"), "C", { wasJumpedTo: true });
  const notes = new Notes(shelf, () => null);
  const found = ["A B C D", "A B D", "B A C"].map((trail) => jumps(notes, trail));
  assert.deepEqual(found, [["C"], [], []]);
  assert.deepEqual(jumps(new Notes(playthrough(), () => null), "A B C"), []);
  notes.set(visits("A B"), "C", { wasJumpedTo: undefined });
  assert.deepEqual(jumps(notes, "A B C"), []);
});

test("with nothing to note, nothing is written", () => {
  const shelf = playthrough();
  new Notes(shelf, () => null).set(visits("A"), "B", { wasJumpedTo: undefined });
  assert.equal(shelf.load(), undefined);
});

test("a note in local storage is read, until a playthrough makes that move itself", () => {
  const notes = new Notes(playthrough(), () => RELEASED);
  assert.deepEqual(jumps(notes, "A B C"), ["C"]);
  notes.set(visits("A B"), "C", { wasJumpedTo: undefined });
  assert.deepEqual(jumps(notes, "A B C"), []);
  assert.deepEqual(jumps(new Notes(playthrough(), () => RELEASED), "A B C"), ["C"]);
});

test("notes work where local storage is refused", () => {
  const notes = new Notes(playthrough(), () => {
    throw new Error("No storage");
  });
  notes.set(visits("A"), "B", { wasJumpedTo: true });
  assert.deepEqual(jumps(notes, "A B"), ["B"]);
});
