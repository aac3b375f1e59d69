/** A room's scenes as one list. They come from its further `passage=` options and `scene` entries. */

import type { EntryState, MapState, Operation } from "../protocol";

export function scenesOf(map: MapState | null, room: EntryState): string[] {
  const fromEntries = sceneEntries(map, room).flatMap(({ fields }) => fields.passages ?? []);
  return [...(room.fields.passages ?? []).slice(1), ...fromEntries];
}

/** The operation that gives a room these scenes, which are one more or one fewer than it has. */
export function changeScenes(
  map: MapState | null,
  room: EntryState,
  scenes: string[],
): Operation | undefined {
  const old = scenesOf(map, room);
  const added = scenes.find((scene) => !old.includes(scene));
  if (added !== undefined) {
    return {
      type: "add_entry",
      fields: { kind: "scene", place: room.fields.place, passages: [added] },
    };
  }
  const removed = old.find((scene) => !scenes.includes(scene));
  if (removed === undefined) return undefined;
  const { line, fields } =
    sceneEntries(map, room).find((each) => each.fields.passages?.includes(removed)) ?? room;
  const passages = (fields.passages ?? []).filter((passage) => passage !== removed);
  if (passages.length === 0 && fields.kind === "scene") return { type: "remove_entry", line };
  return { type: "change_entry", line, fields: { passages } };
}

function sceneEntries(map: MapState | null, room: EntryState): EntryState[] {
  return (map?.entries ?? []).filter(
    ({ fields, rooms }) => fields.kind === "scene" && rooms.includes(room.line),
  );
}
