/** Travel by click, tap and keys. `trips.ts` decides where each leads. */

import { contained } from "../boundary";
import type { Cell, Side, TravelDetail, TravelMode } from "../data";
import { isShown } from "../fog";
import type { PageLink } from "../formats/adapter";
import { currentKnowledge, type Game, NO_SETTINGS } from "../game";
import type { Settings } from "../journey";
import type { Frame } from "../view/frame";
import type { Area } from "../world";
import { type Offer, type Trip, tripTo, tripToward } from "./trips";

export interface MapOnPage extends HTMLElement {
  readonly frame: Frame | undefined;
  settings(): Settings;
  /** It is null if travel is off. */
  travelMode(): TravelMode | null;
  /** False for a map in a passage that is fading out. */
  isCurrent(): boolean;
  /** Called when the player has travelled to a room that they chose on this map. */
  onArrival(): void;
}

const SIDE_BY_KEY = new Map<string, Side>([
  ["arrowup", "north"],
  ["arrowright", "east"],
  ["arrowdown", "south"],
  ["arrowleft", "west"],
  ["w", "north"],
  ["d", "east"],
  ["s", "south"],
  ["a", "west"],
]);

export class TravelControls {
  /** The map that had the focus last, until the player turns to something else. */
  private focused: MapOnPage | undefined;

  constructor(
    private readonly game: Game,
    private readonly onPage: ReadonlySet<MapOnPage>,
  ) {
    window.addEventListener("keydown", contained(this.onKey.bind(this)));
    for (const type of ["focusin", "pointerdown"]) {
      window.addEventListener(type, contained(this.noteFocus.bind(this)), { capture: true });
    }
  }

  attach(map: MapOnPage, { element: frame }: Frame): void {
    // The full-screen map pans with the arrows that are left over, so travel must see them first.
    frame.addEventListener("keydown", contained(this.onKey.bind(this)), { capture: true });
    frame.addEventListener(
      "click",
      contained((event) => {
        this.actionFor(map, event)?.();
        frame.classList.remove("reachable");
      }),
    );
    frame.addEventListener(
      "pointerover",
      contained((event) => {
        frame.classList.toggle("reachable", this.actionFor(map, event) !== null);
      }),
    );
  }

  /** A map in a passage goes when the passage does, and the next one takes over its focus. */
  restoreFocus(): void {
    const map = this.focusedMap();
    if (!map || document.activeElement === map) return;
    const isFocusLost = [document.body, this.focused].includes(document.activeElement as MapOnPage);
    if (isFocusLost) map.frame?.element.focus({ preventScroll: true });
  }

  private noteFocus(event: Event): void {
    const path = event.composedPath();
    this.focused = [...this.onPage].find(({ frame }) => frame && path.includes(frame.element));
  }

  private focusedMap(): MapOnPage | undefined {
    const { focused } = this;
    if (!focused || (focused.isConnected && focused.isCurrent())) return focused;
    return this.travelMaps().findLast((map) => !map.hasAttribute("dock"));
  }

  private travelMaps(): MapOnPage[] {
    return [...this.onPage].filter((map) => map.isCurrent() && map.travelMode() !== null);
  }

  /** What would travel to an area that the player has chosen on a map, or null if nothing would. */
  actionTo(map: MapOnPage, area: Area | undefined): (() => void) | null {
    const mode = map.travelMode();
    if (!mode || !area || this.game.story.isBusy()) return null;
    const knowledge = currentKnowledge(this.game, map.settings());
    if (!knowledge || knowledge.isGridGame || !isShown(knowledge, area)) return null;
    const trip = tripTo(knowledge, area, this.offer(mode));
    if (!trip) return null;
    return () => {
      if (this.travel(map, trip)) map.onArrival();
    };
  }

  /** What a click would do where the pointer is, or null if it would do nothing. */
  private actionFor(map: MapOnPage, pointer: MouseEvent): (() => void) | null {
    const { picture, knowledge } = map.frame ?? {};
    if (!knowledge?.isGridGame) return this.actionTo(map, picture?.areaUnder(pointer));
    if (!map.travelMode() || this.game.story.isBusy()) return null;
    const direction = sideToward(picture?.pointUnder(pointer), knowledge.here);
    return direction ? () => announce(map, { direction, room: null, passage: null }) : null;
  }

  private onKey(event: KeyboardEvent): void {
    const direction = sideOfKey(event);
    const focused = this.focusedMap();
    if (!direction || !(focused ?? this.game.options.keys)) return;
    // With `--keys`, a passage that shows no map can be left by keys too.
    const map = focused ?? this.travelMaps().at(-1);
    const isTurnedOff = !map && this.onPage.size > 0;
    const mode = map ? map.travelMode() : this.game.options.travel;
    if (!mode || isTurnedOff) return;

    const hasActed = !this.game.story.isBusy() && this.step(map, mode, direction);
    // A key that leads nowhere still scrolls the page, unless the map has the focus.
    if (hasActed || focused) event.preventDefault();
  }

  /** Returns whether there was anywhere to go. */
  private step(map: MapOnPage | undefined, mode: TravelMode, direction: Side): boolean {
    const knowledge = currentKnowledge(this.game, map?.settings() ?? NO_SETTINGS);
    const source = map ?? document;
    if (knowledge?.isGridGame) {
      announce(source, { direction, room: null, passage: null });
      return true;
    }
    const trip = knowledge && tripToward(knowledge, direction, this.offer(mode));
    if (trip) this.travel(source, trip);
    return trip !== null;
  }

  private offer(mode: TravelMode): Offer<PageLink> {
    const { story } = this.game;
    return { mode, links: story.links(), tags: story.tags() };
  }

  /** Returns false if the story cancelled it. */
  private travel(source: EventTarget, trip: Trip<PageLink>): boolean {
    const passage = "link" in trip ? trip.link.target : trip.jumpTo;
    const room = trip.area.room?.name ?? null;
    if (!announce(source, { direction: trip.direction, room, passage })) return false;
    if ("link" in trip) trip.link.element.click();
    else this.game.story.jumpTo(trip.jumpTo);
    return true;
  }
}

/** Returns false if a listener cancelled the event. */
function announce(source: EventTarget, detail: TravelDetail): boolean {
  const options = { detail, bubbles: true, cancelable: true };
  return source.dispatchEvent(new CustomEvent("asciimap-travel", options));
}

/** The side of the player's cell on which a point mostly lies, or null if it is in the cell. */
function sideToward(point: Cell | undefined, here: Cell | null): Side | null {
  if (!point || !here) return null;
  const [dx, dy] = [point.x - here.x - 0.5, point.y - here.y - 0.5];
  if (Math.max(Math.abs(dx), Math.abs(dy)) < 0.5) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "east" : "west";
  return dy > 0 ? "south" : "north";
}

/** It is undefined for a key that is typed into a field, or that is part of a shortcut. */
function sideOfKey(event: KeyboardEvent): Side | undefined {
  const [target] = event.composedPath();
  const isInField =
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input, textarea, select, audio, video"));
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
  if (isInField || isShortcut || event.defaultPrevented) return undefined;
  return SIDE_BY_KEY.get(event.key.toLowerCase());
}
