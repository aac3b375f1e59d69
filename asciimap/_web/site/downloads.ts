/** What the author takes away. */

import { fromBase64 } from "../editor/base64";
import { Dialog } from "../editor/dialogs/dialog";
import { download } from "../editor/download";
import { button, div, note } from "../editor/elements";
import { countOf } from "../editor/words";
import type { OpenStory } from "./open-story";
import { askForFormat, createOptions, createWarnings } from "./options";
import { makePlayable } from "./playable";

/** The file that `_site/stored.py` keeps the maps in. */
const HOME = "map.twee";
const PASTE = "Paste it at the top of Story JavaScript in Twine.";
const PLAIN_TEXT = "text/plain";

export async function offerDownloads(open: OpenStory): Promise<void> {
  const { session } = open.editor;
  await open.settle();
  const stem = open.story.title;
  // The author's own files keep their names, since they are to replace the originals.
  const nameFor = (file: string): string => (file === HOME ? `${stem} ${file}` : file);
  const formatRequest = div("");
  const warnings = div("");

  /** A build that fails is only reported here, since the Twee can be downloaded all the same. */
  async function showWarnings(): Promise<void> {
    try {
      warnings.replaceChildren(...createWarnings(await open.build("story")));
    } catch (error) {
      warnings.replaceChildren(div("banner", (error as Error).message));
    }
  }

  async function downloadPlayable(): Promise<void> {
    const { html, remark } = await makePlayable(await open.build("story"), open.story.format);
    const again = (): Promise<void> => open.attempt(downloadPlayable);
    formatRequest.replaceChildren(remark === null ? "" : askForFormat(open, remark, again));
    if (html !== null) save(`${stem} with map.html`, html);
  }

  async function downloadScript(): Promise<void> {
    save(`${stem} minimap.js`, (await open.build("script")).text);
  }

  /** A browser lets a page copy only just after a click, so it is promised the text. */
  async function copyScript(): Promise<void> {
    const text = open.build("script").then((built) => new Blob([built.text], { type: PLAIN_TEXT }));
    await navigator.clipboard.write([new ClipboardItem({ [PLAIN_TEXT]: text })]);
    session.say("Copied. In Twine, choose Story, JavaScript, and paste it at the top.");
  }

  const offer = (label: string, purpose: string, job: () => unknown, style = ""): HTMLElement =>
    div(
      "offer",
      button(label, () => open.attempt(job), style),
      note(purpose),
    );
  const twee = Object.entries(open.editableFiles).filter(([, text]) => text !== "");
  const errors = session.state.value.findings.filter(({ severity }) => severity === "error");
  const warning = `The findings list ${countOf(errors.length, "error")}, which players may meet.`;
  await showWarnings();
  const dialog = new Dialog(open, "Take your map with you", [
    createOptions(open, showWarnings),
    warnings,
    ...(errors.length > 0 ? [div("banner", warning)] : []),
    offer("Playable story", "One page to share or to upload.", downloadPlayable, "primary"),
    formatRequest,
    // Without HTTPS there is no clipboard.
    ...("ClipboardItem" in window ? [offer("Copy the script", PASTE, copyScript)] : []),
    offer("Script", `As a file. ${PASTE}`, downloadScript),
    ...twee.map(([name, text]) =>
      offer(name, "Twee, as it now is. Keep it with your story.", () => save(nameFor(name), text)),
    ),
    ...Object.entries(open.story.pictures ?? {}).map(([name, base64]) =>
      offer(name, "Your image. Keep it beside the Twee.", () => save(name, fromBase64(base64))),
    ),
    offer("Picture", "This floor, as PNG or SVG.", () => {
      dialog.close();
      return open.editor.offerExport();
    }),
  ]);
}

function save(name: string, content: BlobPart): void {
  download(name, new Blob([content], { type: "application/octet-stream" }));
}
