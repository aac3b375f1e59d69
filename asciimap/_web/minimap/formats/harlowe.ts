/** Harlowe 2 and 3. */

import { contained } from "../boundary";
import type { Visit } from "../whereabouts";
import { type Adapter, findLinks } from "./adapter";

/** After `(forget-undos:)` and a reload, Harlowe 3.3 has lists within its list of names. */
type Names = string | Names[];

interface HarloweState {
  passage: string;
  variables: Record<string, unknown> & {
    /** From 3.3, in which a variable that is merely assigned to is not saved. */
    TwineScript_Set?(name: string, value: string): void;
  };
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

const LINKS = "tw-passage :is(tw-link, .enchantment-link)";

export function connectToHarlowe(): Adapter | null {
  if (typeof State === "undefined" || !State.on) return null;
  const state = State;
  const changeListeners: (() => void)[] = [];

  function trail(): Visit[] {
    const earlier = state.history ? state.history() : state.pastPassageNames();
    return flatten([earlier, state.passage]).map((passage) => ({ passage }));
  }

  return {
    name: "harlowe",
    trail,
    onChange(listener) {
      changeListeners.push(listener);
      for (const event of ["forward", "back", "load"]) state.on?.(event, contained(listener));
      // No event tells of `(redirect:)`, but it does put a new passage in the page.
      const story = document.querySelector("tw-story");
      if (story) new MutationObserver(contained(listener)).observe(story, { childList: true });
    },
    onArrival(listener) {
      watchArrivals(state, trail, listener, () => changeListeners.forEach((each) => each()));
    },
    variable(name) {
      // Before 3.3, each turn's variables inherit from those of the turn before.
      return name in Object.prototype ? undefined : state.variables[name];
    },
    setVariable(name, text) {
      if (state.variables.TwineScript_Set) {
        state.variables.TwineScript_Set(name, text);
        return;
      }
      // A value that this turn would inherit anyway need not be saved with it again.
      Reflect.deleteProperty(state.variables, name);
      if ((state.variables[name] ?? "") !== text) state.variables[name] = text;
    },
    leaving: ".transition-out",
    links() {
      return findLinks(LINKS, (link) => {
        const expression = $(link.closest("tw-expression, tw-hook"));
        const target = link.getAttribute("passage-name") ?? expression.data("linkPassageName");
        return { target, runsCode: target === undefined, leadsBack: link.hasAttribute("undo") };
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
 * Tells whether each passage that is shown sends the player on by itself.
 *
 * `(go-to:)` and `(redirect:)` act in the next animation frame. Callbacks run in the order in
 * which they were requested, so one from before the passage and one from after it enclose them.
 *
 * A saved game lacks what was set in its last turn, so the listener must hear before the player
 * is sent on. Harlowe 3.3 announces that. Earlier versions do not, so there it is assumed at first.
 */
function watchArrivals(
  state: HarloweState,
  trail: () => Visit[],
  listener: (trail: Visit[], isCutShort: boolean) => void,
  repaint: () => void,
): void {
  const announcesLeaving = state.history !== undefined;
  let arrival: Visit[] | undefined;
  function start(): void {
    arrival = trail();
    if (!announcesLeaving) listener(arrival, true);
  }
  function finish(): void {
    if (!arrival) return;
    const isCutShort = trail().length > arrival.length;
    listener(arrival, isCutShort);
    // The map was painted before a `(redirect:)` was known, or while the assumption stood.
    if (isCutShort || !announcesLeaving) repaint();
    arrival = undefined;
  }
  function watchNextFrame(): void {
    requestAnimationFrame(contained(start));
    queueMicrotask(contained(() => requestAnimationFrame(contained(finish))));
  }
  for (const event of ["forward", "back", "load"]) state.on?.(event, contained(watchNextFrame));
  if (announcesLeaving)
    state.on?.(
      "beforeForward",
      contained(() => arrival && listener(arrival, true)),
    );
}
