/** A modal dialog. */

import { createElement } from "../../shared/dom";
import { div, iconButton } from "../elements";
import { icon } from "../icons";

/** The editor, or a page that has its styles. */
export interface DialogHost {
  root: HTMLElement;
}

export class Dialog {
  /** Resolves when it closes, to the label of the choice that was made, or to "" for none. */
  readonly closed: Promise<string>;
  private readonly element: HTMLDialogElement;

  /** The first choice is the main one, which Enter makes. It is shown last. */
  constructor(host: DialogHost, title: string, content: Node[], choices: string[] = []) {
    const buttons = choices.map((value, index) =>
      createElement("button", { value, className: index === 0 ? "primary" : "" }, value),
    );
    const body = div("dialog-body", ...content);
    const form = createElement("form", { method: "dialog" }, body, div("choices", ...buttons));
    const close = iconButton(icon("close"), "Close", () => this.close());
    const head = div("dialog-head", createElement("h2", {}, title), close);
    const element = createElement("dialog", { ariaLabel: title }, head, form);
    this.element = element;
    this.closed = new Promise((resolve) => {
      element.addEventListener("close", () => {
        element.remove();
        resolve(element.returnValue);
      });
    });
    host.root.append(element);
    element.showModal();
    form.querySelector<HTMLElement>("input, select, button")?.focus();
  }

  close(): void {
    this.element.close();
  }
}

/** Lines of a diff, which are coloured by their first character. */
export function diffLines(lines: string[]): HTMLElement[] {
  const classes: Partial<Record<string, string>> = { "+": "added", "-": "removed" };
  return lines.map((line) => div(classes[line.charAt(0)] ?? "", line));
}
