/** The side panel, which edits what is selected, or else the floor. */

import { createElement } from "../../shared/dom";
import { choosePicture } from "../author-image";
import { cellsIn } from "../drawing/geometry";
import { selectedEntry, selectedRoom } from "../drawing/selection";
import type { Editor } from "../editor";
import { button, div, iconButton, note, span } from "../elements";
import { icon } from "../icons";
import type { Box, Operation } from "../protocol";
import { textControl } from "./controls";
import { detailOf, titleOf } from "./descriptions";
import { entryRows } from "./entry-form";
import { createEntryList } from "./entry-list";
import { Review } from "./review";
import { createSuggestions } from "./suggestions";
import { arrangeButtons, floorButtons, roomButtons } from "./tidying";

interface Form {
  elements: HTMLElement[];
  show(): void;
}

export class Details {
  readonly element = createElement("section", { className: "panel details", ariaLabel: "Details" });
  private readonly heading = createElement("h2");
  private readonly body = div("panel-body form");
  private readonly buttons: HTMLElement;
  private readonly review: Review;
  private form: Form | undefined;
  /** What the form was made for. While that stays the same, it keeps its focus and its text. */
  private subject = "";

  /** `leave` gives the focus back to the map. */
  constructor(
    private readonly editor: Editor,
    private readonly leave: () => void,
  ) {
    this.review = new Review(editor);
    this.buttons = div(
      "row",
      iconButton(icon("remove"), "Delete", () => editor.deleteSelection()),
      iconButton(icon("close"), "Select nothing", () => editor.selection.set(null)),
    );
    const head = div("panel-head", this.heading, this.buttons);
    this.element.append(head, this.body, createSuggestions(editor, this.element));
    this.body.addEventListener("keydown", (event) => this.onKey(event));
    editor.selection.watch(() => this.show());
    editor.session.state.watch(() => this.show());
    this.show();
  }

  /** Puts the focus in the name of what is selected, if it has one, ready to be typed over. */
  editName(): void {
    const { map, selection } = this.editor.surroundings;
    if (selectedEntry(map, selection)?.fields.text === undefined) return;
    const input = this.body.querySelector("input");
    input?.focus();
    input?.select();
  }

  private onKey({ key, target, isComposing }: KeyboardEvent): void {
    if (isComposing) return;
    const firstField = this.body.querySelector("input");
    const isInName = target === firstField && firstField?.type === "text";
    if (key === "Escape" || (key === "Enter" && isInName)) this.leave();
  }

  private show(): void {
    const { map, selection } = this.editor.surroundings;
    const entry = selectedEntry(map, selection);
    const subject = this.subjectNow();
    if (subject !== this.subject) this.replaceForm(subject);
    this.form?.show();
    this.buttons.hidden = selection === null;
    if (entry) {
      this.showHeading(titleOf(entry), detailOf(entry, map));
    } else if (selection?.kind === "area") {
      const [, , width, height] = selection.box;
      this.showHeading("Area", `${width} × ${height}`);
    } else {
      this.showHeading("Floor", map ? `${map.width} × ${map.height}` : "");
    }
  }

  private subjectNow(): string {
    const { map, selection } = this.editor.surroundings;
    const entry = selectedEntry(map, selection);
    if (entry) return `${entry.fields.kind ?? ""} ${map?.entries.indexOf(entry) ?? ""}`;
    return selection?.kind === "area" ? "area" : `floor ${map?.name ?? ""}`;
  }

  private showHeading(title: string, detail: string): void {
    this.heading.replaceChildren(title, " ", span("remark", detail));
  }

  private replaceForm(subject: string): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.subject = subject;
    this.form = createForm(this.editor, this.review.element);
    this.body.replaceChildren(...this.form.elements);
    this.body.scrollTop = 0;
    this.body.tabIndex = -1;
    if (hadFocus) this.body.focus();
  }
}

function createForm(editor: Editor, review: HTMLElement): Form {
  const entry = selectedEntry(editor.map, editor.selection.value);
  if (entry) return entryForm(editor, entry.fields.kind ?? "");
  return editor.selection.value?.kind === "area" ? areaForm(editor) : floorForm(editor, review);
}

function entryForm(editor: Editor, kind: string): Form {
  const rows = entryRows(editor, kind);
  const noPassage = note("The story has no passage for this room yet.");
  return {
    elements: [...rows.map((row) => row.element), noPassage],
    show() {
      const { map, selection } = editor.surroundings;
      const entry = selectedEntry(map, selection);
      if (entry) for (const row of rows) row.show(entry);
      noPassage.hidden = !editor.state.hasStory || selectedRoom(map, selection)?.passage !== null;
    },
  };
}

function areaForm(editor: Editor): Form {
  const action = (label: string, operation: (box: Box) => Operation): HTMLElement =>
    button(label, () => {
      const selection = editor.selection.value;
      return selection?.kind === "area" && editor.edit(operation(selection.box));
    });
  const actions = div(
    "pairs",
    action("Make it a room", (box) => ({ type: "draw_room", box })),
    action("Make it a corridor", (box) => ({ type: "paint", cells: cellsIn(box) })),
    action("Insert a row above", ([, at]) => ({ type: "insert_line", axis: "row", at })),
    action("Insert a column before", ([at]) => ({ type: "insert_line", axis: "column", at })),
    action("Delete its top row", ([, at]) => ({ type: "delete_line", axis: "row", at })),
    action("Delete its first column", ([at]) => ({ type: "delete_line", axis: "column", at })),
  );
  const advice = note("Drag the area to move it, with its doors and all that is placed in it.");
  const rooms = roomButtons(editor);
  return {
    elements: [advice, arrangeButtons(editor), rooms.element, actions],
    show: () => rooms.show(),
  };
}

function floorForm(editor: Editor, review: HTMLElement): Form {
  if (!editor.map) {
    const advice = note("Whatever you select on the map is edited here.");
    return { elements: [advice], show: () => undefined };
  }
  const name = textControl("Name", (text) => editor.edit({ type: "rename_floor", name: text }));
  const notDrawable = note("This kind of grid cannot be drawn on. Its text can still be edited.");
  const picture = button([icon("picture"), "Trace a picture"], () => choosePicture(editor));
  const entries = createEntryList(editor);
  const arranging = arrangeButtons(editor);
  const floor = floorButtons(editor);
  return {
    elements: [
      name.element,
      arranging,
      floor.element,
      review,
      notDrawable,
      picture,
      entries.element,
    ],
    show() {
      name.show(editor.map?.name ?? "");
      arranging.hidden =
        !editor.map?.isDrawable || editor.map.rooms.length < 2 || editor.map.image !== null;
      floor.show();
      notDrawable.hidden = editor.map?.isDrawable ?? true;
      entries.show(editor.map?.entries ?? []);
    },
  };
}
