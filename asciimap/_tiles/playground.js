/* global TileMap */
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const sheet = new Image();

const EXAMPLE_FLAGS = 246;
const SMALLEST_CELL = 12;
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const ZOOMS = [0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Draws a map on a canvas, and remembers the cells that have no tile. */
class View {
  constructor(canvas, map) {
    this.map = map;
    this.missing = new Map();
    canvas.width = map.width * data.tile.width;
    canvas.height = map.height * data.tile.height;
    this.context = canvas.getContext("2d");
    map.cells.forEach((row, y) => row.forEach((_, x) => this.draw(x, y)));
  }

  draw(x, y) {
    const { width, height } = data.tile;
    const box = [x * width, y * height, width, height];
    const columns = sheet.width / width;
    this.context.clearRect(...box);
    this.missing.delete(`${x},${y}`);
    for (const { layer, state, tile } of this.map.stack(x, y)) {
      if (tile === null) {
        const lack = layer.hasRules ? "a rule and a tile" : `state ${state}`;
        this.missing.set(`${x},${y}`, `${lack} of ${layer.name}`);
        this.context.fillStyle = "#e5484d99";
        this.context.fillRect(...box);
      } else if (tile > 0) {
        const [column, row] = [(tile - 1) % columns, Math.floor((tile - 1) / columns)];
        this.context.drawImage(sheet, column * width, row * height, width, height, ...box);
      }
    }
  }
}

/** The large map: strokes, their history, and the text that they amount to. */
class Editor {
  constructor() {
    this.canvas = byId("map");
    this.map = new TileMap(data, data.rows);
    this.view = new View(this.canvas, this.map);
    const glyphs = data.brushes.map(({ glyph }) => glyph);
    this.eraser = [".", " "].find((glyph) => glyphs.includes(glyph)) ?? glyphs[0];
    this.brush = glyphs.includes("#") ? "#" : (glyphs.find((g) => g !== this.eraser) ?? this.eraser);
    this.cursor = [0, 0];
    this.done = [];
    this.undone = [];
    /** For each cell of the stroke under way, what it held before. */
    this.stroke = [];
    /** The character that a drag lays down, or null between drags. */
    this.ink = null;
    const room = byId("viewport").clientWidth - 6;
    const fits = (zoom) => zoom * this.canvas.width <= room && zoom * this.canvas.height <= innerHeight * 0.72;
    const legible = ZOOMS.findIndex((zoom) => zoom * data.tile.width >= SMALLEST_CELL);
    this.zoom = Math.max(ZOOMS.findLastIndex(fits), legible, 0);
    this.zoomBy(0);
    this.report();
  }

  zoomBy(steps) {
    this.zoom = Math.min(Math.max(this.zoom + steps, 0), ZOOMS.length - 1);
    this.canvas.style.width = `${this.canvas.width * ZOOMS[this.zoom]}px`;
  }

  /** Makes changes, and returns those that would take them back. */
  apply(changes) {
    const real = changes.filter(([x, y, glyph]) => this.map.contains(x, y) && this.map.cells[y][x] !== glyph);
    const reverse = real.map(([x, y]) => [x, y, this.map.cells[y][x]]);
    if (real.length > 0) {
      for (const [x, y] of this.map.set(real)) this.view.draw(x, y);
    }
    return reverse;
  }

  paint(cells, glyph) {
    this.stroke = this.stroke.concat(this.apply(cells.map(([x, y]) => [x, y, glyph])));
    this.report();
  }

  endStroke() {
    if (this.stroke.length > 0) {
      this.done.push(this.stroke);
      this.undone = [];
    }
    this.stroke = [];
    this.ink = null;
    this.report();
  }

  /** Undoes or redoes a stroke, by moving it from one pile to the other. */
  travel(from, to) {
    if (from.length > 0) to.push(this.apply(from.pop()));
    this.report();
  }

  clear() {
    this.paint(this.map.cells.flatMap((row, y) => row.map((_, x) => [x, y])), this.eraser);
    this.endStroke();
  }

  inkFor([x, y]) {
    return this.map.cells[y]?.[x] === this.brush ? this.eraser : this.brush;
  }

  point([x, y]) {
    this.cursor = [x, y];
    const inside = this.map.contains(x, y);
    byId("cursor").hidden = !inside;
    if (!inside) return;
    const [across, down] = [100 / this.map.width, 100 / this.map.height];
    const box = { left: x * across, top: y * down, width: across, height: down };
    for (const [key, percent] of Object.entries(box)) byId("cursor").style[key] = `${percent}%`;
    const shown = this.map.stack(x, y).filter(({ tile }) => tile !== 0);
    const names = shown.map(({ layer, state }) => (layer.kind ? `${layer.name} ${state}` : layer.name));
    byId("status").value = `${x},${y}: ${names.join(", ") || "empty"}`;
  }

  report() {
    byId("text").value = `${this.map.rows().join("\n")}\n`;
    byId("text").rows = Math.min(this.map.height + 2, 22);
    byId("copy").textContent = "Copy";
    byId("undo").disabled = this.done.length === 0;
    byId("redo").disabled = this.undone.length === 0;
    const { missing } = this.view;
    const [cell, lack] = missing.entries().next().value ?? [];
    const others = missing.size > 1 ? ` ${missing.size} cells have no tile; they are marked red.` : "";
    byId("missing").textContent = cell ? `${cell} needs ${lack}.${others}` : "";
    if (!byId("cursor").hidden) this.point(this.cursor);
  }
}

/** The cells from one to another, each beside the last, so that a quick drag leaves no gap. */
function line([x, y], [endX, endY]) {
  const [across, down] = [Math.abs(endX - x), Math.abs(endY - y)];
  const cells = [];
  for (let stepsX = 0, stepsY = 0; stepsX < across || stepsY < down; cells.push([x, y])) {
    if ((stepsX + 0.5) * down < (stepsY + 0.5) * across) {
      x += Math.sign(endX - x);
      stepsX++;
    } else {
      y += Math.sign(endY - y);
      stepsY++;
    }
  }
  return cells;
}

function listenToPointer(editor) {
  const { canvas, map } = editor;
  const cellAt = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) / width) * map.width, ((clientY - top) / height) * map.height].map(Math.floor);
  };
  canvas.addEventListener("pointerdown", (event) => {
    const scrolls = event.button === 1 || (event.pointerType === "touch" && byId("scroll").checked);
    if (scrolls || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    editor.point(cellAt(event));
    editor.ink = event.button === 2 ? editor.eraser : editor.inkFor(editor.cursor);
    editor.paint([editor.cursor], editor.ink);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const cells = line(editor.cursor, cellAt(event));
    editor.point(cellAt(event));
    if (editor.ink !== null && cells.length > 0) editor.paint(cells, editor.ink);
  });
  canvas.addEventListener("lostpointercapture", () => editor.endStroke());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

function listenToKeys(editor) {
  const { canvas, map } = editor;
  canvas.addEventListener("focus", () => editor.point(map.contains(...editor.cursor) ? editor.cursor : [0, 0]));
  canvas.addEventListener("keydown", (event) => {
    const { key } = event;
    // AltGr, which types # and ~ on many keyboards, comes as Ctrl with Alt on Windows.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    if (!map.contains(...editor.cursor)) editor.point([0, 0]);
    const [x, y] = editor.cursor;
    if (Object.hasOwn(ARROWS, key)) {
      const next = [x + ARROWS[key][0], y + ARROWS[key][1]];
      if (map.contains(...next)) editor.point(next);
      if (event.shiftKey) editor.paint([[x, y], next], editor.brush);
      byId("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (key === " " || key === "Enter") {
      editor.paint([[x, y]], editor.inkFor([x, y]));
    } else if (key === "Delete" || key === "Backspace") {
      editor.paint([[x, y]], editor.eraser);
    } else if (data.brushes.some(({ glyph }) => glyph === key)) {
      editor.paint([[x, y]], key);
    } else {
      return;
    }
    editor.endStroke();
    event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
    event.preventDefault();
  });
}

function listenToButtons(editor) {
  const actions = {
    undo: () => editor.travel(editor.done, editor.undone),
    redo: () => editor.travel(editor.undone, editor.done),
    clear: () => editor.clear(),
    "zoom-in": () => editor.zoomBy(1),
    "zoom-out": () => editor.zoomBy(-1),
    copy: async () => {
      try {
        await navigator.clipboard.writeText(byId("text").value);
        byId("copy").textContent = "Copied";
      } catch {
        byId("text").select();
        byId("copy").textContent = "Press Ctrl+C";
      }
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** A layer as it looks far from any edge of the map, in its first variant. */
const isolated = (layer) => ({ ...layer, border: {}, rolls: undefined });

function showBrushes(editor) {
  for (const { glyph, name } of data.brushes) {
    const swatch = element("canvas");
    const layers = data.layers.filter((layer) => layer.glyphs.includes(glyph)).map(isolated);
    const hasSide = layers.some((layer) => layer.isSide);
    new View(swatch, new TileMap(data, hasSide ? [glyph, "\0"] : [glyph], layers));
    const radio = element("input", { type: "radio", name: "brush", value: glyph, checked: glyph === editor.brush });
    radio.addEventListener("change", () => (editor.brush = glyph));
    const key = element("kbd", {}, glyph === " " ? "space" : glyph);
    byId("brushes").append(element("label", { title: name }, radio, swatch, element("span", {}, name), key));
  }
}

/** The 3×3 grid, which shows how one cell's neighbours become its state. */
function showInspector(brush) {
  const layers = data.layers.filter((layer) => layer.kind);
  const select = byId("terrain");
  byId("inspector").hidden = layers.length === 0;
  if (layers.length === 0) return;
  select.append(...layers.map(({ name, kind }) => element("option", {}, `${name} (${kind} states)`)));
  select.selectedIndex = Math.max(layers.findIndex((layer) => layer.glyphs.includes(brush)), 0);
  let flags = EXAMPLE_FLAGS;

  const toggles = data.neighbours.map(({ name, bit, dx, dy }) => {
    const button = element("button", { type: "button" }, element("span", {}, `${name} ${bit}`));
    button.style.gridArea = `${dy + 2} / ${dx + 2}`;
    button.addEventListener("click", () => {
      flags ^= bit;
      update();
    });
    return { button, name, bit, dx, dy };
  });

  function update() {
    const layer = layers[select.selectedIndex];
    const cells = [-1, 0, 1].map(() => ["0", "0", "0"]);
    cells[1][1] = "1";
    for (const { bit, dx, dy } of toggles) cells[dy + 1][dx + 1] = flags & bit ? "1" : "0";
    const alone = { ...isolated(layer), glyphs: ["1"], joined: ["1"] };
    const map = new TileMap(data, cells.map((row) => row.join("")), [alone]);
    new View(byId("probe-picture"), map);

    const [{ state, tile }] = map.stack(1, 1);
    const ignored = toggles.filter(({ bit }) => flags & ~state & bit);
    for (const toggle of toggles) {
      toggle.button.setAttribute("aria-pressed", String((flags & toggle.bit) !== 0));
      toggle.button.classList.toggle("ignored", ignored.includes(toggle));
    }
    byId("flags").textContent = flags;
    byId("state").textContent = state;
    byId("reason").textContent = [
      "Click a neighbour to toggle it.",
      ignored.length > 0 ? `This join does not count ${ignored.map(({ name }) => name).join(", ")} here.` : "",
      tile === null ? "The tileset lacks this state." : "",
    ].join(" ");
  }

  byId("toggles").append(...toggles.map(({ button }) => button));
  select.addEventListener("change", update);
  update();
}

sheet.addEventListener("load", () => {
  const editor = new Editor();
  listenToPointer(editor);
  listenToKeys(editor);
  listenToButtons(editor);
  showBrushes(editor);
  showInspector(editor.brush);
});
sheet.src = data.sheet;
