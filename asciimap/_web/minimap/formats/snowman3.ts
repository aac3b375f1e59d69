/** Snowman 3, which shares little with Snowman 2 but its name. */

import { contained } from "../boundary";
import { member } from "../conditions";
import { type Adapter, findLinks, withPassageOnScreen } from "./adapter";

interface SnowmanStory {
  /** Snowman 2 has a `Story` too, but without this. */
  events?: { on(event: string, listener: () => void): void };
  /** The entries after `position` were undone. */
  history: { history: { passageName: string }[]; position: number };
  currentPassage: { name: string } | null;
  store: Record<string, unknown>;
  goto(passage: string): void;
}

declare global {
  interface Window {
    Story?: SnowmanStory;
  }
}

export function connectToSnowman3(): Adapter | null {
  const story = window.Story;
  if (!story?.events) return null;
  const { events } = story;
  return {
    name: "snowman",
    trail() {
      const { history, position } = story.history;
      const recorded = history
        .slice(0, position + 1)
        .map((each) => ({ passage: each.passageName }));
      return withPassageOnScreen(recorded, story.currentPassage?.name);
    },
    onChange(listener) {
      for (const event of ["start", "show"]) events.on(event, contained(listener));
    },
    variable(name) {
      return member(story.store, name);
    },
    setVariable(name, text) {
      story.store[name] = text;
    },
    links() {
      return findLinks("tw-link[data-passage]", (link) => ({
        target: link.dataset.passage,
        // A link with no setter has an empty one.
        runsCode: Boolean(link.getAttribute("onclick")),
      }));
    },
    isBusy() {
      return false;
    },
    goTo(passage) {
      story.goto(passage);
    },
  };
}
