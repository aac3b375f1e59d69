/** The part of the full-screen map that says how much the player has found. */

import type { Journey } from "../journey";
import { progressOf, sayEndings } from "../progress";
import { button, create, setText } from "../view/dom";
import { say } from "../words";

export class ProgressPanel {
  private readonly explored = create("span", "");
  private readonly bar = create("progress", "");
  private readonly tally = create("div", "");
  private readonly endings = create("ul", "");
  private readonly forgetButton = button("", "", () => this.askToForget());
  readonly element = create(
    "div",
    "progress",
    create("label", "", this.explored, this.bar),
    this.tally,
    this.endings,
    this.forgetButton,
  );
  private isAsking = false;

  constructor(private readonly forget: () => void) {}

  show(journey: Journey): void {
    const progress = progressOf(journey);
    const counts = { found: String(progress.explored), total: String(progress.total) };
    this.element.hidden = progress.total + progress.totalEndings === 0;
    setText(this.explored, say("explored", counts));
    this.bar.value = progress.percent / 100;
    setText(this.tally, sayEndings(progress));
    this.endings.replaceChildren(...progress.endings.map((label) => create("li", "", label)));
    this.forgetButton.hidden = !journey.moment.earlierFinds?.length;
    setText(this.forgetButton, say(this.isAsking ? "forget_sure" : "forget"));
  }

  /** It takes a second press, since there is no way back. */
  private askToForget(): void {
    this.isAsking = !this.isAsking;
    if (this.isAsking) setText(this.forgetButton, say("forget_sure"));
    else this.forget();
  }
}
