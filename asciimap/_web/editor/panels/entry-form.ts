/** The form for one entry of the legend. */

import { renameRoom } from "../dialogs/rename";
import { selectedEntry, selectedRoom } from "../drawing/selection";
import type { Editor } from "../editor";
import { button, div, note, oneClickButton } from "../elements";
import type { EntryState, Fields, RoomState } from "../protocol";
import {
  checkControl,
  choiceControl,
  colorControl,
  conditionControl,
  type Control,
  listControl,
  textControl,
  type TextOptions,
} from "./controls";
import { createEntryList } from "./entry-list";
import type { SuggestionKind } from "./suggestions";
import { changeScenes, scenesOf } from "./scenes";
import { roomButtons } from "./tidying";

type Row = Control<EntryState>;

const COMPASS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
];
const STYLES = ["plan", "land", "chart"] as const;
const LANGUAGES = ["en", "es", "fr", "de", "it", "pt", "ru", "zh", "ja", "ko"] as const;
const WAYS = ["", ...COMPASS, "up", "down", "in", "out"];

/** The rows of the form for a kind of entry. They change whichever entry is selected. */
export function entryRows(editor: Editor, kind: string): Row[] {
  const rows = new Rows(editor);
  const forms: Partial<Record<string, () => Row[]>> = {
    room: () => rows.room(),
    door: () => rows.gate(),
    wall: () => [rows.condition()],
    stairs: () => [rows.destination(), ...rows.gate()],
    path: () => [rows.way("way", "Leaves by"), rows.way("farWay", "Arrives by"), ...rows.gate()],
    mark: () => [rows.text("text", "Label"), rows.text("symbol", "Symbol"), rows.condition()],
    item: () => [rows.text("text", "Name"), rows.check("secret", "Secret"), rows.condition()],
    actor: () => [
      rows.text("text", "Name"),
      rows.text("symbol", "Symbol"),
      rows.text("variable", "Is at", { suggest: "variables" }),
      rows.condition(),
      fixed(note("Your story sets this variable to a room's name. Try it in the preview.")),
    ],
    scene: () => [rows.list("passages", "Passages", "passages")],
    name: () => [rows.text("text", "Name"), rows.condition()],
    reveal: () => [
      rows.list("rooms", "Rooms", "rooms"),
      rows.condition(),
      fixed(note("The player sees these rooms before visiting them. With none, it is all.")),
    ],
    start: () => [fixed(note("The player starts here. Drag it to move it."))],
    style: () => [rows.style()],
    language: () => [rows.language(), fixed(note("The minimap speaks it, on every floor."))],
    picture: () => [rows.text("text", "File")],
    player: () => [
      rows.text("variable", "Is at", { suggest: "variables" }),
      fixed(note("While this variable holds a room's name, the player is in that room.")),
    ],
    ending: () => [rows.endingPassage(), rows.text("text", "Label")],
    ignore: () => [
      rows.list("passages", "Passages", "passages"),
      fixed(note("A draft makes no room of these.")),
    ],
  };
  return forms[kind]?.() ?? [];
}

class Rows {
  constructor(private readonly editor: Editor) {}

  text(
    name: "text" | "symbol" | "variable" | "to" | "key",
    label: string,
    options?: TextOptions,
  ): Row {
    const control = textControl(label, (value) => this.change({ [name]: value }), options);
    return row(control, ({ fields }) => fields[name] ?? "");
  }

  check(name: "secret" | "oneWay", label: string): Row {
    const control = checkControl(label, (value) => this.change({ [name]: value }));
    return row(control, ({ fields }) => fields[name] ?? false);
  }

  list(name: "passages" | "tags" | "rooms", label: string, suggest: SuggestionKind): Row {
    const control = listControl(label, suggest, (values) => this.change({ [name]: values }));
    return row(control, ({ fields }) => fields[name] ?? []);
  }

  way(name: "way" | "farWay", label: string): Row {
    const control = choiceControl(label, WAYS, (value) => this.change({ [name]: value }));
    return row(control, ({ fields }) => fields[name] ?? "");
  }

  style(): Row {
    const commit = (value: string): Promise<unknown> =>
      this.change({ style: STYLES.find((style) => style === value) });
    return row(choiceControl("Style", [...STYLES], commit), ({ fields }) => fields.style ?? "plan");
  }

  language(): Row {
    const commit = (value: string): Promise<unknown> =>
      this.change({ language: LANGUAGES.find((code) => code === value) });
    const control = choiceControl("Language", [...LANGUAGES], commit);
    return row(control, ({ fields }) => fields.language ?? "en");
  }

  /** Stairs whose entry is at their other end can be sent elsewhere only from there. */
  destination(): Row {
    const field = this.text("to", "To room");
    return shownIf(field, ({ line }) => line >= 0);
  }

  endingPassage(): Row {
    const commit = (passage: string): Promise<unknown> => this.change({ passages: [passage] });
    const control = textControl("Passage", commit, { suggest: "passages" });
    return row(control, ({ fields }) => fields.passages?.[0] ?? "");
  }

