/** The story that is being played, as the minimap sees it in any story format. */

import { contained } from "./boundary";
import type { Facts } from "./conditions";
import type { Adapter, PageLink } from "./formats/adapter";
import { GridWatcher } from "./grid-game";
import type { Moment } from "./journey";
import { Notes } from "./notes";
import type { Visit } from "./places";
import type { StoryData } from "./story-data";

export class Playthrough implements Facts {
  readonly grid = new GridWatcher();
  private readonly notes: Notes;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly format: Adapter,
    readonly data: StoryData,
  ) {
    const storageKey = `asciimap ${data.ifid}`;
    this.notes = new Notes({
      load: () => localStorage.getItem(storageKey),
      save(text) {
        localStorage.setItem(storageKey, text);
      },
    });
    format.onArrival?.((trail, isCutShort) => {
      this.noteArrival(trimmed(trail), isCutShort);
    });
    window.addEventListener("click", contained(this.noteUseOfLink.bind(this)), { capture: true });
  }

  get formatName(): string {
    return this.format.name;
  }

  /** Calls the listener whenever the trail may have changed. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
    this.format.onChange(listener);
  }

  variable(name: string): unknown {
    return this.format.variable(name);
  }

  hasVisited(passage: string): boolean {
    return this.trail().some((visit) => visit.passage === passage);
  }

  /** How many passages have been shown and not undone. */
  turn(): number {
    return this.format.trail().length;
  }

  now(): Moment {
    const trail = this.notes.annotate(this.trail());
    const visited = new Set(trail.map((visit) => visit.passage));
    return {
      trail,
      crossedWays: this.grid.crossedWays(),
      variable: (name) => this.variable(name),
      hasVisited: (passage) => visited.has(passage),
    };
  }

  /** The tags of the current passage. */
  tags(): string[] {
    return this.data.passages.get(this.trail().at(-1)?.passage ?? "")?.tags ?? [];
  }

  /** The links that the player can see. */
  links(): PageLink[] {
    return this.format
      .links()
      .filter(({ element }) => isDisplayed(element) && !this.isLeaving(element));
  }

  /** Whether an element belongs to the last passage, which is fading out. */
  isLeaving(element: Element): boolean {
    const { leaving } = this.format;
    return leaving !== undefined && element.closest(leaving) !== null;
  }

  isBusy(): boolean {
    return this.format.isBusy() || document.querySelector("dialog:modal") !== null;
  }

  jumpTo(passage: string): void {
    this.notes.set("wasJumpedTo", this.trail(), passage);
    this.format.goTo(this.data.passages.get(passage)?.exactName ?? passage);
  }

  private trail(): Visit[] {
    return trimmed(this.format.trail());
  }

  private noteArrival(trail: Visit[], isCutShort: boolean): void {
    const passage = isCutShort ? trail.at(-1)?.passage : undefined;
    if (!this.notes.set("wasCutShort", trail.slice(0, -1), passage)) return;
    for (const listener of this.listeners) listener();
  }

  /** After an undo or a restart, the player may walk from where they once jumped. */
  private noteUseOfLink(click: Event): void {
    const clicked = click.composedPath();
    if (this.format.links().some(({ element }) => clicked.includes(element))) {
      this.notes.set("wasJumpedTo", this.trail(), undefined);
    }
  }
}

function trimmed(trail: Visit[]): Visit[] {
  return trail.map((visit) => ({ ...visit, passage: visit.passage.trim() }));
}

function isDisplayed(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}
