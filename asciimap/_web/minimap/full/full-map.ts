/** The full-screen map: a modal dialog with the picture, the floors, a key and a list of rooms. */

import { centreOf, clamp, frameAround, type Limits, type Point } from "../../shared/camera";
import { align, scaleToFit } from "../../shared/camera";
import { ZOOM_STEP } from "../../shared/gestures";
import { PanZoom } from "../../shared/pan-zoom";
import { contained } from "../boundary";
import { caption, spokenDescription } from "../descriptions";
import { type Knowledge, shownName } from "../fog";
import type { Settings } from "../journey";
import { button, create, createAnnouncer, iconButton, isRoomy, setText } from "../view/dom";
import { focusOf, knownExtent, middleOfCell } from "../view/extent";
import { Frame } from "../view/frame";
import { say } from "../words";
import type { Area, GameMap } from "../world";
import { knowledgeOfFloor, knownFloors } from "./floors";
import { keyItems } from "./key";
import { ProgressPanel } from "./progress-panel";
import { roomItems, type TravelAction } from "./room-list";

/** The width of a cell on the screen, in pixels: the limits of zooming, and the range at first. */
const CELL = { least: 12, most: 160, leastAtFirst: 26, mostAtFirst: 64 };

export class FullMap {
  readonly element = create("dialog", "full");
  readonly frame = new Frame(() => this.recentre(false));
  private readonly panZoom: PanZoom;
  private readonly progress: ProgressPanel;
  private readonly caption = create("h2", "caption");
  private readonly floorChoices = create("div", "floors");
  private readonly key = create("ul", "key");
  private readonly list = create("ul", "rooms");
  private readonly announcer = createAnnouncer();
  /** What the minimap that was opened shows. */
  private original: { knowledge: Knowledge; settings: Settings } | undefined;
  private knownBox = { x: 0, y: 0, width: 1, height: 1 };

  constructor(
    private readonly travelAction: TravelAction,
    forget: () => void,
  ) {
    this.progress = new ProgressPanel(forget);
    const { element, frame } = this;
    this.panZoom = new PanZoom(frame.element, {
      limits: () => this.limits(),
      draw: (camera, isStep) => frame.look(camera, isStep),
      wrapListener: contained,
    });
    frame.element.tabIndex = 0;
    frame.element.autofocus = true;
    const close = iconButton("close", say("close"), () => element.close());
    const tools = create(
      "div",
      "tools",
      iconButton("plus", say("zoom_in"), () => this.panZoom.zoomBy(ZOOM_STEP)),
      iconButton("minus", say("zoom_out"), () => this.panZoom.zoomBy(1 / ZOOM_STEP)),
      iconButton("target", say("show_player"), () => this.showPlayer()),
    );
    element.ariaLabel = say("map");
    element.append(
      create("div", "bar", this.caption, this.floorChoices, close),
      create("div", "stage", frame.element, tools),
      create(
        "div",
        "side",
        this.progress.element,
        section(say("key"), this.key),
        section(say("rooms"), this.list),
      ),
      this.announcer,
    );
  }

  /** The floor that the player chose stays until they move. */
  show(knowledge: Knowledge, settings: Settings): void {
    const before = this.original?.knowledge;
    const chosen = this.frame.knowledge?.map;
    this.original = { knowledge, settings };
    setText(this.caption, caption(knowledge));
    setText(this.announcer, spokenDescription(knowledge));
    this.progress.show(knowledge);
    const hasMoved = !before || placeName(before) !== placeName(knowledge);
    const stays = !hasMoved && chosen && knownFloors(knowledge).includes(chosen);
    const isNew = this.showFloor(stays ? chosen : knowledge.map);
    if (hasMoved && !isNew) this.recentre(true);
  }

  /** Returns whether it is another floor than before. */
  private showFloor(floor: GameMap): boolean {
    const { frame, original, panZoom } = this;
    if (!original) return false;
    const knowledge = knowledgeOfFloor(original.knowledge, original.settings, floor);
    this.listFloors(knownFloors(original.knowledge), floor);
    const isNew = frame.show(knowledge);
    const known = knownExtent(knowledge);
    frame.element.classList.toggle("empty", !known);
    this.knownBox = known ?? floor.extent;
    if (frame.picture) this.key.replaceChildren(...keyItems(frame.picture, knowledge));
    if (isNew) this.list.replaceChildren();
    fill(this.list, roomItems(knowledge, this.pointOut.bind(this), this.travelAction));
    if (isNew) {
      const fitting = 0.94 * scaleToFit(this.limits()) * floor.cellWidth;
      const scale = clamp(fitting, CELL.leastAtFirst, CELL.mostAtFirst) / floor.cellWidth;
      panZoom.camera = { x: 0, y: 0, scale };
      this.recentre(false);
    } else {
      frame.look(panZoom.camera, true);
    }
    return isNew;
  }

  private listFloors(floors: GameMap[], shown: GameMap): void {
    const choices = floors.map((floor) => button("", floor.name, () => this.showFloor(floor)));
    fill(this.floorChoices, floors.length > 1 ? choices : []);
    [...this.floorChoices.children].forEach((choice, index) => {
      choice.ariaPressed = String(floors[index] === shown);
    });
  }

  private showPlayer(): void {
    const own = this.original?.knowledge;
    if (!own) return;
    this.showFloor(own.currentArea?.map ?? own.map);
    if (this.frame.knowledge) this.centreOn(focusOf(this.frame.knowledge, this.knownBox));
  }

  private pointOut(area: Area): void {
    const { knowledge, size } = this.frame;
    this.centreOn(middleOfCell(area.map, area.cell));
    if (knowledge) this.frame.showTip(shownName(knowledge, area), centreOf(size));
  }

  private centreOn(point: Point): void {
    this.panZoom.show(align(point, centreOf(this.frame.size), this.panZoom.camera.scale), true);
  }

  /** Shows as much as possible of what is known, with the player in view. */
  private recentre(isEased: boolean): void {
    const { knowledge } = this.frame;
    if (!knowledge) return;
    const focus = focusOf(knowledge, this.knownBox);
    this.panZoom.show(frameAround(focus, this.panZoom.camera.scale, this.limits()), isEased);
  }

  private limits(): Limits {
    const view = { frame: this.frame.size, content: this.knownBox };
    const cellWidth = this.frame.picture?.map.cellWidth ?? 1;
    const minScale = Math.min(CELL.least / cellWidth, scaleToFit(view));
    return { ...view, minScale, maxScale: CELL.most / cellWidth };
  }
}

function section(title: string, content: HTMLElement): HTMLElement {
  const details = create("details", "", create("summary", "", title), content);
  details.open = isRoomy();
  return details;
}

/** Children that would read the same are kept, so that a repaint does not take the focus away. */
function fill(parent: Element, children: Element[]): void {
  const text = children.map((child) => child.textContent).join("");
  if (parent.textContent !== text) parent.replaceChildren(...children);
}

function placeName({ map, here }: Knowledge): string {
  return [map.index, here?.x, here?.y].join();
}
