import { contained } from "../boundary";
import type { Link } from "../story-graph";
import type { Visit } from "../whereabouts";

export interface PageLink extends Link {
  element: HTMLElement;
}

/** All that the minimap needs from a story format. Names of passages are as the format has them. */
export interface Adapter {
  /** What page.css calls the format. */
  name: string;

  /**
   * The passages visited, in order, ending with the current one.
   *
   * It is read from the format's own history each time. That is why the fog follows undo,
   * reload, save, load and restart.
   */
  trail(): Visit[];

  /** Calls the listener whenever the trail may have changed. */
  onChange(listener: () => void): void;

  /**
   * For a format in which a passage can send the player on as it is being shown.
   * Calls the listener with each new trail, and whether its last passage did so. It may be called
   * several times for one, and the last call counts.
   */
  onArrival?(listener: (trail: Visit[], isCutShort: boolean) => void): void;

  /** The value of a story variable, whose name has no dots. It is undefined if it is unset. */
  variable(name: string): unknown;

  /** Sets a story variable, so that it is saved, loaded and undone with the others. */
  setVariable(name: string, text: string): void;

  /** A selector for what is left of the last passage, in a format that fades it out. */
  leaving?: string;

  /** The links of the passages on the page, displayed or not. */
  links(): PageLink[];

  /** Whether the player could not use a link just now, as when a dialog covers the story. */
  isBusy(): boolean;

  /** For a format that takes no click while one passage fades into the next. */
  isFading?(): boolean;

  goTo(passage: string): void;
}

/** Listens in on a method of the format's, which runs as before whatever the listener does. */
export function beforeEachCall<Name extends string, Arguments extends unknown[]>(
  owner: Record<Name, (...values: Arguments) => unknown>,
  name: Name,
  listener: (...values: Arguments) => unknown,
): void {
  const method = owner[name];
  const tell = contained(listener);
  owner[name] = function (this: unknown, ...values) {
    tell(...values);
    return method.apply(this, values);
  };
}

/** The trail of a format in which a story may show a passage without recording it. */
export function withPassageOnScreen(recorded: Visit[], passage: string | undefined): Visit[] {
  const isRecorded = passage === undefined || recorded.at(-1)?.passage === passage;
  return isRecorded ? recorded : [...recorded, { passage, isUnrecorded: true }];
}

/** The links that a selector finds. `read` tells what a format's own markup says of each. */
export function findLinks(
  selector: string,
  read: (element: HTMLElement) => {
    target: string | null | undefined;
    runsCode: boolean;
    leadsBack?: boolean;
  },
): PageLink[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].map((element) => {
    const link = read(element);
    const label = element.textContent.trim();
    return { ...link, element, label, target: link.target?.trim() ?? null };
  });
}
