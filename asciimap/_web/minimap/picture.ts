/**
 * Shows what the player knows on the SVG that `_twine/picture.py` drew.
 *
 * It mostly toggles classes, on which minimap.css acts. Each `data-index` counts in a list:
 *
 * - `[data-room]` is one of the map's rooms. `view/names.ts` fills in its `.label`.
 * - `[data-way]` is one of the world's ways. If it can look several ways, each is a `[data-look]`.
 * - `.thing` is one of the map's marks and items, and `.actor` one of the world's actors.
 * - `.hinted`, `#seen path` and `.player` are paths that are filled in here. They count in cells.
 * - `.bands`, `.tiles` and `.underlay` get the outlines from `ground.ts`, for the theme to paint.
 * - `.country` lies round a room of a land. `.ground` is made of each `data-ground` that shows.
 */

import { actorsInSight, type Presence } from "./presence";
import { paintChart } from "./chart/painting";
import type { Actor, Cell, Spot, Thing, Way } from "./data";
import { isApparent, isDrawn, isKnownUnseen, isShown, isThingShown, type Knowledge } from "./fog";
import { isLocked, isSecret } from "./gates";
import { groundOf } from "./ground";
import { paintImage } from "./image";
import { isInWall } from "./steps";
import { create } from "./view/dom";
import { type Area, areaAt, areaName, cellName, endsOf } from "./world";
import { type GameMap, hasCell, type World } from "./world";

/** An element, and what it draws. */
interface Part<T> {
  element: SVGElement;
  subject: T;
}

interface Walls {
  element: Element;
  /** The path data with every door open that can be. */
  open: string;
}

export class Picture {
  readonly element: HTMLElement;
  readonly svg: SVGSVGElement;
  readonly labels: Part<Area>[];
  /** The elements that stay in their places: rooms, ways, things and country. */
  readonly pieces: SVGGraphicsElement[];
  private readonly roomParts: Part<Area>[];
  private readonly countryParts: Part<Area>[];
  readonly ways: Part<Way>[];
  private readonly thingParts: Part<Thing>[];
  private readonly actorParts: Part<Actor>[];
  private readonly endingBadges: SVGElement[];
  /** By room. The cells outside all rooms share the entry for null. */
  private readonly walls = new Map<Area | null, Walls>();
  private readonly floorPaths = new Map<Area | null, string>();

  constructor(
    world: World,
    readonly map: GameMap,
  ) {
    this.element = create("div", "view");
    this.element.innerHTML = map.svg;
    this.roomParts = this.parts("[data-room]", map.roomAreas);
    this.svg = this.element.firstElementChild as SVGSVGElement;
    this.labels = this.roomParts.flatMap(({ element: room, subject }) => {
      const element = room.querySelector<SVGElement>(".label");
      return element ? { element, subject } : [];
    });
    this.countryParts = this.parts(".country", map.roomAreas);
    this.ways = this.parts("[data-way]", world.ways);
    this.thingParts = this.parts(".thing", map.things);
    this.actorParts = this.parts(".actor", world.actors);
    this.endingBadges = [...this.svg.querySelectorAll<SVGElement>("[data-ending]")];
    const fixed = [...this.roomParts, ...this.countryParts, ...this.ways, ...this.thingParts];
    this.pieces = fixed.map(({ element }) => element as SVGGraphicsElement);
    const loose = { element: this.element.querySelector(".loose"), subject: null };
    for (const { element: group, subject } of [loose, ...this.roomParts]) {
      this.floorPaths.set(subject, group?.querySelector(".floor")?.getAttribute("d") ?? "");
      const element = group?.querySelector(".walls");
      if (element) this.walls.set(subject, { element, open: element.getAttribute("d") ?? "" });
    }
  }

  paint(knowledge: Knowledge): void {
    for (const room of this.roomParts) paintRoom(room, knowledge);
    for (const way of this.ways) paintWay(way, knowledge);
    for (const { element, subject } of this.thingParts)
      show(element, isThingShown(knowledge, subject));
    paintChart(this.endingBadges, this.ways, knowledge);
    this.paintWalls(knowledge);
    this.paintActors(knowledge);
    this.paintLand(knowledge);
    paintImage(this.svg, knowledge, this.floorPaths.get(null) ?? "");
    this.setPaths(".hinted", this.squares(knowledge.hinted));
    this.setPaths("#seen path", this.drawnCells(knowledge));
    this.setPaths(".player", playerDot(knowledge));
    const ground = groundOf(knowledge, (room) => this.floorPaths.get(room) ?? "");
    this.setPaths(".bands path, .tiles", ground.explored);
    this.setPaths(".underlay", ground.shown);
  }

  /** The area that a click or a pointer is on. */
  areaUnder(event: MouseEvent): Area | undefined {
    const path = event.composedPath();
    const room = this.roomParts.find(({ element }) => path.includes(element));
    if (room) return room.subject;
    const point = this.pointUnder(event);
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
    return hasCell(this.map, cell) ? areaAt(this.map, cell) : undefined;
  }

  /** Where a click or a pointer is, in cells and their fractions. */
  pointUnder({ clientX, clientY }: MouseEvent): Cell {
    const onScreen = this.svg.getBoundingClientRect();
    const box = this.map.extent;
    const x = box.x + ((clientX - onScreen.x) / onScreen.width) * box.width;
    const y = box.y + ((clientY - onScreen.y) / onScreen.height) * box.height;
    return { x: x / this.map.cellWidth, y: y / this.map.cellHeight };
  }

  private parts<T>(selector: string, subjects: readonly T[]): Part<T>[] {
    return [...this.element.querySelectorAll<SVGElement>(selector)].flatMap((element) => {
      const subject = subjects[Number(element.dataset.index)];
      return subject ? { element, subject } : [];
    });
  }

