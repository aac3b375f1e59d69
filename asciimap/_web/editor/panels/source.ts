/** The map's text. A text box with invisible letters lies over a copy that carries the marks. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { div, span } from "../elements";
import type { TextRange } from "../protocol";
import { follow } from "../watched";
import { baseName } from "../words";
import { type MarkedLine, markText, offsetOf, selectionInText } from "./text-marks";

const EXAMPLE = 'HHHKK\nHHHKK\nlegend:\nroom H "Hall"\nroom K "Kitchen"\ndoor H K';

export class Source {
  readonly element = createElement("section", { className: "panel source", ariaLabel: "Text" });
  private readonly box = createElement("textarea", {
    ariaLabel: "The map's text",
    placeholder: EXAMPLE,
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
  });
  private readonly copy = createElement("div", { className: "copy", ariaHidden: "true" });
  private readonly scroller = div("panel-body", div("sheet", this.copy, this.box));
  private readonly fileName = span("remark");
  /** What each line of the copy shows, so that only those that change are made again. */
  private shownLines: string[] = [];

  constructor(private readonly editor: Editor) {
    const heading = createElement("h2", {}, "Text ", this.fileName);
    this.element.append(div("panel-head", heading), this.scroller);
    this.box.addEventListener("input", () => editor.typing.type(this.box.value));
    for (const type of ["selectionchange", "select", "click", "keyup"]) {
      this.box.addEventListener(type, () => this.selectFromCaret());
    }
    follow([editor.session.state, editor.typing.typed, editor.selection], () => this.show());
    editor.selection.watch(() => this.scrollToSelection());
  }

  /** Shows a part of the text, and selects what it means. The focus stays, so keys do not type. */
  select({ line, column, endLine, endColumn }: TextRange): void {
    const { value } = this.box;
    const { map, selection } = this.editor;
    const [start, end] = [offsetOf(value, line, column), offsetOf(value, endLine, endColumn)];
    if (map) selection.set(selectionInText(map, value, start, end));
    this.scrollTo(this.copy.children[line]);
  }

  private show(): void {
    const { state, map, typing, selection, session } = this.editor;
    const text = typing.text();
    if (this.box.value !== text) {
      const { selectionStart } = this.box;
      this.box.value = text;
      if (document.activeElement === this.box) {
        this.box.setSelectionRange(selectionStart, selectionStart);
      }
    }
    this.box.readOnly = !session.isOpen || typing.isOnAnotherFloor();
    this.fileName.textContent = baseName(map?.path ?? "");
    this.showLines(markText(text, map, state.findings, selection.value));
  }

  private showLines(lines: MarkedLine[]): void {
    const keys = lines.map((line) => JSON.stringify(line));
    const old = [...this.copy.children];
    for (const [index, line] of lines.entries()) {
      if (keys[index] === this.shownLines[index]) continue;
      if (old[index]) old[index].replaceWith(createLine(line));
      else this.copy.append(createLine(line));
    }
    for (const extra of old.slice(lines.length)) extra.remove();
    this.shownLines = keys;
  }

  private selectFromCaret(): void {
    const { map, typing, selection } = this.editor;
    if (!map || document.activeElement !== this.box || typing.typed.value) return;
    const { value, selectionStart, selectionEnd } = this.box;
    const meant = selectionInText(map, value, selectionStart, selectionEnd);
    if (JSON.stringify(meant) !== JSON.stringify(selection.value)) selection.set(meant);
  }

  private scrollToSelection(): void {
    if (document.activeElement === this.box) return;
    this.scrollTo(
      this.copy.querySelector(".line.selected") ?? this.copy.querySelector(".selected"),
    );
  }

  /** `scrollIntoView` would also scroll sideways, and scroll the page that hosts the editor. */
  private scrollTo(element: Element | null | undefined): void {
    if (!element) return;
    const line = element.getBoundingClientRect();
    const view = this.scroller.getBoundingClientRect();
    if (line.top >= view.top && line.bottom <= view.bottom - line.height) return;
    this.scroller.scrollTop += line.top - view.top - view.height / 2;
  }
}

function createLine({ isSelected, runs }: MarkedLine): HTMLElement {
  const spans = runs.map(({ text, className, color }) => {
    const element = span(className, text);
    if (color) element.style.setProperty("--room", color);
    return element;
  });
  return div(isSelected ? "line selected" : "line", ...spans);
}
