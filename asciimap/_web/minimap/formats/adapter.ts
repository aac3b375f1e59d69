import { contained } from "../boundary";
import type { Visit } from "../places";
import type { Link } from "../travel/trips";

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
   * Calls the listener with each new trail, and whether its last passage did so.
   */
  onArrival?(listener: (trail: Visit[], isCutShort: boolean) => void): void;

  /** The value of a story variable, whose name has no dots. It is undefined if it is unset. */
  variable(name: string): unknown;

  /** A selector for what is left of the last passage, in a format that fades it out. */
  leaving?: string;

  /** The links of the passages on the page, displayed or not. */
  links(): PageLink[];

  /** Whether the player could not use a link just now, as when a dialog covers the story. */
  isBusy(): boolean;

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

/** The links that a selector finds. `read` tells what a format's own markup says of each. */
export function findLinks(
  selector: string,
  read: (element: HTMLElement) => { target: string | null | undefined; runsCode: boolean },
): PageLink[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].map((element) => {
    const { target, runsCode } = read(element);
    return { element, label: element.textContent.trim(), target: target?.trim() ?? null, runsCode };
  });
}
