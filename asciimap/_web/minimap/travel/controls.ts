/** Listens for clicks, taps and keys, and hands each to the traveller of the map that it is for. */

import { contained } from "../boundary";
import type { Cell, Side } from "../data";
import { type Game, NO_SETTINGS } from "../game";
import type { Frame } from "../view/frame";
import type { Area } from "../world";
import { headingOfKey } from "./keys";
import { Pad } from "./pad";
import { Prompt } from "./prompt";
import { type Origin, type Aim, Traveller } from "./traveller";

export interface MapOnPage extends HTMLElement, Origin {
  readonly frame: Frame | undefined;
  /** False for a map in a passage that is fading out. */
  isCurrent(): boolean;
}

interface Parts {
  traveller: Traveller;
  prompt: Prompt;
  pad: Pad | undefined;
}

/** In milliseconds: how often a pad looks for links that have come or gone. */
const LINK_POLL = 200;

export class TravelControls {
  private readonly parts = new WeakMap<MapOnPage, Parts>();
  /** The map that had the focus last, until the player turns to something else. */
  private focused: MapOnPage | undefined;
  /** With `--keys`, a passage that shows no map can be left by keys too. */
  private readonly withoutMap: Traveller;
  private linksShown: HTMLElement[] = [];
  private trailShown = "";

  constructor(
    private readonly game: Game,
    private readonly onPage: ReadonlySet<MapOnPage>,
  ) {
    this.withoutMap = new Traveller(game, {
      dispatchEvent: (event) => document.dispatchEvent(event),
      settings: () => NO_SETTINGS,
      travelMode: () => game.options.travel,
      onArrival: () => undefined,
    });
    window.addEventListener("keydown", contained(this.onKey.bind(this)));
    window.addEventListener("click", contained(this.onClickInFade.bind(this)));
    for (const type of ["focusin", "pointerdown"]) {
      window.addEventListener(type, contained(this.noteFocus.bind(this)), { capture: true });
    }
    if (game.options.pad) setInterval(contained(this.followLinks.bind(this)), LINK_POLL);
  }

  attach(map: MapOnPage, { element: frame }: Frame): void {
    const prompt = new Prompt(frame);
    const traveller = new Traveller(this.game, map, prompt);
    const pad = this.game.options.pad ? new Pad((heading) => traveller.head(heading)) : undefined;
    this.parts.set(map, { traveller, prompt, pad });
    frame.after(...(pad ? [pad.element] : []), prompt.element);

    // The window is not told when the focus moves within one shadow root, as Tab moves it.
    map.shadowRoot?.addEventListener("focusin", contained(this.noteFocus.bind(this)));
    // The full-screen map pans with the arrows that are left over, so travel must see them first.
    frame.addEventListener("keydown", contained(this.onKey.bind(this)), { capture: true });
    frame.addEventListener(
      "click",
      contained((event) => {
        this.onClick(map, event);
        frame.classList.remove("reachable");
      }),
    );
    frame.addEventListener(
      "pointerover",
      contained((event) => {
        const isSide = map.travelMode() && sideUnder(map, event);
        frame.classList.toggle("reachable", !!isSide || traveller.canGoTo(aimUnder(map, event)));
      }),
    );
  }

  /** Call it after the maps have been painted. */
  update(): void {
    const trail = JSON.stringify(this.game.story.trail().map((visit) => visit.passage));
    if (trail !== this.trailShown)
      for (const map of this.onPage) this.parts.get(map)?.prompt.clear();
    this.trailShown = trail;
    this.updatePads();
    this.restoreFocus();
  }

  /** What would travel to an area that the player has chosen on a map, or null if nothing would. */
  actionTo(map: MapOnPage, area: Area): (() => void) | null {
    const traveller = this.parts.get(map)?.traveller;
    return traveller?.canGoTo({ area }) ? () => traveller.goTo({ area }) : null;
  }

  private updatePads(): void {
    for (const map of this.onPage) {
      const { pad, traveller } = this.parts.get(map) ?? {};
      if (!pad || !traveller) continue;
      pad.element.hidden = !map.travelMode();
      pad.show(traveller.openHeadings());
    }
  }

