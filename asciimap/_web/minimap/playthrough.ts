/** The story that is being played, as the minimap sees it in any story format. */

import { Finds } from "./chart/finds";
import type { Facts } from "./conditions";
import type { Adapter, PageLink } from "./formats/adapter";
import { GridWatcher } from "./grid-game";
import type { Moment } from "./journey";
import { Notes, NOTES_VARIABLE } from "./notes";
import type { Visit } from "./whereabouts";
import type { StoryData } from "./story-data";

export class Playthrough implements Facts {
  readonly grid = new GridWatcher();
  readonly notes: Notes;
  readonly finds: Finds;

  constructor(
    private readonly format: Adapter,
    readonly data: StoryData,
  ) {
    const shelf = {
      load: () => format.variable(NOTES_VARIABLE),
      save: (text: string) => format.setVariable(NOTES_VARIABLE, text),
    };
    this.notes = new Notes(shelf, () => localStorage.getItem(`asciimap ${data.ifid}`));
    const findsKey = `asciimap finds ${data.ifid || document.title}`;
    this.finds = new Finds({
      load: () => localStorage.getItem(findsKey),
      save: (text) => localStorage.setItem(findsKey, text),
    });
    format.onArrival?.((trail, isCutShort) => {
      this.noteArrival(trimmed(trail), isCutShort);
    });
  }

  get formatName(): string {
    return this.format.name;
  }

  /** Calls the listener whenever the trail may have changed. */
  onChange(listener: () => void): void {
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
      moves: this.notes.moves(),
      earlierFinds: this.finds.all(),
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

  /** Whether one passage is fading into the next, in a format that takes no click meanwhile. */
  isFading(): boolean {
    return this.format.isFading?.() ?? false;
  }

  jumpTo(passage: string): void {
    this.format.goTo(this.data.passages.get(passage)?.exactName ?? passage);
  }

  trail(): Visit[] {
    return trimmed(this.format.trail());
  }

  private noteArrival(trail: Visit[], isCutShort: boolean): void {
    const passage = trail.at(-1)?.passage ?? "";
    this.notes.set(trail.slice(0, -1), passage, { wasCutShort: isCutShort || undefined });
  }
}

function trimmed(trail: Visit[]): Visit[] {
  return trail.map((visit) => ({ ...visit, passage: visit.passage.trim() }));
}

function isDisplayed(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}
