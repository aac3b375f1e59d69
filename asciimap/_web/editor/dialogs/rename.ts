/** Renaming a room. If the story would change with it, the changes are shown first. */

import type { Editor } from "../editor";
import { div, note } from "../elements";
import type { ChangesReply, RoomState } from "../protocol";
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
  const operation = { type: "rename_room", room: room.line, name, withPassage: true } as const;
  if (room.passage !== room.name) return editor.edit({ ...operation, withPassage: false });

  const reply = await editor.session.ask("list_changes", { map: map.name, operation });
  const title = `Rename “${room.name}” to “${name}”`;
  const dialog = reply
    ? new Dialog(editor, title, describeChanges(reply), [WITH_PASSAGE, ROOM_ONLY])
    : new Dialog(editor, title, [note("Its passage cannot take that name.")], [ROOM_ONLY]);
  const choice = await dialog.closed;
  // The file may have been reloaded while the dialog was open.
  const line = editor.map && followEntry(room.line, map, editor.map);
  if (choice === "" || line === null) return undefined;
  return editor.edit({ ...operation, room: line, withPassage: choice === WITH_PASSAGE });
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
