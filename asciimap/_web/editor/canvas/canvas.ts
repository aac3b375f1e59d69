/** The part of the page where the map is drawn on. */

import { createElement } from "../../shared/dom";
import { ZOOM_STEP } from "../../shared/gestures";
import { cellAt, moveCell } from "../drawing/geometry";
import { floorBelow, isAnotherFloor, selectedCells } from "../drawing/selection";
import { SELECT } from "../drawing/tools";
import type { Editor } from "../editor";
import { createSvg, div, iconButton, span } from "../elements";
import { icon } from "../icons";
import type { Cell, State } from "../protocol";
import { follow } from "../watched";
import { Cursor, describeCell } from "./cursor";
import { ImageLayer } from "./image-layer";
import { Pen } from "./pen";
import { listenToPointers, movesCamera } from "./pointer";
import { boxShape, findingShapes, selectionShapes, sketchShapes, walkShapes } from "./shapes";
import { Stage } from "./stage";
import { describeWalk, Walk } from "./walk";
import { createWelcome } from "./welcome";

const KEYBOARD_HINT = "Arrows move. Enter clicks. Space starts a drag.";
const DRAG_HINT = "Arrows drag. Space ends the drag, and Escape cancels it.";

export class Canvas {
  readonly element: HTMLElement;
  readonly walk: Walk;
  private readonly stage: Stage;
  private readonly pen: Pen;
  private readonly cursor: Cursor;
  /** What the picture of the floor below was last asked for. */
  private belowKey = "";
  private shownState: State | undefined;

  /** `editName` moves the focus to the name of what is selected. */
  constructor(
    private readonly editor: Editor,
    editName: () => void,
  ) {
    const pen = new Pen(editor);
    const stage: Stage = new Stage((event) => movesCamera(event, stage, pen));
    const editNameIfIdle = (): void => {
      // The author may have gone on to something else while the reply was on its way.
      if (!pen.stroke.value && this.hasFocus()) editName();
    };
    const imageLayer = new ImageLayer(editor.session);
    stage.underlay(imageLayer.element);
    editor.session.state.watch(({ map }) => void imageLayer.show(map));
    this.pen = pen;
    this.stage = stage;
    this.cursor = new Cursor(editor, stage, pen, editNameIfIdle);
    this.walk = new Walk(editor, (cell) => stage.reveal(cell));
    for (const type of ["pointerdown", "keydown"]) {
      stage.frame.addEventListener(type, () => this.walk.stop());
    }
    editor.showWholeMap = () => stage.fit();
    listenToPointers(stage, pen, editNameIfIdle);
    editor.session.state.watch((state, previous) => this.show(state, previous));
    editor.session.earlyPicture.watch((svg) => svg && stage.showPicture(svg));
    editor.selection.watch(() => this.revealSelection());
    this.drawOverlay();
    const view = div("view", stage.frame, createWelcome(editor, pen), this.createZoomButtons());
    this.element = createElement("main", { className: "canvas" }, view, this.createStatus());
  }

  focus(): void {
    this.stage.frame.focus({ preventScroll: true });
  }

  reveal(cell: Cell): void {
    this.cursor.cell.set(cell);
    this.stage.reveal(cell);
  }

  private show(state: State, previous: State): void {
    this.shownState = state;
    this.stage.show(state.map);
    this.editor.drawnPaths = this.stage.drawnPaths();
    if (this.needsNewView(state, previous)) {
      this.pen.cancel();
      this.stage.fit();
    } else {
      this.stage.followShift(state.shift);
      this.pen.followShift(state.shift);
      this.cursor.cell.set(moveCell(this.cursor.cell.value, state.shift));
    }
    void this.showFloorBelow(state);
  }

  /** Whether to fit the map in the frame. An empty floor keeps the view, as does its first stroke. */
  private needsNewView(state: State, previous: State): boolean {
    if (state.project !== previous.project) return true;
    if (state.map?.image && state.map.image !== previous.map?.image) return true;
    if (!state.map?.svg) return false;
    if (!previous.map?.svg) return this.pen.plan.value.operation === undefined || !this.hasFocus();
    return isAnotherFloor(previous, state);
  }

