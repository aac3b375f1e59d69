/** What the author is asked on the way from a drop to the editor. Each resolves to null if cancelled. */

import { Dialog, type DialogHost } from "../editor/dialogs/dialog";
import { labelled, note } from "../editor/elements";
import { createElement } from "../shared/dom";
import type { Answers, FoundStory, Question } from "./protocol";

const KEEP_MINE = "Keep the one edited here";
const USE_DROPPED = "Use the dropped one";
const LEAVE_OUT = "Cancel the drop";
const TAKE_ANYWAY = "Add it anyway";

export async function chooseStory(
  host: DialogHost,
  stories: FoundStory[],
): Promise<FoundStory | null> {
  if (stories.length < 2) return stories[0] ?? null;
  const select = createElement("select", {}, ...stories.map(({ title }) => new Option(title)));
  const dialog = new Dialog(host, "Which story?", [labelled("Story", select)], ["Open it"]);
  return (await dialog.closed) ? (stories[select.selectedIndex] ?? null) : null;
}

export async function askAboutDrop(host: DialogHost, question: Question): Promise<Answers | null> {
  if (question.type === "foreign_maps") {
    const text = `The map in ${question.files.join(", ")} has few or none of this story's rooms.`;
    const dialog = new Dialog(host, "Another story's map?", [note(text)], [LEAVE_OUT, TAKE_ANYWAY]);
    return (await dialog.closed) === TAKE_ANYWAY ? { takesForeignMaps: true } : null;
  }
  const [stored, dropped] = [question.stored.join(", "), question.dropped.join(", ")];
  const otherName = stored === dropped ? "" : `, under the name ${dropped}`;
  const text = `The dropped files have another version of ${stored}${otherName}.`;
  const choices = [KEEP_MINE, USE_DROPPED];
  const choice = await new Dialog(host, "Which map?", [note(text)], choices).closed;
  if (choice === "") return null;
  return { prefer: choice === KEEP_MINE ? "stored" : "dropped" };
}

/** `origin` is "null" for a file on this computer, which is what the desktop app opens. */
export async function confirmOffer(
  host: DialogHost,
  title: string,
  origin: string,
): Promise<boolean> {
  const sender =
    origin === "null"
      ? "A window with no web address, such as the Twine app's,"
      : `The window at ${origin}`;
  const content = [
    note(`${sender} offers the story “${title}”.`),
    note("Take it if you have just chosen Proof in Twine. Any map that you have for it is kept."),
  ];
  return (await new Dialog(host, "Take this story?", content, ["Take it"]).closed) !== "";
}

export async function confirmRemoval(host: DialogHost, title: string): Promise<boolean> {
  const text = `This browser will forget ${title} and its map. Your own files are not touched.`;
  return (await new Dialog(host, "Remove this story?", [note(text)], ["Remove it"]).closed) !== "";
}
