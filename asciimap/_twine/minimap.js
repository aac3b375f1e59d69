// minimap.py defines maps, views, places, style and dock. Extwee would corrupt a dollar sign.

const SIDES = [["north", 8, 0, -1], ["east", 4, 1, 0], ["south", 2, 0, 1], ["west", 1, -1, 0]];
const ATTRIBUTES = ["name", "at", "seen", "fog"];
const placeOf = new Map(places.map((place) => [place.passage, place]));
const atlas = maps.maps.map((map, index) => ({ ...map, ...views[index], index }));
const elements = new Set();

// SugarCube 2.31 knows no tag with a hyphen, and would print ours as text.
function mendSugarCube(parsers) {
  const tag = parsers.get("htmlTag");
  if (!tag.match.startsWith("<\\w+")) return;
  tag.match = "<(?:ascii-map|\\w+)" + tag.match.slice(4);
  tag.tagRe = /^<(ascii-map|\w+)/;
  parsers.Profile.compile();
}

// Snowman 2.0 takes the hyphen as shorthand for "hide this", so it must not see it.
function mendSnowman(passage) {
  const { render } = passage;
  let depth = 0;
  passage.render = function (source) {
    depth++;
    const html = render.call(this, (source ?? this.source).replaceAll("<ascii-map", "<asciimap"));
    return --depth ? html : html.replaceAll("<asciimap", "<ascii-map");
  };
}

// The passages visited, in order. Each story format keeps that history itself, so the fog
// follows undo, reload, save, load and restart with no state of its own.
function followStory(changed) {
  const state = typeof State === "undefined" ? {} : State;
  if (state.hasPlayed) { // SugarCube
    mendSugarCube(Wikifier.Parser);
    window.jQuery(document).on(":passageend", changed);
    return () => state.expired.concat(state.history.slice(0, state.length).map((m) => m.title));
  }
  if (state.on) { // Harlowe
    ["forward", "back", "load"].forEach((event) => state.on(event, changed));
    return () => [...(state.history ? state.history() : state.pastPassageNames()), state.passage];
  }
  const { engine, story } = window;
  if (engine?.state) { // Chapbook
    if (engine.event) engine.event.on("state-change", changed);
    else window.addEventListener("state-change", changed);
    return () => engine.state.get("trail") ?? [];
  }
  if (story?.history) { // Snowman
    mendSnowman(Object.getPrototypeOf(story.passages.find(Boolean)));
    window.jQuery(window).on("sm.passage.shown", changed);
    return () => [...story.history.map((id) => story.passage(id)?.name), window.passage?.name];
  }
  const trail = []; // Explorer has no history, and no undo.
  document.addEventListener("explorer:passagechanged", (event) => {
    trail.push(event.detail.passage.name);
    changed();
  });
  return () => trail;
}

// In a microtask, because Snowman shows a passage before it updates its history.
let queued = false;
function repaint() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    elements.forEach((element) => element.paint());
  });
}
const trail = followStory(repaint);

// An area is a room, named by its number, or a cell outside all rooms, named "x,y".
const areaAt = (map, x, y) => (map.cells[y]?.[x] > 0 ? map.cells[y][x] : x + "," + y);
const isCell = (area) => typeof area === "string";
const pair = (one, other) => [one, other].sort().join(" ");
const stopAt = (map, area) => map.index + ":" + area;

function waysFrom(map, x, y) {
  return SIDES.filter(([, bit]) => map.exits[y]?.[x] & bit).map(([side, , dx, dy]) => (
    { side, to: areaAt(map, x + dx, y + dy), ...map.gates[[x, y, side]] }
  ));
}

function waysOut(map, area) {
  const cells = map.thresholds[area - 1] ?? [area.split(",").map(Number)];
  return cells.flatMap(([x, y]) => waysFrom(map, x, y)).filter((way) => way.to !== area);
}

function cellsIn(text, map) {
  const numbers = (text?.match(/-?\d+/g) ?? []).map(Number);
  return numbers.flatMap((x, i) => (i % 2 ? [] : [{ map, x, y: numbers[i + 1], exact: true }]));
}

// What an element should show: which map, where the player is, and what they know of it.
function survey(element) {
  const [name, at, listed, fogSetting] = ATTRIBUTES.map((key) => element.getAttribute(key));
  const visited = trail().map((passage) => placeOf.get(passage)).filter(Boolean);
  const map = name ? atlas.find((m) => m.name === name) : atlas[visited.at(-1)?.map ?? 0];
  if (!map) return {};
  const onGrid = at !== null || listed !== null;
  const path = onGrid ? cellsIn(listed + " " + at, map.index) : visited;
  const isOnMap = (place) => place?.map === map.index && map.cells[place.y]?.[place.x] >= 0;
  const seen = new Set(path.filter(isOnMap).map(({ x, y }) => areaAt(map, x, y)));
  const here = isOnMap(path.at(-1)) && (at || !onGrid) ? path.at(-1) : null;
  const fog = fogSetting !== "off" && (onGrid ? listed !== null : map.hasPassages);

  // A secret is found by passing it. A list of seen cells has no order, so both ends will do.
  const stops = path.map((p) => stopAt(atlas[p.map], areaAt(atlas[p.map], p.x, p.y)));
  const walked = new Set(stops.slice(1).map((end, i) => pair(end, stops[i])));
  const found = (...ends) => (
    onGrid ? ends.every((end) => stops.includes(end)) : walked.has(pair(...ends))
  );
  return { map, here, area: here && areaAt(map, here.x, here.y), seen, found, fog, onGrid };
}

