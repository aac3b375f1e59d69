/** The choice of a style for a first draft. */

import { createElement } from "../../shared/dom";
import type { Draft } from "../protocol";

export type DraftStyle = NonNullable<Draft["style"]>;

const STYLES: Record<DraftStyle, string> = {
  plan: "Plan: rooms that share walls",
  land: "Land: places joined by roads",
  chart: "Chart: scenes and endings",
};

export function createStyleMenu(): HTMLSelectElement {
  const styles = Object.entries(STYLES).map(([style, label]) => new Option(label, style));
  return createElement("select", {}, new Option("Automatic", ""), ...styles);
}

export function styleIn(menu: HTMLSelectElement): DraftStyle | null {
  return (menu.value || null) as DraftStyle | null;
}
