/** Snowman 2. */

import { attempt } from "../boundary";
import { member } from "../conditions";
import { type Adapter, findLinks, withPassageOnScreen } from "./adapter";
import { onJQueryEvent } from "./jquery";

interface SnowmanPassage {
  name: string;
  source: string;
  render: (this: SnowmanPassage, source?: string) => string;
}

interface SnowmanStory {
  /** The ids of the passages visited. */
  history?: number[];
  /** The passages by id, with gaps. */
  passages: (SnowmanPassage | undefined)[];
  passage(id: number): SnowmanPassage | null | undefined;
  state: Record<string, unknown>;
  show(passage: string): void;
}

declare global {
  interface Window {
    story?: SnowmanStory;
    passage?: SnowmanPassage;
  }
}

export function connectToSnowman2(): Adapter | null {
  const { story } = window;
  // Snowman 1 has such a story too, but other events and no `renderToSelector`.
  if (!story?.history || !("renderToSelector" in window)) return null;
  const anyPassage = story.passages.find((passage) => passage !== undefined);
  protectOurTag(Object.getPrototypeOf(anyPassage) as SnowmanPassage);
  return {
    name: "snowman",
    trail() {
      const passages = (story.history ?? []).map((id) => story.passage(id));
      const recorded = passages.flatMap((passage) => (passage ? { passage: passage.name } : []));
      return withPassageOnScreen(recorded, window.passage?.name);
    },
    onChange(listener) {
      onJQueryEvent(window, "sm.passage.shown", listener);
    },
    variable(name) {
      return member(story.state, name);
    },
    setVariable(name, text) {
      story.state[name] = text;
    },
    links() {
      return findLinks("a[data-passage]", (link) => ({
        target: link.dataset.passage,
        runsCode: link.hasAttribute("onclick"),
      }));
    },
    isBusy() {
      return false;
    },
    goTo(passage) {
      story.show(passage);
    },
  };
}

/**
 * Snowman 2.0 takes a hyphen in a tag as shorthand for "hide this". So our tag goes without
 * its hyphen while a passage is rendered.
 */
function protectOurTag(passagePrototype: SnowmanPassage): void {
  const { render } = passagePrototype;
  // One passage may render another. Only the outermost call may put the hyphen back.
  let depth = 0;
  passagePrototype.render = function (source) {
    const safe = attempt(() => (source ?? this.source).replaceAll("<ascii-map", "<asciimap"));
    depth += 1;
    let html: string;
    try {
      html = render.call(this, safe ?? source);
    } finally {
      depth -= 1;
    }
    return depth > 0 ? html : (attempt(() => html.replaceAll("<asciimap", "<ascii-map")) ?? html);
  };
}
