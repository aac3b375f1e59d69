/** The bar at the top: the floors, and what is done to the whole project. */

import { createElement } from "../../shared/dom";
import { offerDraft } from "../dialogs/draft";
import { offerExport } from "../dialogs/export";
import { offerNewFloor } from "../dialogs/floor";
import { showHelp } from "../dialogs/help";
import { showPreview } from "../dialogs/preview";
import type { Editor } from "../editor";
import { button, div, iconButton, refiller, span } from "../elements";
import { icon, type IconName } from "../icons";
import { follow } from "../watched";

/** `hostButtons` come after the editor's own. */
export function createHeader(editor: Editor, hostButtons: Node[]): HTMLElement {
  const { session } = editor;
  const undo = iconButton(icon("undo"), "Undo", () => session.request({ type: "undo" }));
  const redo = iconButton(icon("redo"), "Redo", () => session.request({ type: "redo" }));
  const draft = actionButton("draft", "Draft", () => offerDraft(editor));
  const preview = actionButton("preview", "Preview", () => showPreview(editor));
  const exporting = actionButton("export", "Export", () => offerExport(editor));
  const help = iconButton(icon("help"), "Help", () => showHelp(editor));
  const save = button("Save", () => editor.save(), "save");
  save.hidden = !editor.hasSaveButton;

  follow([session.state, editor.typing.typed], () => {
    const { canUndo, canRedo, hasStory, map } = editor.state;
    undo.disabled = !canUndo;
    redo.disabled = !canRedo;
    draft.disabled = !hasStory;
    preview.disabled = exporting.disabled = !map?.svg;
    save.textContent = editor.hasUnsavedWork ? "Save" : "Saved";
    save.classList.toggle("primary", editor.hasUnsavedWork);
  });

  return createElement(
    "header",
    {},
    createElement("h1", {}, "ascii", span("", "map")),
    createFloors(editor),
    div("actions", undo, redo, draft, preview, exporting, help, save, ...hostButtons),
  );
}

function actionButton(name: IconName, label: string, action: () => unknown): HTMLButtonElement {
  const element = button([icon(name), span("label", label)], action, "quiet");
  return Object.assign(element, { ariaLabel: label });
}

function createFloors(editor: Editor): HTMLElement {
  const tabs = div("floor-tabs");
  const show = refiller(tabs, ({ floors, current }: { floors: string[]; current?: string }) =>
    floors.map((map) => {
      const tab = button(map, () => editor.session.request({ type: "open", map }), "tab");
      return Object.assign(tab, { ariaCurrent: String(map === current), title: map });
    }),
  );
  const add = iconButton(icon("plus"), "Add a floor", () => offerNewFloor(editor));
  follow([editor.session.state], () => {
    show({ floors: editor.state.floors, current: editor.map?.name });
    add.hidden = editor.state.floors.length === 0;
  });
  return createElement("nav", { className: "floors", ariaLabel: "Floors" }, tabs, add);
}
