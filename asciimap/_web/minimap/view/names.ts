/** Writes the rooms' names on a picture. They are set anew for each scale, to stay readable. */

import { type Box, type Camera, centreOf, clamp, type Size } from "../../shared/camera";
import { isDrawn, type Knowledge, shownName } from "../fog";
import type { Picture } from "../picture";
import type { Area } from "../world";
import { createSvg, measurerFor } from "./dom";
import { widestBox } from "./extent";
import { LINE_HEIGHT, SMALLEST_TYPE, type Typeset, typeset } from "./typesetting";

/** In pixels on the screen. */
const LARGEST_TYPE = 18;
const CALLOUT: Size = { width: 140, height: 30 };
/** The size of type that suits a cell, as a share of its width. */
const TYPE_PER_CELL = 0.38;

/** What each label was last set from. */
const setFrom = new WeakMap<Element, string>();

/**
 * Rooms that are far outside the frame get no name, since text costs the most to lay out.
 * In an overview a name may cover its room's signs, and the player's may spill out of the room.
 */
export function writeNames(
  picture: Picture,
  knowledge: Knowledge,
  camera: Camera,
  frame: Size,
  isOverview: boolean,
): void {
  const { scale } = camera;
  const { fontFamily } = getComputedStyle(picture.svg);
  const measure = measurerFor(fontFamily);
  const size = clamp(picture.map.cellWidth * scale * TYPE_PER_CELL, SMALLEST_TYPE, LARGEST_TYPE);

  function fit(name: string, area: Area, own: Box): [Typeset, Box] {
    const setIn = ({ width, height }: Box): Typeset =>
      typeset(name, { width: width * scale, height: height * scale }, size, measure);
    const box = isOverview && !setIn(own).isWhole ? widestBox(area, own) : own;
    return [setIn(box), box];
  }

  let callout: SVGElement[] = [];
  for (const { element, subject: area } of picture.labels) {
    const box = area.room?.nameBox;
    if (!box) continue;
    const isWanted = isDrawn(knowledge, area) && isNearFrame(box, camera, frame);
    let name = isWanted ? shownName(knowledge, area) : "";
    if (isOverview && area === knowledge.currentArea && !fit(name, area, box)[0].isWhole) {
      callout = draw(typeset(name, CALLOUT, size, measure), box, scale);
      name = "";
    }
    const source = name && `${scale} ${fontFamily} ${name}`;
    if (source === (setFrom.get(element) ?? "")) continue;
    setFrom.set(element, source);
    element.replaceChildren(...draw(...fit(name, area, box), scale));
  }
  showCallout(picture, callout);
}

/** It comes last in the picture, so that no other room covers it. */
function showCallout({ svg }: Picture, lines: SVGElement[]): void {
  svg.querySelector(".callout")?.remove();
  if (lines.length > 0) svg.append(createSvg("g", { class: "callout" }, ...lines));
}

/** Within half a frame of it, so that names are there as they slide in. */
function isNearFrame(box: Box, { x, y, scale }: Camera, frame: Size): boolean {
  const middle = centreOf(box);
  return (
    Math.abs(middle.x * scale + x - frame.width / 2) < frame.width &&
    Math.abs(middle.y * scale + y - frame.height / 2) < frame.height
  );
}

function draw({ lines, size, isTurned }: Typeset, box: Box, scale: number): SVGElement[] {
  const { x, y } = centreOf(box);
  const transform = `translate(${x} ${y}) rotate(${isTurned ? -90 : 0})`;
  const fontSize = size / scale;
  return lines.map((line, index) => {
    const baseline = ((index - (lines.length - 1) / 2) * LINE_HEIGHT + 0.35) * fontSize;
    return createSvg("text", { transform, y: baseline, "font-size": fontSize }, line);
  });
}
