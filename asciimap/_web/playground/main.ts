/** Starts the tile playground, once the picture that holds its tiles has loaded. */

import { Board } from "./board";
import { showBrushes } from "./brushes";
import { Cursor } from "./cursor";
import type { PageData } from "./data";
import { byId } from "./dom";
import { Editor } from "./editor";
import { showInspector } from "./inspector";
import { listenToKeys } from "./keyboard";
import { PointerPainter } from "./pointer";
import { DrawingStorage } from "./storage";
import { TextPanel } from "./text-panel";
import type { Sheet } from "./tile-canvas";
import { TileMap } from "./tile-map";
import { connectToolbar } from "./toolbar";

function start(data: PageData, sheet: Sheet): void {
  const editor = new Editor(new TileMap(data.rows, data.layers, data), data.brushes);
  // The brushes come first, since the board takes the room that they leave.
  showBrushes(editor, data, sheet);
  const board = new Board(editor, sheet);
  const cursor = new Cursor(editor);
  new PointerPainter(board, editor, cursor);
  listenToKeys(board, editor, cursor);
  connectToolbar(editor, board, data.rows);
  new TextPanel(editor, data);
  showInspector(data, sheet, editor.brush);
  new DrawingStorage(editor, data).start();
}

function loadAndStart(): void {
  const data = JSON.parse(byId("data", HTMLScriptElement).text) as PageData;
  const image = new Image();
  image.addEventListener("load", () => start(data, { image, tileSize: data.tile }));
  image.src = data.sheet;
}

loadAndStart();
