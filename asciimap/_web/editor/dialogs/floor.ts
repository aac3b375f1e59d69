/** Adding a floor, and deleting one. */

import { createElement } from "../../shared/dom";
import { ROOM } from "../drawing/tools";
import type { Editor } from "../editor";
import { labelled, note } from "../elements";
import { countOf } from "../words";
import { Dialog } from "./dialog";

export async function offerNewFloor(editor: Editor): Promise<void> {
  const value = `Floor ${editor.state.floors.length + 1}`;
  const name = createElement("input", { value, required: true });
  const content = [
    labelled("Name", name),
    note("The floor below it is shown faintly as you draw."),
  ];
  const dialog = new Dialog(editor, "Add a floor", content, ["Add"]);
  name.select();
  if (!(await dialog.closed)) return;
  if (await editor.edit({ type: "add_floor", name: name.value.trim() })) editor.tool.set(ROOM);
}

export async function confirmFloorDeletion(editor: Editor): Promise<void> {
  const { map } = editor;
  if (!map) return;
  const rooms = countOf(map.rooms.length, "room");
  const warning = note(`Its ${rooms} and the stairs to it go too. Undo brings them back.`);
  const dialog = new Dialog(editor, `Delete “${map.name}”?`, [warning], ["Delete the floor"]);
  if ((await dialog.closed) && editor.map?.name === map.name) {
    await editor.edit({ type: "delete_floor" });
  }
}
