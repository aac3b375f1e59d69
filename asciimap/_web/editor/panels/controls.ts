/** The controls of the side panel's forms. Each is made once, and then shown new values. */

import { createElement } from "../../shared/dom";
import { button, checkbox, div, labelled, oneClickButton, refiller, span } from "../elements";
import { icon } from "../icons";
import { listId, type SuggestionKind } from "./suggestions";

export interface Control<Value> {
  element: HTMLElement;
  show(value: Value): void;
}

/** It resolves to null if the value was not taken. */
export type Commit<Value> = (value: Value) => Promise<unknown>;

export interface TextOptions {
  suggest?: SuggestionKind;
  placeholder?: string;
}

const SWATCHES = {
  Blue: "#2f62c8",
  Teal: "#15806f",
  Green: "#4a7f25",
  Orange: "#b5501e",
  Pink: "#b02e6e",
  Violet: "#7444c4",
};

export function textControl(
  label: string,
  commit: Commit<string>,
  options: TextOptions = {},
): Control<string> {
  const { element, show } = textInput(commit, options);
  return { element: labelled(label, element), show };
}

/** Text that was refused stays in the field, to be corrected. Escape puts the old text back. */
function textInput(
  commit: Commit<string>,
  { suggest, placeholder = "" }: TextOptions,
): { element: HTMLInputElement; show: (value: string) => void } {
  const input = createElement("input", { placeholder, autocomplete: "off", spellcheck: false });
  if (suggest) input.setAttribute("list", listId(suggest));
  /** Whether the author has typed since the last commit. A late reply must not replace that. */
  let isBeingTyped = false;
  const reset = (): void => {
    isBeingTyped = false;
    input.value = input.defaultValue;
    input.ariaInvalid = null;
  };
  input.addEventListener("input", () => (isBeingTyped = input.value !== input.defaultValue));
  const enter = (): void => {
    if (!isBeingTyped) return;
    isBeingTyped = false;
    if (input.value === input.defaultValue) return;
    void commit(input.value.trim()).then((result) => {
      if (result === null) input.ariaInvalid = "true";
      else if (document.activeElement !== input) reset();
    });
  };
  input.addEventListener("change", enter);
  // The browser sees no change in text that was put back after a reload.
  input.addEventListener("blur", () => {
    if (document.activeElement !== input) enter();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") reset();
    if (event.key === "Enter" && !event.isComposing) enter();
  });
  return {
    element: input,
    show(value) {
      if (value === input.defaultValue) return;
      input.defaultValue = value;
      if (!isBeingTyped) reset();
    },
  };
}

export function checkControl(label: string, commit: Commit<boolean>): Control<boolean> {
  const [element, input] = checkbox(label);
  input.addEventListener("change", () => {
    void commit(input.checked).then(() => (input.checked = input.defaultChecked));
  });
  return {
    element,
    show(value) {
      if (value !== input.defaultChecked) input.checked = input.defaultChecked = value;
    },
  };
}

/** The choice that is the empty string is called "Automatic". */
export function choiceControl(
  label: string,
  choices: string[],
  commit: Commit<string>,
): Control<string> {
  const options = choices.map((value) => createElement("option", { value }, value || "Automatic"));
  const select = createElement("select", {}, ...options);
  select.addEventListener("change", () => void commit(select.value));
  return { element: labelled(label, select), show: (value) => (select.value = value) };
}

export function listControl(
  label: string,
  suggest: SuggestionKind,
  commit: Commit<string[]>,
): Control<string[]> {
  let values: string[] = [];
  const chips = div("chips");
  const showChips = refiller(chips, (shown: string[]) =>
    shown.map((value) => {
      const remove = (): unknown => commit(values.filter((other) => other !== value));
      const removal = oneClickButton([icon("close")], remove, "quiet square");
      removal.title = removal.ariaLabel = `Remove ${value}`;
      return span("chip", span("", value), removal);
    }),
  );
  const add = async (value: string): Promise<unknown> => {
    const result = value === "" ? undefined : await commit([...values, value]);
    // The author may have begun on the next value while the reply was on its way.
    if (result !== null && input.value.trim() === value) input.value = "";
    return result;
  };
  const input = textInput(add, { suggest, placeholder: "Add…" }).element;
  input.ariaLabel = label;
  return {
    element: div("field", span("field-name", label), div("stack", chips, input)),
    show(shown) {
      values = shown;
      showChips(shown);
    },
  };
}

/** Its value has its first word, as in "until $lever". */
export function conditionControl(commit: Commit<string>): Control<string> {
  const options = ["when", "until"].map((word) => createElement("option", {}, word));
  const word = createElement("select", { ariaLabel: "When or until" }, ...options);
  const commitTest = (test: string): Promise<unknown> =>
    commit(test === "" || /^(when|until)\s/i.test(test) ? test : `${word.value} ${test}`);
  const test = textInput(commitTest, { suggest: "conditions", placeholder: "always" });
  test.element.ariaLabel = "Condition";
  word.addEventListener("change", () => {
    if (test.element.value !== "") void commitTest(test.element.value);
  });
  return {
    element: div("field", span("field-name", "Condition"), div("row", word, test.element)),
    show(condition) {
      const [, first, rest = ""] = /^(when|until)\s*(.*)$/i.exec(condition) ?? [];
      if (first) word.value = first.toLowerCase();
      test.show(rest);
    },
  };
}

/** It is shown the colour as it is drawn. The empty string leaves the choice to the theme. */
export function colorControl(commit: Commit<string>): Control<string> {
  const picker = createElement("input", { type: "color", ariaLabel: "Any colour" });
  picker.addEventListener("change", () => void commit(picker.value));
  const swatches = Object.entries(SWATCHES).map(([name, color]) => {
    const swatch = button("", () => commit(color), "swatch");
    swatch.style.background = color;
    return Object.assign(swatch, { ariaLabel: name, title: name });
  });
  const automatic = button("Auto", () => commit(""), "quiet small");
  return {
    element: div(
      "field",
      span("field-name", "Colour"),
      div("row wrap", picker, ...swatches, automatic),
    ),
    show: (color) => (picker.value = color.slice(0, "#rrggbb".length)),
  };
}
