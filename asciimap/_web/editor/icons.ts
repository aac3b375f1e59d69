/** The icons, each a stroked path in a square of 24 units. */

import { createSvg } from "./elements";

const PATHS = {
  select: "M6 3l13 9-6 1.5-3 6.5z",
  area: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
  room: "M4 5h16v14H4zM12 9v6M9 12h6",
  paint: "M4 4h8v8h8v8H4zM18 3v6M15 6h6",
  corridor: "M3 5h12v9h6M3 10h7v9h11",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  door: "M6 20V4h12v16M3 20h18M14.5 12v1",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  path: "M3 16h5v5H3zM16 3h5v5h-5zM8 18c7 0 1-12 8-12",
  stairs: "M3 20h5v-5h4v-5h4V5h5",
  mark: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8v5M12 16v.5",
  item: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5L20 4M17 7l3 3",
  actor: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-8 15-8 16 0",
  start: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.6 9.3 9z",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  draft: "M4 20L15 9M17 3v4M15 5h4M20 11v3M18.5 12.5h3M9 4v3M7.5 5.5h3",
  picture: "M3 5h18v14H3zM3 17l6-6 5 5 3-3 4 4M16 9v.5",
  preview: "M7 4l13 8-13 8z",
  export: "M12 3v12M7 10l5 5 5-5M4 20h16",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return createSvg("svg", attributes, createSvg("path", { d: PATHS[name] }));
}
