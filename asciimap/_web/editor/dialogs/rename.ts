/** Renaming a room. If the story would change with it, the changes are shown first. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { div, note } from "../elements";
import type { ChangesReply, MapState, RoomState } from "../protocol";
import { followEntry } from "../session/rebase";
import { baseName, countOf } from "../words";
import { Dialog, diffLines } from "./dialog";

const WITH_PASSAGE = "Rename everywhere";
const ROOM_ONLY = "Rename only the room";

/** It resolves to null if the name was refused. */
export async function renameRoom(
  editor: Editor,
  room: RoomState | undefined,
  name: string,
): Promise<unknown> {
  const { map } = editor;
  if (!room || !map) return null;
  if (!room.canRenamePassage) return editor.edit({ type: "rename_room", room: room.line, name });
  editor.renaming = askAndRename(editor, map, room, name);
  return editor.renaming.finally(() => (editor.renaming = null));
}

async function askAndRename(
  editor: Editor,
  map: MapState,
  room: RoomState,
  name: string,
): Promise<unknown> {
  const operation = { type: "rename_room", room: room.line, name, withPassage: true } as const;
  const reply = await editor.session.ask("list_changes", {
    map: map.name,
    operation: { ...operation, also: [] },
  });
  const boxes = (reply?.unsure ?? []).map(({ isLikely }) =>
    createElement("input", { type: "checkbox", checked: isLikely }),
  );
  const title = `Rename “${room.name}” to “${name}”`;
  const dialog = reply
    ? new Dialog(
        editor,
        title,
        [...describeChanges(reply), ...offerUnsure(reply, boxes)],
        [WITH_PASSAGE, ROOM_ONLY],
      )
    : new Dialog(editor, title, [note("Its passage cannot take that name.")], [ROOM_ONLY]);
  const choice = await dialog.closed;
  // The file may have been reloaded while the dialog was open.
  const line = editor.map && followEntry(room.line, map, editor.map);
  if (choice === "" || line === null) return undefined;
  const also = boxes.flatMap((box, index) => (box.checked ? [index] : []));
  return editor.edit({ ...operation, room: line, also, withPassage: choice === WITH_PASSAGE });
}

function describeChanges({ changes }: ChangesReply): Node[] {
  const lines = changes.flatMap(({ path, line, before, after }) => [
    div("remark", `${baseName(path)}:${line}`),
    ...diffLines([`- ${before}`, `+ ${after}`]),
  ]);
  const count = countOf(changes.length, "line");
  return [
    note(`Its passage and the links to it follow. This changes ${count}:`),
    div("diff", ...lines),
  ];
}

/** A tick box for each string that equals the old name, and that only the author can judge. */
function offerUnsure({ unsure }: ChangesReply, boxes: HTMLInputElement[]): Node[] {
  if (unsure.length === 0) return [];
  const rows = unsure.map(({ path, line, before, string, after }, index) => {
    const code = createElement("code", {}, before, createElement("mark", {}, string), after);
    const text = createElement("span", {}, code, div("remark", `${baseName(path)}:${line}`));
    return createElement("label", { className: "unsure" }, boxes[index] ?? "", text);
  });
  return [note("The old name is also here. Tick those that mean the passage:"), ...rows];
}