  condition(): Row {
    const control = conditionControl((condition) => this.change({ condition }));
    return row(control, ({ fields }) => fields.condition ?? "");
  }

  /** What it takes to pass a door, a path or stairs. */
  gate(): Row[] {
    const locked = checkControl("Locked", (isLocked) => {
      // A lock needs a key or a condition, so a new one gets a key to rename.
      const key = isLocked && !this.entry()?.fields.condition ? "key" : "";
      return this.change({ locked: isLocked, key });
    });
    const key = textControl(
      "Key",
      (name) => this.change(name ? { locked: true, key: name } : { key: "" }),
      {
        suggest: "items",
        placeholder: "an item's name",
      },
    );
    const turn = oneClickButton("Turn it round", () => this.turnRound(), "small");
    return [
      inOneLine([
        row(locked, ({ fields }) => fields.locked ?? false),
        this.check("secret", "Secret"),
        this.check("oneWay", "One-way"),
      ]),
      shownIf(
        fixed(div("field", div(""), div("row", turn))),
        ({ fields }) => fields.oneWay ?? false,
      ),
      row(key, ({ fields }) => fields.key ?? ""),
      this.condition(),
      fixed(note("A condition governs the lock or the secret, or else whether the way is there.")),
    ];
  }

  room(): Row[] {
    const { editor } = this;
    const room = (): RoomState | undefined => selectedRoom(editor.map, editor.selection.value);
    const name = textControl("Name", (text) => renameRoom(editor, room(), text), {
      suggest: "passages",
    });
    const color = colorControl((value) => this.change({ color: value }));
    const contents = createEntryList(editor);
    return [
      row(name, ({ fields }) => fields.text ?? ""),
      row(roomButtons(editor), () => undefined),
      row(color, () => room()?.color ?? "#000000"),
      this.passage(),
      this.scenes(),
      this.list("tags", "Scene tags", "tags"),
      this.condition(),
      inOneLine([this.check("secret", "Secret")]),
      row(contents, ({ line }) =>
        (editor.map?.entries ?? []).filter(
          (each) => each.line !== line && each.rooms.includes(line),
        ),
      ),
      fixed(
        div(
          "row wrap",
          button("Add another name", () => this.addToRoom("name"), "small"),
          button("Add a reveal", () => this.addToRoom("reveal"), "small"),
        ),
      ),
    ];
  }

  /** A room's first `passage=` is its own passage. */
  private passage(): Row {
    const commit = (passage: string): Promise<unknown> => {
      const { passages = [], text = "" } = this.entry()?.fields ?? {};
      const scenes = passages.slice(1);
      if (passage === "" && scenes.length === 0) return this.change({ passages: [] });
      return this.change({ passages: [passage || text, ...scenes] });
    };
    const options = {
      suggest: "passages",
      placeholder: "the one with its name",
    } as const;
    return row(textControl("Passage", commit, options), ({ fields }) => fields.passages?.[0] ?? "");
  }

  private scenes(): Row {
    const { editor } = this;
    const commit = async (scenes: string[]): Promise<unknown> => {
      const room = this.entry();
      const operation = room && changeScenes(editor.map, room, scenes);
      // The room stays selected, which it would not with `editor.edit`.
      return operation && editor.session.edit(operation);
    };
    return row(listControl("Scenes", "passages", commit), (room) => scenesOf(editor.map, room));
  }

  private addToRoom(kind: "name" | "reveal"): Promise<unknown> {
    const { place = "", text } = this.entry()?.fields ?? {};
    const fields = kind === "name" ? { kind, place, text } : { kind, rooms: [place] };
    return this.editor.edit({ type: "add_entry", fields });
  }

  private async turnRound(): Promise<void> {
    const line = this.entry()?.line;
    if (line !== undefined) await this.editor.edit({ type: "turn_round", line });
  }

  private entry(): EntryState | undefined {
    return selectedEntry(this.editor.map, this.editor.selection.value);
  }

  private async change(fields: Fields): Promise<unknown> {
    const line = this.entry()?.line;
    return line === undefined ? null : this.editor.edit({ type: "change_entry", line, fields });
  }
}

function row<Value>(control: Control<Value>, read: (entry: EntryState) => Value): Row {
  return {
    element: control.element,
    show: (entry) => control.show(read(entry)),
  };
}

function fixed(element: HTMLElement): Row {
  return { element, show: () => undefined };
}

function shownIf(inner: Row, isShown: (entry: EntryState) => boolean): Row {
  return {
    element: inner.element,
    show(entry) {
      inner.element.hidden = !isShown(entry);
      inner.show(entry);
    },
  };
}

function inOneLine(rows: Row[]): Row {
  return {
    element: div("field", div(""), div("row wrap", ...rows.map(({ element }) => element))),
    show: (entry) => rows.forEach((each) => each.show(entry)),
  };
}
