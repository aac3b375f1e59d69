/** The front page, which index.html lays out so that it shows before any script has run. */

import { createStyleMenu, type DraftStyle, styleIn } from "../editor/dialogs/style-menu";
import { button, div, iconButton } from "../editor/elements";
import { icon } from "../editor/icons";
import { Store } from "../shared/storage";
import type { Python } from "./python";
import type { StoryEntry } from "./storage";

type StoryAction = (story: StoryEntry) => unknown;

const STYLE_KEY = "asciimap style";

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export class Front {
  readonly root = byId("front");
  /** Why Python could not start. */
  private failure = "";
  private readonly styleMenu = createStyleMenu();

  constructor() {
    const store = new Store(() => undefined);
    this.styleMenu.value = store.readText(STYLE_KEY) ?? "";
    this.styleMenu.addEventListener("change", () => store.writeText(STYLE_KEY, this.style));
    byId("style").append(this.styleMenu);

    const address = byId("format-address") as HTMLInputElement;
    address.value = new URL("format.js", location.href).href;
    byId("copy-address").addEventListener("click", () => {
      address.select(); // Without HTTPS there is no clipboard, and the author copies it.
      if (isSecureContext) void navigator.clipboard.writeText(address.value);
    });
  }

  /** For the next story that has no map. */
  get style(): DraftStyle | null {
    return styleIn(this.styleMenu);
  }

  showProgress(python: Python): void {
    python.progress.watch(({ fraction, stage }) => {
      byId("progress").setAttribute("value", String(fraction));
      byId("stage").textContent = `${stage}…`;
    });
    python.ready.then(
      () => (byId("loading").hidden = true),
      (error: unknown) => {
        byId("loading").hidden = true;
        this.failure = (error as Error).message;
        this.say(this.failure, { isError: true });
      },
    );
  }

  say(text: string, { isError = false } = {}): void {
    byId("message").textContent = text;
    byId("message").classList.toggle("error", isError);
  }

  /** A failure to start stays, since nothing will work until the page is reloaded. */
  clearMessage(): void {
    this.say(this.failure, { isError: this.failure !== "" });
  }

  showStories(stories: StoryEntry[], open: StoryAction, remove: StoryAction): void {
    const rows = stories.map((story) =>
      div(
        "row",
        button(story.title, () => open(story)),
        iconButton(icon("remove"), `Remove ${story.title}`, () => remove(story)),
      ),
    );
    byId("stories").replaceChildren(...rows);
    byId("stored").hidden = stories.length === 0;
  }
}
