/** Harlowe 2 and 3. */

import { contained } from "../boundary";
import type { Visit } from "../places";
import { type Adapter, findLinks } from "./adapter";

/** After `(forget-undos:)` and a reload, Harlowe 3.3 has lists within its list of names. */
type Names = string | Names[];

interface HarloweState {
  passage: string;
  variables: Record<string, unknown>;
  /** The passages before the current one, in Harlowe 3.3. */
  history?(): Names[];
  /** The same in earlier versions. */
  pastPassageNames(): string[];
  /** SugarCube has a `State` too, but without this. */
  on?(event: string, listener: () => void): void;
}

// Harlowe puts these in the scope of story JavaScript and nowhere else. They are not on `window`.
declare const State: HarloweState | undefined;
declare const Engine: { goToPassage(passage: string): void };
declare const $: (element: Element | null) => { data(key: "linkPassageName"): string | undefined };

const LINKS = "tw-passage tw-link";

export function connectToHarlowe(): Adapter | null {
  if (typeof State === "undefined" || !State.on) return null;
  const state = State;

  function trail(): Visit[] {
    const earlier = state.history ? state.history() : state.pastPassageNames();
    return flatten([earlier, state.passage]).map((passage) => ({ passage }));
  }

  return {
    name: "harlowe",
    trail,
    onChange(listener) {
      for (const event of ["forward", "back", "load"]) state.on?.(event, contained(listener));
      // No event tells of `(redirect:)`, but it does put a new passage in the page.
      const story = document.querySelector("tw-story");
      if (story) new MutationObserver(contained(listener)).observe(story, { childList: true });
    },
    onArrival(listener) {
      state.on?.(
        "forward",
        contained(() => watchNextFrame(trail, listener)),
      );
    },
    variable(name) {
      // Before 3.3, each turn's variables inherit from those of the turn before.
      return name in Object.prototype ? undefined : state.variables[name];
    },
    leaving: ".transition-out",
    links() {
      return findLinks(LINKS, (link) => {
        const expression = $(link.closest("tw-expression, tw-hook"));
        const target = link.getAttribute("passage-name") ?? expression.data("linkPassageName");
        return { target, runsCode: target === undefined };
      });
    },
    isBusy() {
      return document.querySelector("tw-backdrop") !== null;
    },
    goTo(passage) {
      Engine.goToPassage(passage);
    },
  };
}

function flatten(names: Names): string[] {
  return typeof names === "string" ? [names] : names.flatMap(flatten);
}

/**
 * Tells whether the passage that is about to be shown sends the player on by itself.
 *
 * `(go-to:)` and `(redirect:)` act in the next animation frame. Callbacks run in the order in
 * which they were requested, so one from before the passage and one from after it enclose them.
 */
function watchNextFrame(
  trail: () => Visit[],
  listener: (trail: Visit[], isCutShort: boolean) => void,
): void {
  let before: Visit[] = [];
  const report = (): void => listener(before, trail().length > before.length);
  requestAnimationFrame(contained(() => (before = trail())));
  queueMicrotask(contained(() => requestAnimationFrame(contained(report))));
}
