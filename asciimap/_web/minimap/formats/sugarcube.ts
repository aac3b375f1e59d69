/** SugarCube 2. */

import { contained } from "../boundary";
import { member } from "../conditions";
import type { Visit } from "../whereabouts";
import { type Adapter, beforeEachCall, findLinks, withPassageOnScreen } from "./adapter";
import { onJQueryEvent } from "./jquery";

interface SugarCubeState {
  /** Harlowe has a `State` too, but without this. */
  hasPlayed?: unknown;
  /** The passages that are too long ago to be undone. */
  expired: string[];
  /** The later passages, followed by any that were undone. */
  history: { title: string }[];
  /** How many entries of `history` have not been undone. */
  length: number;
  variables: Record<string, unknown>;
}

interface TagParser {
  name: string;
  match: string;
  /** It finds a tag's name. Earlier versions have `tagPattern` instead. */
  tagRe?: RegExp;
  tagPattern?: string;
}

type Wikifier =
  | { Parser: { get(name: "htmlTag"): TagParser; Profile: { compile(): void } } }
  // As in SugarCube 2.13.
  | { formatters: TagParser[]; compileFormatters(): void };

/** Functions that SugarCube calls for each passage. */
type Tasks = Record<string, () => void>;

// SugarCube puts these in the scope of story JavaScript.
declare const State: SugarCubeState | undefined;
declare const Wikifier: Wikifier;
declare const Engine: { play(passage: string): void; state: string };
declare const Dialog: { isOpen(): boolean };
declare const Macro: { get(name: "goto"): { handler: () => unknown } | null };
declare const prehistory: Tasks | undefined;
declare const postdisplay: Tasks | undefined;

const LINKS =
  "#passages :is([data-passage], .macro-link, .macro-button, .macro-back, .macro-return):is(a, button)" +
  ":not(.link-broken, :disabled, [aria-disabled=true])";

let taskCount = 0;

export function connectToSugarCube(): Adapter | null {
  if (typeof State === "undefined" || !State.hasPlayed) return null;
  const state = State;
  allowOurTag();
  let isRendering = false;
  beforePassage(() => (isRendering = true));
  afterPassage(() => (isRendering = false));

  function trail(): Visit[] {
    const played = state.history.slice(0, state.length).map((moment) => moment.title);
    const recorded = [...state.expired, ...played].map((passage) => ({ passage }));
    // `Engine.play(name, true)` leaves `State.passage` as it was.
    const shown = document.querySelectorAll<HTMLElement>("#passages > .passage:not(.passage-out)");
    const onScreen = isRendering ? undefined : [...shown].at(-1)?.dataset.passage;
    return withPassageOnScreen(recorded, onScreen);
  }

  return {
    name: "sugarcube",
    trail,
    onChange(listener) {
      afterPassage(listener);
    },
    onArrival(listener) {
      let hasGoto = false;
      beforePassage(() => (hasGoto = false));
      const goto = Macro.get("goto");
      if (goto) beforeEachCall(goto, "handler", () => (hasGoto = true));
      afterPassage(() => {
        listener(trail(), hasGoto);
      });
    },
    variable(name) {
      return member(state.variables, name);
    },
    setVariable(name, text) {
      state.variables[name] = text;
    },
    leaving: ".passage-out",
    links() {
      return findLinks(LINKS, (link) => ({
        target: link.dataset.passage,
        runsCode: link.matches(".link-setter, .macro-link, .macro-button, [data-setter]"),
        leadsBack: link.matches(".macro-back, .macro-return"),
      }));
    },
    isBusy() {
      return Engine.state !== "idle" || Dialog.isOpen();
    },
    goTo(passage) {
      Engine.play(passage);
    },
  };
}

// Early versions have only tasks, and late ones deprecate them for events. So a listener is given
// to both, and must not mind being called twice.

function beforePassage(listener: () => void): void {
  onJQueryEvent(document, ":passageinit", listener);
  if (typeof prehistory !== "undefined") addTask(prehistory, listener);
}

function afterPassage(listener: () => void): void {
  onJQueryEvent(document, ":passageend", listener);
  if (typeof postdisplay !== "undefined") addTask(postdisplay, listener);
}

function addTask(tasks: Tasks, listener: () => void): void {
  taskCount += 1;
  tasks[`asciimap ${taskCount}`] = contained(listener);
}

/** SugarCube 2.31 and earlier know no tag with a hyphen, and would print ours as text. */
function allowOurTag(): void {
  const parser =
    "Parser" in Wikifier
      ? Wikifier.Parser.get("htmlTag")
      : Wikifier.formatters.find(({ name }) => name === "htmlTag");
  const tagWithoutHyphen = "<\\w+";
  if (!parser?.match.startsWith(tagWithoutHyphen)) return;
  parser.match = "<(?:ascii-map|\\w+)" + parser.match.slice(tagWithoutHyphen.length);
  parser.tagPattern = "^<(ascii-map|\\w+)";
  parser.tagRe = new RegExp(parser.tagPattern);
  if ("Parser" in Wikifier) Wikifier.Parser.Profile.compile();
  else Wikifier.compileFormatters();
}
