/** Laying an image of the author's under the floor that is shown, to trace rooms over. */

import { createElement } from "../shared/dom";
import { ROOM, SELECT } from "./drawing/tools";
import type { Editor } from "./editor";
import { inBase64 } from "./base64";
import { IMAGE_TYPES, readImage } from "./image-files";
import type { MountedEditor } from "./mount";

export async function addPicture(editor: Editor, chosen: File): Promise<void> {
  try {
    const { file, ...image } = await readImage(chosen);
    const data = await inBase64(file);
    const state = await editor.session.request({ type: "add_picture", ...image, data });
    if (state) editor.tool.set(state.map?.rooms.length ? SELECT : ROOM);
  } catch (error) {
    editor.session.say((error as Error).message, { isError: true });
  }
}

export function choosePicture(editor: Editor): void {
  const input = createElement("input", { type: "file", accept: IMAGE_TYPES });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) void addPicture(editor, file);
  });
  input.click();
}

/** For a host that takes no other files. A browser would leave the page to show the one dropped. */
export function listenForPictures(editor: MountedEditor): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (others.length === 0) void editor.addPicture(file);
    else editor.session.say("Drop one picture at a time.", { isError: true });
  });
}
