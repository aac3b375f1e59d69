/** The side panel's buttons that rearrange rooms and floors. */

import { chooseFrom } from "../dialogs/choice";
import { confirmFloorDeletion } from "../dialogs/floor";
import { cellsOfRoom, selectedRoom } from "../drawing/selection";
import type { Editor } from "../editor";
import { button, div, oneClickButton, span } from "../elements";
import type { Arrange, MapState, RoomState } from "../protocol";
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
  up.ariaLabel = "Move this floor up";
  down.ariaLabel = "Move this floor down";
  remove.ariaLabel = "Delete this floor";
  return {
    element: buttonRow("This floor", [up, down, remove]),
    show() {
      const { floors, map } = editor.state;
      up.disabled = floors.at(-1) === map?.name;
      down.disabled = floors[0] === map?.name;
      up.hidden = down.hidden = floors.length < 2;
    },
  };
}

export function roomButtons(editor: Editor): Control<void> {
  const action = (label: string, ask: typeof moveToFloor): HTMLElement =>
    button(
      label,
      () => {
        const room = selectedRoom(editor.map, editor.selection.value);
        return editor.map && room && ask(editor, editor.map, room);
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

async function moveToFloor(editor: Editor, map: MapState, room: RoomState): Promise<void> {
  const others = editor.state.floors.filter((name) => name !== map.name);
  const advice = "Its doors and paths become stairs.";
  const floor = await chooseFrom(editor, `Move “${room.name}” to`, advice, others, (name) => name);
  const line = lineNow(editor, map, room);
  if (floor === undefined || line === null) return;
  await editor.edit({ type: "move_to_floor", room: line, floor });
}

async function mergeRoom(editor: Editor, map: MapState, room: RoomState): Promise<void> {
  const isJoined = (other: RoomState): boolean =>
    map.entries.some(({ rooms }) => rooms.includes(room.line) && rooms.includes(other.line));
  const hosts = map.rooms
    .filter((other) => other !== room && cellsOfRoom(map, other).length > 0)
    .sort((one, other) => Number(isJoined(other)) - Number(isJoined(one)));
  const title = `Make “${room.name}” a scene of`;
  const advice = "That room gets its passages, its ways and all that is in it.";
  const host = await chooseFrom(editor, title, advice, hosts, ({ name }) => name);
  const line = lineNow(editor, map, room);
  const into = host ? lineNow(editor, map, host) : null;
  if (line !== null && into !== null) await editor.edit({ type: "merge_room", room: line, into });
}

async function splitScene(editor: Editor, map: MapState, room: RoomState): Promise<void> {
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