  /** A link may appear with no new passage, and none can be used while a dialog is open. */
  private followLinks(): void {
    const { story } = this.game;
    const links = story.isBusy() ? [] : story.links().map((link) => link.element);
    const before = this.linksShown;
    this.linksShown = links;
    const isSame = links.length === before.length && links.every((link, i) => link === before[i]);
    if (!isSame) this.updatePads();
  }

  /** A map in a passage goes when the passage does, and the next one takes over its focus. */
  private restoreFocus(): void {
    const map = this.focusedMap();
    if (!map || document.activeElement === map) return;
    const isFocusLost = [document.body, this.focused].includes(document.activeElement as MapOnPage);
    if (isFocusLost) map.frame?.element.focus({ preventScroll: true });
  }

  private noteFocus(event: Event): void {
    const path = event.composedPath();
    this.focused = [...this.onPage].find((map) => {
      const { pad, prompt } = this.parts.get(map) ?? {};
      return [map.frame, pad, prompt].some((part) => part && path.includes(part.element));
    });
  }

  private focusedMap(): MapOnPage | undefined {
    const { focused } = this;
    if (!focused || (focused.isConnected && focused.isCurrent())) return focused;
    return this.travelMaps().findLast((map) => !map.hasAttribute("dock"));
  }

  private travelMaps(): MapOnPage[] {
    return [...this.onPage].filter((map) => map.isCurrent() && map.travelMode() !== null);
  }

  private onClick(map: MapOnPage, click: MouseEvent): void {
    const traveller = this.parts.get(map)?.traveller;
    const side = sideUnder(map, click);
    if (side) traveller?.head(side);
    else if (!map.frame?.knowledge?.isGridGame) traveller?.goTo(aimUnder(map, click));
  }

  /** While one passage fades into the next, the browser sends every click to the page's root. */
  private onClickInFade(click: MouseEvent): void {
    if (click.target !== document.documentElement) return;
    const map = this.travelMaps().findLast((each) =>
      isUnder(each.frame?.element.parentElement, click),
    );
    if (!map) return;
    const buttons = this.parts.get(map)?.pad?.element.querySelectorAll("button") ?? [];
    const pressed = [...buttons].find((each) => isUnder(each, click));
    if (pressed) pressed.click();
    else if (isUnder(map.frame?.element, click)) this.onClick(map, click);
  }

  private onKey(event: KeyboardEvent): void {
    const focused = this.focusedMap();
    const heading = headingOfKey(event, focused !== undefined);
    if (heading === undefined || !(focused ?? this.game.options.keys)) return;
    const map = focused ?? this.travelMaps().at(-1);
    if (map ? !map.travelMode() : this.onPage.size > 0) return;
    const hasActed = (map ? this.parts.get(map)?.traveller : this.withoutMap)?.head(heading);
    // A key that leads nowhere still scrolls the page, unless the map has the focus.
    if (hasActed === true || focused) event.preventDefault();
  }
}

function isUnder(
  element: Element | null | undefined,
  { clientX: x, clientY: y }: MouseEvent,
): boolean {
  const box = element?.getBoundingClientRect();
  return !!box && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

/** Stairs are found by their box, since their drawing is mostly gaps. */
function aimUnder({ frame }: MapOnPage, pointer: MouseEvent): Aim {
  const path = pointer.composedPath();
  const found = frame?.picture?.ways.find(({ element, subject }) =>
    subject.kind === "stairs" ? isUnder(element, pointer) : path.includes(element),
  );
  return { area: frame?.picture?.areaUnder(pointer), way: found?.subject };
}

/** In a grid game, the side of the player's cell on which the pointer mostly is. */
function sideUnder({ frame }: MapOnPage, pointer: MouseEvent): Side | null {
  const here = frame?.knowledge?.isGridGame ? frame.knowledge.here : null;
  const point = here && frame?.picture?.pointUnder(pointer);
  return point ? sideToward(point, here) : null;
}

/** It is null for a point within the cell. */
function sideToward(point: Cell, here: Cell): Side | null {
  const [dx, dy] = [point.x - here.x - 0.5, point.y - here.y - 0.5];
  if (Math.max(Math.abs(dx), Math.abs(dy)) < 0.5) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "east" : "west";
  return dy > 0 ? "south" : "north";
}
