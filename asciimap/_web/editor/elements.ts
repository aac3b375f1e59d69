/** Small elements that many parts of the page make. Strings always become text, never markup. */

import { createElement } from "../shared/dom";

export function createSvg(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function div(className: string, ...children: (Node | string)[]): HTMLDivElement {
  return createElement("div", { className }, ...children);
}

export function span(className: string, ...children: (Node | string)[]): HTMLSpanElement {
  return createElement("span", { className }, ...children);
}

export function note(text: string): HTMLParagraphElement {
  return createElement("p", { className: "note" }, text);
}

export function button(
  content: string | (Node | string)[],
  action: () => unknown,
  className = "",
): HTMLButtonElement {
  const children = typeof content === "string" ? [content] : content;
  const element = createElement("button", { type: "button", className }, ...children);
  element.addEventListener("click", () => void action());
  return element;
}

/** For an action after which another button may lie under the pointer. A double click is one. */
export function oneClickButton(...parts: Parameters<typeof button>): HTMLButtonElement {
  const element = button(...parts);
  const ignoreRepeat = (event: MouseEvent): void => {
    if (event.detail > 1) event.stopImmediatePropagation();
  };
  element.addEventListener("click", ignoreRepeat, { capture: true });
  return element;
}

export function iconButton(picture: Node, label: string, action: () => unknown): HTMLButtonElement {
  return Object.assign(button([picture], action, "quiet square"), {
    ariaLabel: label,
    title: label,
  });
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return createElement("label", { className: "field" }, span("field-name", label), control);
}

export function checkbox(label: string, checked = false): [HTMLLabelElement, HTMLInputElement] {
  const input = createElement("input", { type: "checkbox", checked });
  return [createElement("label", { className: "check" }, input, label), input];
}

/** Replaces what an element holds. If the focus was in there, it goes to the button in its place. */
export function refill(element: HTMLElement, children: Node[]): void {
  const buttons = (): HTMLElement[] => [...element.querySelectorAll("button")];
  const focused = buttons().findIndex((each) => each === document.activeElement);
  element.replaceChildren(...children);
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus();
}

/**
 * Gives a function that refills an element, but only when its data have changed.
 * A button that is replaced between the press and the release would lose its click.
 */
export function refiller<Data>(
  element: HTMLElement,
  build: (data: Data) => Node[],
): (data: Data) => void {
  let shown: string | undefined;
  return (data) => {
    const key = JSON.stringify(data);
    if (key !== shown) refill(element, build(data));
    shown = key;
  };
}
