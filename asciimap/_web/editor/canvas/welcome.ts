/** What the canvas says while it has no picture. */

import { createElement } from "../../shared/dom";
import { choosePicture } from "../author-image";
import { offerDraft } from "../dialogs/draft";
import type { Editor } from "../editor";
import { button, div, note, refiller } from "../elements";
import { icon, type IconName } from "../icons";
import { follow } from "../watched";
import type { Pen } from "./pen";

type Reason = "loading" | "unreadable" | "empty floor" | "no map" | "no map of the story" | null;

const FIRST_STEPS: [IconName, string][] = [
  ["room", "Drag on the grid to draw a room, and type its name."],
  ["door", "Draw another beside it, and click their wall with the Door tool."],
  ["preview", "Place the start, then walk your map in the preview."],
];

export function createWelcome(editor: Editor, pen: Pen): HTMLElement {
  const element = div("welcome");
  const show = refiller(element, (reason: Reason) => contentFor(reason, editor));
  follow([editor.session.state, editor.session.outage, pen.stroke], () => {
    const reason = reasonFor(editor);
    element.hidden = reason === null || pen.stroke.value !== null;
    show(reason);
  });
  return element;
}

function reasonFor({ session, state }: Editor): Reason {
  if (!session.isOpen) return session.outage.value === null ? "loading" : null;
  const { map, findings, floors, hasStory } = state;
  if (map?.svg || map?.image) return null;
  const hasError = findings.some((each) => each.severity === "error" && each.map === map?.name);
  if (hasError && map?.text.trim()) return "unreadable";
  if (floors.length > 1) return "empty floor";
  return hasStory ? "no map of the story" : "no map";
}

function contentFor(reason: Reason, editor: Editor): Node[] {
  const heading = (text: string): Node => createElement("h2", {}, text);
  if (reason === null) return [];
  if (reason === "loading") return [heading("Opening…")];
  if (reason === "unreadable") {
    return [heading("This text cannot be drawn yet"), note("The findings say what is wrong.")];
  }
  if (reason === "empty floor") {
    return [
      heading("An empty floor"),
      note("Drag out a room, then join it to another floor with stairs."),
    ];
  }
  const steps = FIRST_STEPS.map(([name, text]) => createElement("li", {}, icon(name), text));
  const reassurance = editor.hasSaveButton ? " No file changes until you save." : "";
  const content = [
    heading("Draw your first room"),
    createElement("ol", {}, ...steps),
    note(`The map is plain text, which you can type in too.${reassurance}`),
    button("Trace a picture of your own", () => choosePicture(editor)),
  ];
  if (reason === "no map") return content;
  return [...content, button("Draft a map from the story", () => offerDraft(editor), "primary")];
}
