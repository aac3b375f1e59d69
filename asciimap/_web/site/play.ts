/** Playing the story with its map, without leaving the page. */

import { Dialog } from "../editor/dialogs/dialog";
import { div, note } from "../editor/elements";
import type { OpenStory } from "./open-story";
import { askForFormat, createOptions, createWarnings } from "./options";
import { makePlayable } from "./playable";
import { createSandbox } from "./sandbox";

const NO_NETWORK = "Pictures, sounds and fonts from other files or from the web are left out here.";

export async function showPlay(open: OpenStory): Promise<void> {
  const stage = div("play", note("Building…"));
  const footer = div("", note(NO_NETWORK));
  const warnings = div("");
  const restart = (): Promise<void> => open.attempt(play);
  const dialog = new Dialog(open, open.story.title, [
    createOptions(open, restart),
    warnings,
    stage,
    footer,
  ]);

  async function play(): Promise<void> {
    const built = await open.build("story");
    warnings.replaceChildren(...createWarnings(built));
    const { html, remark } = await makePlayable(built, open.story.format);
    const request = remark === null ? null : askForFormat(open, remark, restart);
    stage.replaceChildren(html === null ? (request ?? "") : createSandbox(html));
    footer.replaceChildren(html === null ? "" : (request ?? note(NO_NETWORK)));
    stage.scrollIntoView({ block: "nearest" }); // On a phone the options push the minimap down.
  }

  await play().catch((error: unknown) => {
    dialog.close();
    throw error;
  });
}
