/** The minimap that `build --dock` fixes in a corner of every page, and the space that it gets. */

import { createElement } from "../shared/dom";
import { contained, onStop } from "./boundary";
import type { Corner } from "./data";
import type { Game } from "./game";
import { isGridGame, readJourney, type Settings } from "./journey";
import { isRoomy, watchSize } from "./view/dom";
import type { Panel } from "./view/panel";

const SIDEBAR = "#ui-bar";

/**
 * Opens and shuts the dock, and keeps the story out from under it.
 *
 * An open dock takes a strip down its side of the page. A shut one or a bar takes a strip at the
 * page's start or end, so that all else can be scrolled clear. page.css makes the strip.
 */
export class Dock {
  private isExpanded: boolean;
  private readonly storageKey: string;

  constructor(
    private readonly game: Game,
    private readonly host: HTMLElement,
    private readonly minimap: Panel,
  ) {
    this.storageKey = `asciimap dock ${game.story.data.ifid}`;
    this.isExpanded = isRoomy();
    try {
      this.isExpanded =
        (localStorage.getItem(this.storageKey) ?? String(this.isExpanded)) === "true";
    } catch {
      // A browser may refuse storage. The dock then forgets.
    }
    minimap.setOpen(this.isExpanded);
    watchSize(host, () => this.makeSpace());
    const makeSpaceSoon = (): number => requestAnimationFrame(contained(() => this.makeSpace()));
    // A sidebar may slide away, or a passage may hide it.
    game.story.onChange(makeSpaceSoon);
    const sidebar = document.querySelector(SIDEBAR);
    if (sidebar) {
      // SugarCube shows it only once the story has loaded, and may stow it with no transition.
      watchSize(sidebar, () => this.makeSpace());
      new MutationObserver(contained(makeSpaceSoon)).observe(sidebar, { attributes: true });
    }
    for (const type of ["resize", "transitionend"])
      window.addEventListener(type, contained(makeSpaceSoon));
  }

  toggle(): void {
    this.isExpanded = !this.isExpanded;
    this.minimap.setOpen(this.isExpanded);
    try {
      localStorage.setItem(this.storageKey, String(this.isExpanded));
    } catch {
      // As above.
    }
  }

  private makeSpace(): void {
    const { host, game } = this;
    const page = document.documentElement;
    const [end = "", side = ""] = (host.getAttribute("dock") as Corner).split("-");
    // The dock stands beside a sidebar. One that fills most of a phone goes over the dock.
    const sidebar = document.querySelector(SIDEBAR)?.getBoundingClientRect();
    const isBeside = sidebar && sidebar.right < page.clientWidth / 2;
    host.style.setProperty("--sidebar", `${isBeside ? sidebar.right : 0}px`);

    // On a narrow screen minimap.css makes the dock a bar, as wide as the window.
    const isStrip = this.isExpanded && host.offsetWidth < page.clientWidth / 2;
    const length = isStrip ? host.offsetWidth : host.offsetHeight;
    const edge = isStrip ? side : end;
    page.dataset.mapDock = `${game.story.formatName} ${edge}`;
    setSpace(edge, length);
  }
}

/** Tells style sheets, the author's too, how many pixels the dock takes at each edge. */
function setSpace(edge: string, length: number): void {
  const { style } = document.documentElement;
  for (const each of ["top", "right", "bottom", "left"]) {
    style.setProperty(`--map-dock-${each}`, `${each === edge ? length : 0}px`);
  }
}

/** `dock` is a new `<ascii-map>`, and `pageStyle` the text of page.css. */
export function addDock(dock: HTMLElement, corner: Corner, pageStyle: string): void {
  onStop(() => {
    delete document.documentElement.dataset.mapDock;
    setSpace("", 0);
  });
  dock.setAttribute("dock", corner);
  document.head.append(createElement("style", { textContent: pageStyle }));
  document.body.append(dock);
  new MutationObserver(contained(() => keepStoryBefore(dock))).observe(document.body, {
    childList: true,
  });
}

/**
 * Harlowe takes the story off the page for each passage, and puts it back last, where Tab and a
 * screen reader would come to it after the dock. If the dock moved, it would lose its focus.
 */
function keepStoryBefore(dock: HTMLElement): void {
  const story = document.querySelector("tw-story");
  let later = dock.nextElementSibling;
  while (later && !later.contains(story)) later = later.nextElementSibling;
  if (later) dock.before(later);
}

/** In a grid game the dock repeats what the game's own element said last. */
export function dockSettings(
  { world, story }: Pick<Game, "world" | "story">,
  own: Settings,
): Settings {
  if (own.name !== null || isGridGame(own)) return own;
  const gameSettings = story.grid.settingsAt(story.turn());
  if (!gameSettings && !story.data.setsSeen) return own;
  const moment = story.now();
  const since = moment.trail.slice(story.grid.lastTurn());
  // A story may have a maze between its rooms. Once the player is back in a room, that counts.
  if (gameSettings && !since.some(({ passage }) => world.whereabouts.has(passage))) {
    return { ...gameSettings, fog: own.fog ?? gameSettings.fog };
  }
  // Before the game has said anything, as on its title page, nothing of its map has been seen.
  const isUnseen = story.data.setsSeen && !readJourney(world, moment, own)?.map.hasPassages;
  return isUnseen ? { ...own, seen: "" } : own;
}
