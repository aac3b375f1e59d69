/** Drafting in the rooms that the story has and the maps lack. */

import { createElement } from "../../shared/dom";
import { SELECT } from "../drawing/tools";
import type { Editor } from "../editor";
import { div, labelled, note, span } from "../elements";
import { countOf } from "../words";
import { Dialog } from "./dialog";
import { createStyleMenu, styleIn } from "./style-menu";

export async function offerDraft(editor: Editor): Promise<void> {
  const story = await editor.session.ask("describe_story", {});
  if (!story) return;
  const { unmapped, tags } = story;
  const sources = [
    { label: "The passages that look like places", options: {} },
    { label: "Every passage", options: { all: true } },
    ...tags.map((tag) => ({ label: `Passages tagged ${tag}`, options: { tag } })),
  ];
  const source = createElement("select", {}, ...sources.map(({ label }) => new Option(label)));
  const found = div(
    "stack",
    note(
      unmapped.length > 0
        ? `The story has ${countOf(unmapped.length, "room")} that no map shows:`
        : "Every passage that looks like a place is on a map already.",
    ),
    div("chips", ...unmapped.map((name) => span("chip", span("", name)))),
  );
  source.addEventListener("change", () => (found.hidden = source.selectedIndex > 0));
  const content = [labelled("Rooms", source), found, note("What you have drawn stays as it is.")];
  const styleMenu = createStyleMenu();
  if (editor.state.floors.length === 0) content.unshift(labelled("Style", styleMenu));
  const dialog = new Dialog(editor, "Draft rooms from the story", content, ["Draft them in"]);
  if (!(await dialog.closed)) return;
  const rooms = sources[source.selectedIndex]?.options;
  if (!(await editor.edit({ type: "draft", style: styleIn(styleMenu), ...rooms }))) return;
  editor.tool.set(SELECT);
  editor.selection.set(null); // The floor's panel has the review.
  editor.showWholeMap();
}
