/** Gives an element its theme, and keeps that in step with the page round it. */

import { contained } from "./boundary";
import { BLACK, type Color, isLight, over, parseColor, WHITE } from "./colors";
import type { Design, Themes } from "./data";
import { paletteRules, rule, type PageColors } from "./palette";
import { createSvg, setText } from "./view/dom";

/** What follows `--map-` in the properties that authors set. See docs/minimap.md. */
const AUTHORS_PROPERTIES =
  "cell width height background text floor wall label here here-label hint".split(" ");

/** Where Harlowe, Chapbook and SugarCube show the story. The dock is outside it. */
const STORY = "tw-story, #page, #passages";

/** Each passage may have a new minimap, in the same surroundings as the last. */
const lastRules = new WeakMap<Design, { summary: string; text: string }>();

export class Theming {
  private readonly fromStory = document.createElement("style");
  private readonly style = document.createElement("style");
  private readonly sharedShapes = createSvg("svg", { class: "definitions", "aria-hidden": "true" });
  private design: Design | undefined;
  private surroundings = "";

  constructor(
    private readonly host: HTMLElement,
    private readonly themes: Themes,
  ) {
    host.shadowRoot?.append(this.fromStory, this.style, this.sharedShapes);
  }

  /** The full-screen map takes after the minimap that it was opened from, which is its `model`. */
  update(model = this.host): void {
    const story = model.hasAttribute("dock") ? document.querySelector(STORY) : null;
    const parent = model === this.host ? story : model;
    const inherited = parent ? rule(":host", authorsProperties(parent)) : "";
    setText(this.fromStory, inherited);

    const set = authorsProperties(this.host);
    const surroundings: PageColors = {
      page: this.backgroundOf(story ?? model),
      background: this.resolve(set["map-background"]),
      text: this.resolve(set["map-text"]),
      floor: this.resolve(set["map-floor"]),
      here: this.resolve(set["map-here"]),
    };
    const design = this.chooseDesign(model, surroundings);
    const summary = JSON.stringify(surroundings);
    if (!design || (design === this.design && summary === this.surroundings)) return;
    if (design !== this.design) this.sharedShapes.innerHTML = `<defs>${design.definitions}</defs>`;
    let css = lastRules.get(design);
    if (css?.summary !== summary) {
      css = { summary, text: design.css + paletteRules(design, surroundings) };
      lastRules.set(design, css);
    }
    this.style.textContent = css.text;
    this.design = design;
    this.surroundings = summary;
  }

  private chooseDesign(
    model: Element,
    { page, background = page }: PageColors,
  ): Design | undefined {
    const { chosen, designs } = this.themes;
    const written = model.getAttribute("theme") ?? "";
    const name = written === "auto" || Object.hasOwn(designs, written) ? written : chosen;
    if (name !== "auto") return designs[name];
    return isLight(over(background, page)) ? designs.light : designs.dark;
  }

  /** An image has no one colour, so there the story's text tells whether it is light or dark. */
  private backgroundOf(element: Element): Color {
    const layers: Color[] = [];
    for (let each: Element | null = element; each; each = each.parentElement) {
      const { backgroundColor, backgroundImage } = getComputedStyle(each);
      if (backgroundImage !== "none") break;
      const layer = this.resolve(backgroundColor);
      if (layer) layers.push(layer);
    }
    const text = this.resolve(getComputedStyle(element).color) ?? BLACK;
    return layers.reduceRight(
      (behind, layer) => over(layer, behind),
      isLight(text) ? BLACK : WHITE,
    );
  }

  /** Any CSS colour. Mixing one with itself makes the browser convert it to sRGB. */
  private resolve(value: string | undefined): Color | undefined {
    if (!value) return undefined;
    const probe = this.sharedShapes;
    const plain = parseColor(value);
    if (plain || !CSS.supports("color", value)) return plain;
    probe.style.color = `color-mix(in srgb, ${value}, ${value})`;
    const color = parseColor(getComputedStyle(probe).color);
    probe.style.color = "";
    return color;
  }
}

/** Calls `onChange` in each frame in which the page's own colours may have changed. */
export function watchPageStyle(onChange: () => void): void {
  let frame = 0;
  const schedule = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(contained(onChange));
  };
  const observer = new MutationObserver(contained(schedule));
  observer.observe(document.documentElement, { attributes: true, subtree: true });
  observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", contained(schedule));
  // A style sheet may load late, and a background may fade from one colour to another.
  for (const event of ["load", "transitionend", "animationend"]) {
    document.addEventListener(event, contained(schedule), true);
  }
}

function authorsProperties(element: Element): Record<string, string> {
  const style = getComputedStyle(element);
  const properties: Record<string, string> = {};
  for (const name of AUTHORS_PROPERTIES) {
    const value = style.getPropertyValue(`--map-${name}`).trim();
    if (value) properties[`map-${name}`] = value;
  }
  return properties;
}
