/** The minimap in a passage or in the dock: a caption and a button, above a frame. */

import { type Camera, frameAround, scaleToFit } from "../../shared/camera";
import { caption, spokenDescription } from "../descriptions";
import type { Knowledge } from "../fog";
import { progressOf, sayEndings } from "../progress";
import { say } from "../words";
import type { GameMap } from "../world";
import { button, create, createAnnouncer, iconButton, measurerFor, setText } from "./dom";
import { focusOf, knownExtent } from "./extent";
import { Frame } from "./frame";
import { leaveOutFarPieces, measurePieces, sparePicture } from "./passing";

/** A picture shrinks to this share of its size at most, and only if all of it then fits. */
const MOST_SHRINKING = 0.72;
/** A land's places stand apart, so it is shown smaller, to keep the next ones in view. */
const LAND_SCALE = 0.8;

/** Most formats make a new minimap for each passage. It slides on from where the last one was. */
const lastCameras = new WeakMap<GameMap, Camera>();

export interface PanelOptions {
  openFullMap: () => void;
  /** For the dock, whose caption is the button that opens and shuts it. */
  toggle: (() => void) | undefined;
  /** Whether a screen reader should say each move. Only one map on the page needs to. */
  announces: boolean;
}

export class Panel {
  readonly element: HTMLElement;
  readonly frame: Frame;
  readonly fullMapButton: HTMLElement;
  private readonly caption: HTMLElement;
  private readonly tally = create("div", "tally");
  /** It is outside the frame, so that it still speaks while the dock is shut. */
  private readonly announcer = createAnnouncer();

  constructor(private readonly options: PanelOptions) {
    const { toggle, openFullMap } = options;
    this.frame = new Frame(() => this.aim(false), toggle ? undefined : sparePicture);
    this.caption = toggle ? button("caption", "", toggle) : create("div", "caption");
    this.fullMapButton = iconButton("expand", say("full_map"), openFullMap);
    const bar = create("div", "bar", this.caption, this.fullMapButton);
    this.element = create(toggle ? "aside" : "div", "panel", bar, this.frame.element, this.tally);
    if (toggle) this.element.ariaLabel = say("map");
    if (options.announces) this.element.append(this.announcer);
  }

  show(knowledge: Knowledge): void {
    this.element.hidden = false;
    this.element.classList.remove("no-map");
    // The story makes way for the dock, so a dock that changed size would make the text jump.
    this.makeSpaceFor(this.options.toggle ? knowledge.world.maps : [knowledge.map]);
    setText(this.caption, caption(knowledge));
    setText(this.tally, knowledge.world.endings.size > 0 ? sayEndings(progressOf(knowledge)) : "");
    if (this.options.announces) setText(this.announcer, spokenDescription(knowledge));
    this.aim(true, this.frame.show(knowledge));
  }

  /** With no message, nothing is shown at all. */
  showNoMap(message: string): void {
    this.element.hidden = !message;
    this.element.classList.add("no-map");
    setText(this.caption, message);
    setText(this.announcer, "");
  }

  setOpen(isOpen: boolean): void {
    this.caption.ariaExpanded = String(isOpen);
    this.frame.element.hidden = this.tally.hidden = !isOpen;
    this.frame.remeasure();
  }

  /** Tells the style sheet the size of the largest of some maps, and of their longest caption. */
  private makeSpaceFor(maps: readonly GameMap[]): void {
    const { fontFamily } = getComputedStyle(this.element);
    const most = (size: (map: GameMap) => number): number => Math.max(...maps.map(size));
    const columns = most((map) => map.extent.width / map.cellWidth);
    const rows = most((map) => map.extent.height / map.cellWidth);
    const caption = most((map) => longestCaption(map, fontFamily));
    this.element.style.cssText = `--columns:${columns};--rows:${rows};--caption:${caption}em`;
  }

  /** A map that fits stands still. Any other slides behind the frame to keep the player in view. */
  private aim(isMove: boolean, isNewPicture = false): void {
    const { frame } = this;
    const { knowledge, size } = frame;
    if (!knowledge || size.width === 0) return;
    const { map } = knowledge;
    const fullScale = (frame.cellSize / map.cellWidth) * (map.style === "land" ? LAND_SCALE : 1);
    const whole = { frame: size, content: map.extent };
    const fits = scaleToFit(whole) >= fullScale * MOST_SHRINKING;
    const scale = fits ? Math.min(scaleToFit(whole), fullScale) : fullScale;
    const known = knownExtent(knowledge);
    const content = fits || !known ? whole.content : known;
    const camera = frameAround(focusOf(knowledge, content), scale, { frame: size, content });
    frame.element.classList.toggle("empty", !known);

    this.moveTo(camera, map, isMove, isNewPicture);
  }

  private moveTo(camera: Camera, map: GameMap, isMove: boolean, isNewPicture: boolean): void {
    const { frame } = this;
    if (this.options.toggle || !frame.picture) {
      frame.look(camera, isMove && !isNewPicture);
      return;
    }
    const last = lastCameras.get(map);
    const continues = isNewPicture && last?.scale === camera.scale;
    leaveOutFarPieces(frame.picture, [last ?? camera, camera], frame.size);
    if (continues) frame.startFrom(last);
    frame.look(camera, isMove && (continues || !isNewPicture));
    measurePieces(frame.picture);
    lastCameras.set(map, camera);
  }
}

/** By the font and the map's name. */
const captionWidths = new Map<string, number>();

/** In ems. */
function longestCaption(map: GameMap, fontFamily: string): number {
  const key = `${fontFamily} ${map.name}`;
  let width = captionWidths.get(key);
  if (width === undefined) {
    const measure = measurerFor(fontFamily);
    const names = map.rooms.flatMap(({ name, names }) => [name, ...names.map(({ text }) => text)]);
    width = names.reduce((most, name) => Math.max(most, measure(name)), measure(map.name));
    captionWidths.set(key, width);
  }
  return width;
}
