/** A theme's colours under an author's, with text that can be read on each. It touches no page. */

import { BLACK, type Color, contrast, mix, over, parseColor } from "./colors";
import { readableOn, toCss } from "./colors";
import type { Design } from "./data";

export interface PageColors {
  /** The opaque colour of the page behind the element. */
  page: Color;
  /** These are the author's `--map-*` properties of the same names. */
  background?: Color | undefined;
  text?: Color | undefined;
  floor?: Color | undefined;
  here?: Color | undefined;
}

/** How much of its colour a room has while it is known but not visited. */
const KNOWN_OPACITY = 0.3;
/** With less contrast than this, a wall would be lost on the author's background. */
const LEAST_WALL_CONTRAST = 1.5;

/** Rules that define the custom properties of the panel and of picture.css. */
export function paletteRules({ colors, floors }: Design, author: PageColors): string {
  const own = (color: string): Color => parseColor(color) ?? BLACK;
  const inks = [own(colors.paper), own(colors.ink)];
  const inkOn = (color: Color): string => toCss(readableOn(color, ...inks));
  const ground = over(author.background ?? own(colors.background), author.page);
  const text = over(author.text ?? readableOn(ground, own(colors.text), ...inks), ground);
  const accent = readableOn(ground, own(colors.accent), text);
  // A wall that is given in MapDefaults may be faint on purpose, if the background is the theme's.
  const isWallLost = author.background && contrast(own(colors.wall), ground) < LEAST_WALL_CONTRAST;
  const properties = {
    panel: `var(--map-background,${colors.background})`,
    "panel-text": toCss(text),
    "panel-muted": toCss(readableOn(ground, mix(text, ground, 0.25), text)),
    "panel-border": toCss(mix(ground, text, 0.28)),
    accent: toCss(accent),
    "accent-text": inkOn(accent),
    ground: toCss(ground),
    wall: `var(--map-wall,${isWallLost ? toCss(text) : colors.wall})`,
    hint: author.background ? toCss([text[0], text[1], text[2], 0.16]) : colors.hint,
    highlight: colors.highlight,
    "highlight-ink": inkOn(over(author.here ?? own(colors.highlight), ground)),
    "known-opacity": String(KNOWN_OPACITY),
  };
  const swatches = floors.map((floor, index) => {
    const shown = over(author.floor ?? own(floor), ground);
    const faded = mix(ground, shown, KNOWN_OPACITY);
    const knownInk = toCss(readableOn(faded, text, ...inks));
    return rule(`[data-swatch="${index}"]`, { floor, ink: inkOn(shown), "known-ink": knownInk });
  });
  return rule(":host", properties) + swatches.join("");
}

/** A rule that sets custom properties, whose names are given without their dashes. */
export function rule(selector: string, properties: Record<string, string>): string {
  const declarations = Object.entries(properties).map(([name, value]) => `--${name}:${value}`);
  return `${selector}{${declarations.join(";")}}`;
}
