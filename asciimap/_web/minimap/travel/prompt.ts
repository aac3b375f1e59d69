/** What travel says to the player, below a map: why they cannot go, or what they may choose from. */

import { contained } from "../boundary";
import { button, create } from "../view/dom";
import { say } from "../words";

export interface Choice {
  label: string;
  /** Where it leads, if the player knows and the label does not say. */
  remark: string;
  take(): void;
}

/** In milliseconds. */
const NOTICE_TIME = 5000;

const FOCUS_MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export class Prompt {
  private readonly notice = create("div", "notice");
  private readonly choices = create("div", "choices");
  readonly element = create("div", "prompt", this.notice, this.choices);
  private timer: number | undefined;

  /** `home` gets the focus back when the choices go. */
  constructor(private readonly home: HTMLElement) {
    this.notice.ariaLive = "polite";
    this.choices.role = "group";
    this.choices.ariaLabel = say("ways_out");
    this.choices.addEventListener("keydown", contained(this.onKey.bind(this)));
  }

  /** It is a new element each time, so that a screen reader says even the same words again. */
  tell(text: string): void {
    this.clear();
    this.notice.append(create("p", "", text));
    this.timer = window.setTimeout(contained(this.clear.bind(this)), NOTICE_TIME);
  }

  ask(choices: Choice[]): void {
    this.clear();
    const cancel = { label: say("cancel"), remark: "", take: () => undefined };
    const buttons = [...choices, cancel].map((choice) => {
      const words = create("span", "", create("bdi", "", choice.label));
      if (choice.remark) words.append(" ", create("small", "", create("bdi", "", choice.remark)));
      return button("", words, () => {
        this.clear();
        choice.take();
      });
    });
    this.choices.append(...buttons);
    buttons[0]?.focus();
  }

  clear(): void {
    window.clearTimeout(this.timer);
    if (this.choices.matches(":focus-within")) this.home.focus({ preventScroll: true });
    this.notice.replaceChildren();
    this.choices.replaceChildren();
  }

  private onKey(event: KeyboardEvent): void {
    const buttons = [...this.choices.querySelectorAll("button")];
    const move = FOCUS_MOVES[event.key];
    if (event.key === "Escape") this.clear();
    else if (!move) return;
    else
      buttons
        .at((buttons.indexOf(event.target as HTMLButtonElement) + move) % buttons.length)
        ?.focus();
    event.preventDefault();
  }
}
