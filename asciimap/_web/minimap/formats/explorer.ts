/** Explorer. It keeps no history and has no undo, so this adapter keeps the trail itself. */

import { contained } from "../boundary";
import type { Cell } from "../data";
import type { Visit } from "../whereabouts";
import { type Adapter, beforeEachCall, findLinks } from "./adapter";

interface CanvasMap {
  displayMap: (mapName: string, highlight: Cell | null) => void;
}

interface ExplorerGlobals {
  story: { canvasMap: CanvasMap };
}

declare global {
  interface DocumentEventMap {
    "explorer:passagechanged": CustomEvent<{ passage: { name: string } }>;
  }
}

const LINKS =
  ":is(#buttons, #directionals, .passage-container:last-child) [data-passage-name]:not(:disabled)";

export function connectToExplorer(): Adapter | null {
  // Its globals are not there yet, so its page is the only sign of it.
  if (!document.querySelector("#interface #directionals")) return null;
  const visits: Visit[] = [];
  /** It has none of the story's, only the minimap's own. */
  const variables = new Map<string, string>();
  let highlight: Visit["highlight"] = null;
  onDisplayMap((mapName, cell) => {
    if (cell) highlight = { mapName, ...cell };
  });
  document.addEventListener(
    "explorer:passagechanged",
    contained((event) => {
      visits.push({ passage: event.detail.passage.name, highlight });
      highlight = null;
    }),
  );
  return {
    name: "explorer",
    trail() {
      return visits;
    },
    onChange(listener) {
      document.addEventListener("explorer:passagechanged", contained(listener));
    },
    variable(name) {
      return variables.get(name);
    },
    setVariable(name, text) {
      variables.set(name, text);
    },
    links() {
      return findLinks(LINKS, (link) => ({ target: link.dataset.passageName, runsCode: false }));
    },
    isBusy() {
      return false;
    },
    goTo(passage) {
      // Explorer has no function for this, but it follows any such link in the story.
      const link = document.createElement("a");
      link.dataset.passageName = passage;
      document.querySelector("#tw-story")?.append(link);
      link.click();
      link.remove();
    },
  };
}

/**
 * Calls the listener for each `display_map` that runs, which one inside a condition may not.
 * Explorer sets `window.__explorer` after story JavaScript has run, and before the first passage.
 */
function onDisplayMap(listener: (mapName: string, highlight: Cell | null) => void): void {
  let globals: ExplorerGlobals | undefined;
  const watch = contained(({ story }: ExplorerGlobals) => {
    beforeEachCall(story.canvasMap, "displayMap", listener);
  });
  Object.defineProperty(window, "__explorer", {
    configurable: true,
    get: () => globals,
    set(value: ExplorerGlobals) {
      globals = value;
      watch(value);
    },
  });
}