  /** A door that is absent or secret joins the path of its walls, so that no seam gives it away. */
  private paintWalls(knowledge: Knowledge): void {
    const { world, moment } = knowledge;
    const shut = new Map<Area | null, string>();
    for (const way of world.ways) {
      if (!isInWall(way) || way.ends[0].map !== this.map.index) continue;
      if (isApparent(knowledge, way) && !isSecret(way, moment)) continue;
      for (const area of endsOf(world, way)) {
        const owner = area.room ? area : null;
        shut.set(owner, (shut.get(owner) ?? "") + wallAcross(way, this.map));
      }
    }
    for (const [owner, { element, open }] of this.walls) {
      update(element, "d", open + (shut.get(owner) ?? ""));
    }
  }

  /** Call it once the ways are painted. */
  private paintLand(knowledge: Knowledge): void {
    for (const { element, subject } of this.countryParts)
      show(element, isDrawn(knowledge, subject));
    const pieces = [
      ...this.countryParts.filter(({ subject }) => isShown(knowledge, subject)),
      ...this.ways.filter(({ element }) => !element.matches(".hidden")),
    ];
    this.setPaths(".ground", pieces.map(({ element }) => element.dataset.ground ?? "").join(""));
  }

  private paintActors(knowledge: Knowledge): void {
    const inSight = actorsInSight(knowledge);
    const taken: string[] = [];
    for (const { element, subject } of this.actorParts) {
      const presence = inSight.get(subject);
      show(element, presence !== undefined);
      if (!presence) {
        element.removeAttribute("data-in");
        continue;
      }
      // Actors who share a spot stand in a row, which runs to the right.
      const [x, y, size] = this.spotOf(presence);
      const before = taken.filter((spot) => spot === cellName({ x, y })).length;
      taken.push(cellName({ x, y }));
      const across = (x + before * size * 0.5) * this.map.cellWidth;
      update(
        element,
        "transform",
        `translate(${across} ${y * this.map.cellHeight}) scale(${size})`,
      );
      update(element, "data-in", areaName(presence.area));
    }
  }

  private spotOf({ area, cell }: Presence): Spot {
    const inRoom = cell ? undefined : this.map.actorSpots[this.map.roomAreas.indexOf(area)];
    const { x, y } = cell ?? area.cell;
    return inRoom ?? [x + 0.5, y + 0.5, 1];
  }

  private drawnCells({ isMapRevealed, seen, revealed }: Knowledge): string {
    const { width, height } = this.map;
    return isMapRevealed
      ? `M0,0h${width}v${height}h-${width}z`
      : this.squares(new Set([...seen, ...revealed]));
  }

  /** A square for each area that is a single cell. Rooms have shapes of their own. */
  private squares(areas: ReadonlySet<Area>): string {
    const cells = [...areas].filter((area) => !area.room && area.map === this.map);
    return cells.map(({ cell }) => `M${cellName(cell)}h1v1h-1z`).join("");
  }

  private setPaths(selector: string, pathData: string): void {
    for (const path of this.element.querySelectorAll(selector)) update(path, "d", pathData);
  }
}

function paintRoom({ element, subject: area }: Part<Area>, knowledge: Knowledge): void {
  const isHinted = knowledge.hinted.has(area);
  element.classList.toggle("here", area === knowledge.currentArea);
  element.classList.toggle("seen", knowledge.seen.has(area));
  element.classList.toggle("known", isKnownUnseen(knowledge, area));
  element.classList.toggle("hint", isHinted);
  show(element, isShown(knowledge, area));
}

function paintWay({ element, subject: way }: Part<Way>, knowledge: Knowledge): void {
  const isInSight = viewpointsOf(element, way, knowledge).some((area) => isDrawn(knowledge, area));
  const locked = isLocked(way, knowledge);
  show(element, isInSight && isApparent(knowledge, way));
  element.classList.toggle("locked", locked);
  if (element.childElementCount > 1) {
    const secrecy = isSecret(way, knowledge.moment) ? "secret" : "plain";
    showOnly(element, "data-look", `${secrecy} ${locked ? "locked" : "open"}`);
  }
}

/** The areas from which a way can be seen. Each end of a staircase has an element of its own. */
function viewpointsOf(element: SVGElement, way: Way, { world }: Knowledge): Area[] {
  const [start, end] = endsOf(world, way);
  if (way.kind === "stairs") return [element.dataset.end === "0" ? start : end];
  // A line that led back from where a one-way path ends would show where it starts.
  return way.kind === "path" && way.oneWay ? [start] : [start, end];
}

/** Path data for the edge between the two cells of a door. */
function wallAcross({ ends: [one, other] }: Way, { cellWidth, cellHeight }: GameMap): string {
  const corner = `M${Math.max(one.x, other.x) * cellWidth} ${Math.max(one.y, other.y) * cellHeight}`;
  return corner + (one.x === other.x ? `h${cellWidth}` : `v${cellHeight}`);
}

/** A line of no length, which its round ends turn into a dot. */
function playerDot({ here }: Knowledge): string {
  return here?.exact ? `M${here.x + 0.5} ${here.y + 0.5}h0` : "";
}

function show(element: Element, isDisplayed: boolean): void {
  element.classList.toggle("hidden", !isDisplayed);
}

/** Of the children that have an attribute, shows those where it has this value. */
function showOnly(parent: Element, attribute: string, value: string): void {
  for (const child of parent.children) {
    if (child.hasAttribute(attribute)) show(child, child.getAttribute(attribute) === value);
  }
}

/** Setting an attribute makes the browser draw the element again, even with the same value. */
function update(element: Element, attribute: string, value: string): void {
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}
