/** The window through which a picture is seen, in the minimap and in the full-screen map. */

import { type Camera, clamp, type Point, type Size } from "../../shared/camera";
import { contained } from "../boundary";
import { spokenDescription } from "../descriptions";
import { isDrawn, type Knowledge, shownName } from "../fog";
import { Picture } from "../picture";
import { say } from "../words";
import { create, watchSize } from "./dom";
import { enlargeSigns } from "./letters";
import { writeNames } from "./names";

/** How far a tip stays from the pointer, in pixels, so that a finger does not hide it. */
const TIP_DISTANCE = 24;

/** With cells of fewer pixels, the picture is an overview, in which names count for more than signs. */
const LEAST_DETAILED_CELL = 20;

export class Frame {
  readonly element = create("div", "frame");
  picture: Picture | undefined;
  knowledge: Knowledge | undefined;
  /** In pixels, as of the last `measure`. */
  size: Size = { width: 0, height: 0 };
  /** The width of a cell that the author asks for, in pixels. */
  cellSize = 0;
  /** It shows in full the name of a room or of a sign. */
  private readonly tip = create("div", "tip");

  constructor(
    private readonly onResize: () => void,
    private readonly pictureFor = ({ world, map }: Knowledge): Picture => new Picture(world, map),
  ) {
    const { element } = this;
    element.role = "img";
    element.dataset.whenEmpty = say("nothing_explored");
    for (const type of ["pointermove", "pointerup"] as const) {
      element.addEventListener(type, contained(this.onPointer.bind(this)));
    }
    // A finger leaves as soon as it lifts, so its tip stays until the next touch.
    element.addEventListener(
      "pointerleave",
      contained(({ pointerType }) => {
        if (pointerType !== "touch") this.hideTip();
      }),
    );
    watchSize(element, () => this.remeasure());
  }

  remeasure(): void {
    const { width, height } = this.size;
    this.measure();
    if (width !== this.size.width || height !== this.size.height) this.onResize();
  }

  /** Returns whether the picture is a new one. It stays while the map does, so that it can slide. */
  show(knowledge: Knowledge): boolean {
    const isNew =
      this.picture?.map !== knowledge.map || !this.element.contains(this.picture.element);
    // Measuring lays the page out, which is cheaper before the picture has changed.
    this.measure();
    if (isNew) {
      this.picture = this.pictureFor(knowledge);
      this.element.replaceChildren(this.picture.element, this.tip);
    }
    this.knowledge = knowledge;
    this.picture?.paint(knowledge);
    this.element.classList.toggle("fog", knowledge.hasFog);
    this.element.ariaLabel = spokenDescription(knowledge);
    return isNew;
  }

  /** Puts the picture where the next move is to slide from. */
  startFrom(camera: Camera): void {
    if (!this.picture) return;
    place(this.picture, camera, false);
    getComputedStyle(this.picture.svg).getPropertyValue("opacity"); // The browser takes note.
  }

  /** Moves the picture. The style sheet eases that only if the player allows motion. */
  look(camera: Camera, isEased: boolean): void {
    const { picture, knowledge } = this;
    if (!picture || !knowledge) return;
    const { scale } = camera;
    place(picture, camera, isEased);
    const isOverview = picture.map.cellWidth * scale < LEAST_DETAILED_CELL;
    picture.element.classList.toggle("overview", isOverview);
    writeNames(picture, knowledge, camera, this.size, isOverview);
    enlargeSigns(picture, isOverview ? null : scale);
    this.hideTip();
  }

  /** The point is in pixels from the frame's corner. */
  showTip(text: string, { x, y }: Point): void {
    const { tip } = this;
    tip.textContent = text;
    tip.hidden = false;
    const above = y - TIP_DISTANCE - tip.offsetHeight;
    const left = clamp(x - tip.offsetWidth / 2, 0, this.size.width - tip.offsetWidth);
    tip.style.translate = `${left}px ${above < 0 ? y + TIP_DISTANCE : above}px`;
  }

  private hideTip(): void {
    this.tip.hidden = true;
  }

  private measure(): void {
    this.size = { width: this.element.clientWidth, height: this.element.clientHeight };
    // The style sheet makes `::before` as wide as a cell, in whatever unit the author gave.
    this.cellSize = parseFloat(getComputedStyle(this.element, "::before").width);
  }

  private onPointer(event: PointerEvent): void {
    const text = event.buttons === 0 && this.nameUnder(event);
    const { left, top } = this.element.getBoundingClientRect();
    if (text) this.showTip(text, { x: event.clientX - left, y: event.clientY - top });
    else this.hideTip();
  }

  private nameUnder(event: PointerEvent): string | undefined {
    const { knowledge } = this;
    const area = this.picture?.areaUnder(event);
    const isNamed = knowledge && area?.room && isDrawn(knowledge, area);
    const sign = (event.target as Element).closest<SVGElement>("[data-label]");
    return [isNamed && shownName(knowledge, area), sign?.dataset.label].filter(Boolean).join(": ");
  }
}

function place({ svg, map }: Picture, camera: Camera, isEased: boolean): void {
  const { scale } = camera;
  const { x, y, width, height } = map.extent;
  const corner = `${camera.x + x * scale}px,${camera.y + y * scale}px`;
  const transform = `translate(${corner}) scale(${scale})`;
  svg.classList.toggle("eased", isEased);
  svg.style.cssText = `width:${width}px;height:${height}px;transform:${transform}`;
}
