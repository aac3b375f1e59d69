/** The side panel's buttons that rearrange rooms and floors. */

import { chooseFrom } from "../dialogs/choice";
import { confirmFloorDeletion } from "../dialogs/floor";
import { cellsOfRoom, selectedRoom } from "../drawing/selection";
import type { Editor } from "../editor";
import { button, div, oneClickButton, span } from "../elements";
import type { Arrange, Box, MapState, RoomState } from "../protocol";
import { followEntry } from "../session/rebase";
import type { Control } from "./controls";
import { scenesOf } from "./scenes";

const STYLES: [NonNullable<Arrange["style"]>, string, string][] = [
  ["plan", "Plan", "Rooms that share walls"],
  ["land", "Land", "Places that stand apart, joined by roads"],
  ["chart", "Chart", "Scenes in the order of play"],
];

/** They arrange the selected area, or else the floor. */
export function arrangeButtons(editor: Editor): HTMLElement {
  async function arrange(style: Arrange["style"]): Promise<void> {
    const selection = editor.selection.value;
    const box = selection?.kind === "area" ? selection.box : null;
    if (!(await editor.edit({ type: "arrange", box, style }))) return;
    editor.selection.set(null);
    editor.showWholeMap();
  }

  const buttons = STYLES.map(([style, label, title]) =>
    Object.assign(
      oneClickButton(label, () => arrange(style), "small"),
      { title, ariaLabel: `Arrange as a ${style}` },
    ),
  );
  return buttonRow("Arrange as", buttons);
}

export function floorButtons(editor: Editor): Control<void> {
  const up = button("Up", () => editor.edit({ type: "move_floor", to: "up" }), "small");
  const down = button("Down", () => editor.edit({ type: "move_floor", to: "down" }), "small");
  const remove = button("Delete…", () => confirmFloorDeletion(editor), "small");
  const join = button("Join…", () => joinFloor(editor), "small");
  join.ariaLabel = "Join this floor to another";
  up.ariaLabel = "Move this floor up";
  down.ariaLabel = "Move this floor down";
  remove.ariaLabel = "Delete this floor";
  return {
    element: buttonRow("This floor", [up, down, join, remove]),
    show() {
      const { floors, map } = editor.state;
      up.disabled = floors.at(-1) === map?.name;
      down.disabled = floors[0] === map?.name;
      up.hidden = down.hidden = join.hidden = floors.length < 2;
    },
  };
}

/** One room, or those in an area. */
type Chosen = RoomState | Box;

/** They work on the selected room, or on the rooms in the selected area. */
export function roomButtons(editor: Editor): Control<void> {
  const action = (label: string, ask: typeof moveToFloor): HTMLElement =>
    button(
      label,
      () => {
        const { map, selection } = editor.surroundings;
        const chosen = selection?.kind === "area" ? selection.box : selectedRoom(map, selection);
        return map && chosen && ask(editor, map, chosen);
      },
      "small",
    );
  const move = action("Move to floor…", moveToFloor);
  const merge = action("Merge into…", mergeRoom);
  const split = action("Split out…", splitScene);
  return {
    element: div("row wrap", move, merge, split),
    show() {
      const { map, floors } = editor.state;
      const room = selectedRoom(map, editor.selection.value);
      move.hidden = floors.length < 2;
      merge.hidden = (map?.rooms.length ?? 0) < 2;
      split.hidden = !map || !room || scenesOfRoom(map, room).length === 0;
    },
  };
}

function chooseOtherFloor(
  editor: Editor,
  title: string,
  advice: string,
): Promise<string | undefined> {
  const others = editor.state.floors.filter((name) => name !== editor.map?.name);
  return chooseFrom(editor, title, advice, others, (name) => name);
}

async function joinFloor(editor: Editor): Promise<void> {
  const name = editor.map?.name ?? "";
  const advice = "That floor gets all its rooms. The stairs between the two become doors or paths.";
  const floor = await chooseOtherFloor(editor, `Join “${name}” to`, advice);
  if (floor === undefined || editor.map?.name !== name) return;
  await editor.edit({ type: "join_floor", floor });
}

async function moveToFloor(editor: Editor, map: MapState, chosen: Chosen): Promise<void> {
  const advice = "Doors and paths to this floor become stairs.";
  const floor = await chooseOtherFloor(editor, `Move ${nameOf(chosen)} to`, advice);
  const fields = fieldsNow(editor, map, chosen);
  if (floor !== undefined && fields) await editor.edit({ type: "move_to_floor", floor, ...fields });
}

async function mergeRoom(editor: Editor, map: MapState, chosen: Chosen): Promise<void> {
  const isJoined = (other: RoomState): boolean =>
    "line" in chosen &&
    map.entries.some(({ rooms }) => rooms.includes(chosen.line) && rooms.includes(other.line));
  const hosts = map.rooms
    .filter((other) => other !== chosen && cellsOfRoom(map, other).length > 0)
    .sort((one, other) => Number(isJoined(other)) - Number(isJoined(one)));
  const title = `Merge ${nameOf(chosen)} into`;
  const advice = "That room gets the passages as its scenes, with their ways, marks and items.";
  const host = await chooseFrom(editor, title, advice, hosts, ({ name }) => name);
  const fields = fieldsNow(editor, map, chosen);
  const into = host ? lineNow(editor, map, host) : null;
  if (fields && into !== null) await editor.edit({ type: "merge_room", into, ...fields });
}

function nameOf(chosen: Chosen): string {
  return "line" in chosen ? `“${chosen.name}”` : "these rooms";
}

/** How an operation names them, or null if they have gone. */
function fieldsNow(
  editor: Editor,
  map: MapState,
  chosen: Chosen,
): { room: number } | { box: Box } | null {
  const selection = editor.selection.value;
  if (!("line" in chosen)) return selection?.kind === "area" ? { box: selection.box } : null;
  const room = lineNow(editor, map, chosen);
  return room === null ? null : { room };
}

async function splitScene(editor: Editor, map: MapState, room: Chosen): Promise<void> {
  if (!("line" in room)) return;
  const title = "Which scene gets a room of its own?";
  const advice = `It goes beside “${room.name}”, with a way for each of its links.`;
  const passage = await chooseFrom(editor, title, advice, scenesOfRoom(map, room), (name) => name);
  const line = lineNow(editor, map, room);
  if (passage === undefined || line === null) return;
  await editor.edit({ type: "split_scene", room: line, passage });
}

function scenesOfRoom(map: MapState, room: RoomState): string[] {
  const entry = map.entries.find(({ line }) => line === room.line);
  return entry ? scenesOf(map, entry) : [];
}

/** The file may have been reloaded while a dialog was open. */
function lineNow(editor: Editor, map: MapState, room: RoomState): number | null {
  return editor.map?.name === map.name ? followEntry(room.line, map, editor.map) : null;
}

function buttonRow(label: string, buttons: HTMLElement[]): HTMLElement {
  return div("field", span("field-name", label), div("row wrap", ...buttons));
}
