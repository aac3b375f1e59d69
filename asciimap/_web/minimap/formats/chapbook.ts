/** Chapbook 1 and 2. */

import { contained } from "../boundary";
import { type Adapter, findLinks } from "./adapter";

interface ChapbookEngine {
  state?: { get(name: string): unknown; set(name: string, value: string): void };
  /** Chapbook 1 sends its events here. Chapbook 2 sends them to the window. */
  event?: { on(event: string, listener: () => void): void };
}

declare global {
  interface Window {
    engine?: ChapbookEngine;
    go(passage: string): void;
  }
}

const LINKS = "article :is(passage-link[to], [data-cb-go])";

const IN_TRANSITION = ":active-view-transition";

export function connectToChapbook(): Adapter | null {
  const { engine } = window;
  if (!engine?.state) return null;
  const { state } = engine;
  return {
    name: "chapbook",
    trail() {
      const names = (state.get("trail") ?? []) as string[];
      return names.map((passage) => ({ passage }));
    },
    onChange(listener) {
      if (engine.event) engine.event.on("state-change", contained(listener));
      else window.addEventListener("state-change", contained(listener));
    },
    variable(name) {
      return name in Object.prototype ? undefined : state.get(name);
    },
    setVariable(name, text) {
      state.set(name, text);
    },
    leaving: ".fade-out",
    links() {
      return findLinks(LINKS, (link) => ({
        target: link.getAttribute("to") ?? link.dataset.cbGo,
        runsCode: false,
      }));
    },
    isBusy() {
      return false;
    },
    isFading() {
      // Chapbook 2 reports an error if the story moves on in the middle of a transition.
      const canTell = CSS.supports(`selector(${IN_TRANSITION})`);
      return canTell && document.documentElement.matches(IN_TRANSITION);
    },
    goTo(passage) {
      window.go(passage);
    },
  };
}
