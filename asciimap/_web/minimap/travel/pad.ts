/** The compass pad of `build --pad`: a button for each direction, lit while there is a way. */

import { button, create, createSvg } from "../view/dom";
import { say, sayDirection } from "../words";
import type { Heading } from "./keys";

const ARROW = "M12 20V5m-6 6l6-6 6 6";

/** Each button's drawing in a square of 24 units, and the angle by which that is turned. */
const BUTTONS: [heading: Heading, drawing: string, degrees: number][] = [
  ["northwest", ARROW, 315],
  ["north", ARROW, 0],
  ["northeast", ARROW, 45],
  ["up", "M2 21h6v-6h6V9h7M3 11l7-7M4 4h6v6", 0],
  ["west", ARROW, 270],
  [null, "M5 7h14M5 12h14M5 17h14", 0],
  ["east", ARROW, 90],
  ["down", "M3 9h7v6h6v6h6M13 3l7 7m0-6v6h-6", 0],
  ["southwest", ARROW, 225],
  ["south", ARROW, 180],
  ["southeast", ARROW, 135],
];

export class Pad {
  readonly element = create("div", "pad");
  private readonly buttons = new Map<Heading, HTMLElement>();

  constructor(steer: (heading: Heading) => void) {
    this.element.role = "group";
    this.element.ariaLabel = say("compass");
    for (const [heading, d, degrees] of BUTTONS) {
      const path = createSvg("path", { d, transform: `rotate(${degrees} 12 12)` });
      const icon = createSvg("svg", { viewBox: "0 0 24 24" }, path);
      const key = button("icon", icon, () => steer(heading));
      key.ariaLabel = key.title = heading ? sayDirection(heading) : say("ways_out");
      key.dataset.direction = heading ?? "";
      this.buttons.set(heading, key);
      this.element.append(key);
    }
  }

  /** A button that is not lit keeps the focus, and a press on it says what is in the way. */
  show(isOpen: (heading: Heading) => boolean): void {
    for (const [heading, key] of this.buttons) key.ariaDisabled = String(!isOpen(heading));
  }
}
