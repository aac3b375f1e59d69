/** Makes the elements around the picture. Text is only ever added as text. */

import { createElement } from "../../shared/dom";
import { contained } from "../boundary";
import type { Measure } from "./typesetting";

/** Path data for a square of 24 units. */
const ICONS = {
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  target: "M12 1v7m0 8v7M1 12h7m8 0h7M12 5a7 7 0 1 0 .1 0",
};

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return createElement(tag, { className } as Partial<HTMLElementTagNameMap[Tag]>, ...children);
}

export function createSvg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(className: string, content: Node | string, action: () => void): HTMLElement {
  return createElement("button", { className, onclick: contained(action) }, content);
}

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  action: () => void,
): HTMLElement {
  const drawing = createSvg("svg", { viewBox: "0 0 24 24" }, createSvg("path", { d: ICONS[icon] }));
  const properties = {
    className: "icon",
    onclick: contained(action),
    ariaLabel: label,
    title: label,
  };
  return createElement("button", properties, drawing);
}

/** An unseen element whose changes a screen reader says. */
export function createAnnouncer(): HTMLElement {
  return createElement("div", { className: "announcer", role: "status" });
}

/** A screen reader may say a text whenever it is written, so only a change is. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Calls the listener in the frame after each change of size. If it changed a size any sooner, as
 * by stopping the minimap, the browser would report an error that cannot be caught.
 */
export function watchSize(element: Element, listener: () => void): void {
  new ResizeObserver(contained(() => requestAnimationFrame(contained(listener)))).observe(element);
}

const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** Measures bold text in that font, until it is next called. */
export function measurerFor(fontFamily: string): Measure {
  canvas.font = `bold 100px ${fontFamily}`;
  return (text) => canvas.measureText(text).width / 100;
}

/** Whether the window is larger than a phone's, so that what can be shut should start open. */
export function isRoomy(): boolean {
  return window.innerWidth > 600 && window.innerHeight > 450;
}
