/** Snowman 3, which shares little with Snowman 2 but its name. */

import { contained } from "../boundary";
import { member } from "../conditions";
import { type Adapter, findLinks } from "./adapter";

interface SnowmanStory {
  /** Snowman 2 has a `Story` too, but without this. */
  events?: { on(event: string, listener: () => void): void };
  /** The entries after `position` were undone. */
  history: { history: { passageName: string }[]; position: number };
  currentPassage: { name: string } | null;
  store: unknown;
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
      const names = history.slice(0, position + 1).map((entry) => entry.passageName);
      // A story may show a passage without recording it.
      const current = story.currentPassage?.name;
      if (current !== undefined && names.at(-1) !== current) names.push(current);
      return names.map((passage) => ({ passage }));
    },
    onChange(listener) {
      for (const event of ["start", "show"]) events.on(event, contained(listener));
    },
    variable(name) {
      return member(story.store, name);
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
