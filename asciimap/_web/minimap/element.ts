/** The `<ascii-map>` element. docs/minimap.md describes its attributes. */

import { createElement } from "../shared/dom";
import { contained, onStop } from "./boundary";
import type { Themes, TravelMode } from "./data";
import { Dock, dockSettings } from "./dock";
import { FullMap } from "./full/full-map";
import { currentKnowledge, type Game } from "./game";
import { isGridGame, readJourney, type Settings } from "./journey";
import { Theming, watchPageStyle } from "./theme";
import { type MapOnPage, TravelControls } from "./travel/controls";
import { watchVariables } from "./variables";
import type { Frame } from "./view/frame";
import { Panel } from "./view/panel";
import { say } from "./words";

export const TAG = "ascii-map";

/** Defines the element, and repaints each one on the page whenever the story changes. */
export function defineElement(game: Game, css: string, themes: Themes): void {
  const { world, story, options } = game;
  const onPage = new Set<AsciiMap>();
  const controls = new TravelControls(game, onPage);
  const repaint = inOneMicrotask(() => {
    variables.markPainted();
    game.recorder.review();
    followGridGame();
    for (const element of onPage) element.paint();
    controls.update();
  });
  const variables = watchVariables(world, story, repaint);

  /** While one passage fades into the next, both are on the page. The newer one counts. */
  function followGridGame(): void {
    const newest = [...onPage].findLast((each) => each.isCurrent() && isGridGame(each.written()));
    const settings = newest?.written();
    const map = settings && readJourney(world, story.now(), settings)?.map;
    if (map) story.grid.observe({ map, settings, turn: story.turn() });
  }

  class AsciiMap extends HTMLElement implements MapOnPage {
    static readonly observedAttributes = ["name", "at", "seen", "fog", "travel", "theme"];
    private theming: Theming | undefined;
    private view: Panel | FullMap | undefined;
    /**
     * The full-screen map is an element of its own on the body, so that it outlasts a passage.
     * This is the minimap that it shows large.
     */
    private original: AsciiMap | undefined;

    get frame(): Frame | undefined {
      return this.view?.frame;
    }

    connectedCallback(): void {
      contained(() => this.enterPage())();
    }

    disconnectedCallback(): void {
      contained(() => onPage.delete(this))();
    }

    attributeChangedCallback(): void {
      contained(repaint)();
    }

    /** The element stays, since it may be the author's, but shows nothing and takes no space. */
    hide(): void {
      this.style.setProperty("display", "none", "important");
      // While it is open, the full-screen map keeps every click and key from the story.
      if (this.original) this.remove();
    }

    private enterPage(): void {
      onPage.add(this);
      if (!this.view) {
        this.view = this.original ? this.createFullMap() : this.createPanel();
        this.view.element.lang = say("language");
        const style = createElement("style", { textContent: css });
        this.attachShadow({ mode: "open" }).append(this.view.element, style);
        this.theming = new Theming(this, themes);
        controls.attach(this, this.view.frame);
      }
      if (this.view instanceof FullMap) this.view.element.showModal();
      repaint();
    }

    isCurrent(): boolean {
      return !story.isLeaving(this);
    }

    /** The element's own attributes. */
    written(): Settings {
      return {
        name: this.getAttribute("name"),
        at: this.getAttribute("at"),
        seen: this.getAttribute("seen"),
        fog: this.getAttribute("fog"),
      };
    }

    settings(): Settings {
      if (this.original) return this.original.settings();
      return this.hasAttribute("dock") ? dockSettings(game, this.written()) : this.written();
    }

    travelMode(): TravelMode | null {
      if (this.original) return this.original.travelMode();
      const mode = this.getAttribute("travel");
      if (mode === null) return options.travel;
      if (mode === "") return "links";
      return mode === "links" || mode === "visited" ? mode : null;
    }

    /** The player has a new passage to read, which the full-screen map would hide. */
    onArrival(): void {
      if (this.view instanceof FullMap) this.view.element.close();
    }

    paint(): void {
      const { view } = this;
      if (this.original) this.findOriginal();
      this.updateTheme();
      if (view instanceof FullMap) this.paintFullMap(view);
      else if (view) this.paintPanel(view);
    }

    updateTheme(): void {
      this.theming?.update(this.original);
    }

    private paintPanel(panel: Panel): void {
      const settings = this.settings();
      const knowledge = currentKnowledge(game, settings);
      if (knowledge) panel.show(knowledge);
      else panel.showNoMap(settings.name ? say("no_such_map") : "");
      if (this.travelMode()) panel.frame.element.tabIndex = 0;
      else panel.frame.element.removeAttribute("tabindex");
    }

    /** It closes in a passage that has no minimap, since the author shows no map there. */
    private paintFullMap(fullMap: FullMap): void {
      const original = this.findOriginal();
      const knowledge = original && currentKnowledge(game, original.settings());
      if (knowledge) fullMap.show(knowledge, original.settings());
      else fullMap.element.close();
    }

    /** A minimap in a passage goes when the passage does, and the next one takes its place. */
    private findOriginal(): AsciiMap | undefined {
      const minimaps = [...onPage].filter((each) => !each.original && each.isCurrent());
      const original = minimaps.find((each) => each === this.original) ?? minimaps.at(-1);
      this.original = original ?? this.original;
      return original;
    }

    private createPanel(): Panel {
      const isDock = this.hasAttribute("dock");
      const panel = new Panel({
        openFullMap: () => this.openFullMap(),
        toggle: isDock ? () => dock?.toggle() : undefined,
        announces: isDock || !options.dock,
      });
      const dock = isDock ? new Dock(game, this, panel) : undefined;
      return panel;
    }

    private openFullMap(): void {
      const full = new AsciiMap();
      full.original = this;
      full.toggleAttribute("full");
      document.body.append(full);
    }

    private createFullMap(): FullMap {
      const fullMap = new FullMap(
        (area) => controls.actionTo(this, area),
        () => story.finds.forget(),
      );
      fullMap.element.addEventListener(
        "close",
        contained(() => {
          this.remove();
          const panel = this.findOriginal()?.view;
          if (panel instanceof Panel) panel.fullMapButton.focus({ preventScroll: true });
        }),
      );
      return fullMap;
    }
  }

  onStop(() => {
    for (const element of onPage) element.hide();
  });
  story.onChange(repaint);
  story.finds.onForget = repaint;
  watchPageStyle(() => {
    for (const element of onPage) element.updateTheme();
  });
  customElements.define(TAG, AsciiMap);
}

/**
 * A function that runs `action` once after the current script, however often it is called.
 * The wait matters, because Snowman shows a passage before it updates its history.
 */
function inOneMicrotask(action: () => void): () => void {
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(
      contained(() => {
        isQueued = false;
        action();
      }),
    );
  };
}