  private hasFocus(): boolean {
    return document.activeElement === this.stage.frame;
  }

  /** An edit on this floor seldom changes the one below, so it is not fetched for each. */
  private async showFloorBelow(state: State): Promise<void> {
    const { session } = this.editor;
    const map = floorBelow(state);
    const key = JSON.stringify([map, session.theme, state.below]);
    if (key === this.belowKey) return;
    this.belowKey = key;
    const reply =
      map === null ? null : await session.ask("draw_floor", { map, theme: session.theme });
    if (key === this.belowKey) this.stage.showBelow(reply?.svg ?? null);
  }

  /** Brings into sight what was selected in a panel. What was selected on the map already is. */
  private revealSelection(): void {
    const { map, selection } = this.editor.surroundings;
    // A selection that is only following its entry into a new state must not move the camera.
    if (this.hasFocus() || this.shownState !== this.editor.state) return;
    const [cell] = selectedCells(map, selection);
    if (cell) this.reveal(cell);
  }

  private drawOverlay(): void {
    const { editor, stage, pen, cursor } = this;
    const addLayer = (values: Parameters<typeof follow>[0], shapes: () => SVGElement[]): void => {
      const layer = createSvg("g");
      stage.overlay.append(layer);
      follow(values, () => layer.replaceChildren(...shapes()));
    };

    addLayer([editor.session.state, editor.selection, editor.tool], () =>
      selectionShapes(editor.surroundings, editor.tool.value === SELECT),
    );
    addLayer([editor.session.state], () => findingShapes(editor.state));
    addLayer([this.walk.progress, editor.session.state], () =>
      walkShapes(this.walk.progress.value?.taken ?? [], editor.map?.name),
    );
    addLayer([pen.plan], () => sketchShapes(pen.plan.value.sketch ?? {}));
    addLayer([cursor.cell, cursor.isInUse], () =>
      cursor.isInUse.value ? [boxShape([...cursor.cell.value, 1, 1], "cursor")] : [],
    );
    follow([pen.plan, pen.stroke, editor.tool], () => {
      stage.frame.style.cursor = pen.plan.value.cursor ?? "crosshair";
      stage.frame.dataset.tool = editor.tool.value.name;
      stage.frame.classList.toggle("is-dragging", pen.stroke.value !== null);
    });
  }

  private createZoomButtons(): HTMLElement {
    const { stage } = this;
    return div(
      "zoom",
      iconButton(icon("minus"), "Zoom out", () => stage.panZoom.zoomBy(1 / ZOOM_STEP)),
      iconButton(icon("fit"), "Show the whole map", () => stage.fit()),
      iconButton(icon("plus"), "Zoom in", () => stage.panZoom.zoomBy(ZOOM_STEP)),
    );
  }

  private createStatus(): HTMLElement {
    const { editor, stage, pen, cursor } = this;
    const hint = span("hint");
    const place = span("place");
    const status = div("status", hint, place);
    follow([editor.tool, cursor.isInUse, pen.stroke, this.walk.progress], () => {
      const walk = this.walk.progress.value;
      const keys = pen.stroke.value ? DRAG_HINT : KEYBOARD_HINT;
      const { hint: toolHint } = editor.tool.value;
      hint.textContent = cursor.isInUse.value ? `${keys} ${toolHint}` : toolHint;
      if (walk) hint.textContent = describeWalk(walk);
      status.classList.toggle("is-walking", walk !== null);
      hint.title = hint.textContent;
      place.ariaLive = cursor.isInUse.value ? "polite" : "off";
    });
    cursor.cell.watch((cell) => (place.textContent = describeCell(editor.map, cell)));
    stage.frame.addEventListener("pointermove", (event) => {
      const box = pen.stroke.value && pen.plan.value.sketch?.box;
      const cell = cellAt(stage.pointOf(event));
      place.textContent = box ? `${box[2]} × ${box[3]}` : describeCell(editor.map, cell);
    });
    return status;
  }
}