// The areas behind the ways out of seen ones. A corridor outside a walled room is in plain
// sight, so it joins the seen areas, and the loop comes to its cells in their turn.
function hints({ map, seen, onGrid }) {
  const stations = new Set(places.filter((p) => p.map === map.index).map((p) => p.x + "," + p.y));
  const hinted = new Set();
  const lit = new Set([...seen].filter((area) => !onGrid && map.rooms[area - 1]?.glyph));
  for (const area of seen) {
    for (const { to, hidden, locked } of waysOut(map, area)) {
      if (hidden || seen.has(to)) continue;
      const isCorridor = lit.has(area) && !locked && isCell(to) && !stations.has(to);
      (isCorridor ? [seen, lit] : [hinted]).forEach((set) => set.add(to));
    }
  }
  return hinted;
}

function describe({ map, area, seen, found, fog }, stairs) {
  const exits = waysOut(map, area)
    .filter((way) => !way.hidden || found(stopAt(map, area), stopAt(map, way.to)))
    .map(({ side, to, locked }) => {
      const room = (seen.has(to) || !fog) && map.rooms[to - 1];
      return side + (room ? " to " + room.name : "") + (locked ? " (locked)" : "");
    });
  const all = [...new Set(exits), ...(stairs ? ["stairs"] : [])].join(", ") || "none";
  return " You are in " + (map.rooms[area - 1]?.name ?? "cell " + area) + ". Exits: " + all + ".";
}

class AsciiMap extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  connectedCallback() {
    if (!this.shadowRoot) {
      const [box, top] = this.hasAttribute("dock") ? ["details", "summary"] : ["div", "div"];
      this.attachShadow({ mode: "open" }).innerHTML =
        "<" + box + " class=panel><" + top + " class=caption aria-live=polite></" + top + ">" +
        "<div class=frame role=img></div></" + box + ">";
      // Not in the markup: Snowman 2.1 mangles a script that spells out that tag.
      this.shadowRoot.appendChild(document.createElement("style")).textContent = style;
    }
    elements.add(this);
    repaint();
  }

  disconnectedCallback() { elements.delete(this); }

  attributeChangedCallback() { repaint(); }

  paint() {
    const all = (selector) => [...this.shadowRoot.querySelectorAll(selector)];
    const [caption, frame] = all(".caption, .frame");
    const view = survey(this);
    const { map, here, area, seen, found, fog } = view;
    caption.textContent = map?.rooms[area - 1]?.name ?? map?.name ?? "No such map";
    if (this.map !== map) frame.innerHTML = map?.svg ?? "";
    this.map = map;
    if (!map) return;

    const hinted = fog ? hints(view) : new Set();
    const shows = (a) => seen.has(a) || !(fog || map.rooms[a - 1]?.secret);
    for (const room of all("[data-room]")) {
      const n = Number(room.dataset.area);
      const hint = hinted.has(n);
      const classes = { here: n === area, seen: seen.has(n), hint, hidden: !shows(n) && !hint };
      for (const name in classes) room.classList.toggle(name, classes[name]);
    }
    for (const way of all("[data-ends]")) {
      const { ends, from, secret } = way.dataset;
      const isNear = from.split(" ").some((a) => shows(Number(a) || a));
      way.classList.toggle("hidden", secret ? !found(...ends.split(" ")) : !isNear);
    }
    const squares = (areas) => [...areas].filter(isCell).map((c) => "M" + c + "h1v1h-1z").join("");
    const draw = (selector, data) => all(selector).forEach((path) => path.setAttribute("d", data));
    const { x, y } = here ?? map.start ?? { x: map.width / 2, y: map.height / 2 };
    draw(".hinted", squares(hinted));
    draw("mask path", squares(seen));
    draw(".player", here?.exact ? "M" + (x + 0.5) + " " + (y + 0.5) + "h0" : "");
    frame.classList.toggle("fog", fog);
    frame.style.cssText = "--x:" + x + ";--y:" + y + ";" + map.size;
    const stairs = all(".flight:not(.hidden)").some((way) => way.dataset.from === String(area));
    frame.ariaLabel = "Map of " + map.name + "." + (here ? describe(view, stairs) : "");
  }
}

window.asciimap = {
  // Which ways are open from a cell. Secret doors count only if `secrets` is set.
  exits(name, x, y, { secrets = false } = {}) {
    const map = atlas.find((m) => m.name === name);
    if (!map) throw new Error("asciimap: no map is named " + name);
    const open = waysFrom(map, Number(x), Number(y)).filter((way) => secrets || !way.hidden);
    return Object.fromEntries(SIDES.map(([side]) => [side, open.some((w) => w.side === side)]));
  },
};

if (!customElements.get("ascii-map")) customElements.define("ascii-map", AsciiMap);
if (dock) {
  const docked = document.createElement("ascii-map");
  docked.setAttribute("dock", dock);
  document.body.append(docked);
  // On a phone it would cover the story.
  docked.shadowRoot.querySelector("details").open = window.innerWidth > 600;
}
