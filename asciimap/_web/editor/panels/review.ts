/** A draft's doubtful decisions, each of which one click overrules, and the links that it lacks. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { div, note, oneClickButton, refiller, span } from "../elements";
import type { DraftDecision, ReviewReply, UnfollowedLinkState } from "../protocol";

type Role = DraftDecision["role"];

const LABELS: Record<Role, string> = { room: "Room", scene: "Scene", nothing: "Nothing" };
const OUTCOMES: Record<Role, string> = {
  room: "Taken for a room",
  scene: "Taken for a scene",
  nothing: "Left off the map",
};
const NO_REVIEW: ReviewReply = { decisions: [], unfollowed: [] };
/** A story that computes its links may have hundreds. */
const MOST_LINKS = 10;

export class Review {
  readonly element = createElement("details", { className: "review", open: true, hidden: true });
  private readonly list = div("stack");
  private review = NO_REVIEW;
  private readonly show = refiller(this.list, ([review, roles]: [ReviewReply, Role[]]) => [
    ...review.decisions.map((each, index) => this.createDecision(each, roles[index])),
    ...review.unfollowed.slice(0, MOST_LINKS).map(createLink),
    ...(review.unfollowed.length > MOST_LINKS
      ? [note(`${review.unfollowed.length - MOST_LINKS} more links could not be followed.`)]
      : []),
  ]);

  constructor(private readonly editor: Editor) {
    this.element.append(createElement("summary", {}, "Review the draft"), this.list);
    editor.session.state.watch((state, previous) => {
      if (state.draft !== previous.draft) void this.load();
      else if (state.revision !== previous.revision) void this.showRoles();
    });
  }

  /** Weighing a story takes a while, so it is done once for each draft. */
  private async load(): Promise<void> {
    const { session, state } = this.editor;
    this.review = (state.draft ? await session.ask("review_draft", {}) : null) ?? NO_REVIEW;
    await this.showRoles();
  }

  private async showRoles(): Promise<void> {
    const { review } = this;
    const passages = review.decisions.map(({ passage }) => passage);
    const reply =
      passages.length > 0 ? await this.editor.session.ask("list_roles", { passages }) : null;
    this.element.hidden = passages.length + review.unfollowed.length === 0;
    this.show([review, reply?.roles ?? []]);
  }

  private createDecision(decision: DraftDecision, current: Role | undefined): HTMLElement {
    const { passage, reason, line, room } = decision;
    const buttons = (Object.keys(LABELS) as Role[]).map((role) => {
      // Nothing is selected afterwards, as it would be by `editor.edit`, so the list stays.
      const choose = (): unknown =>
        this.editor.session.edit({ type: "set_role", passage, role, beside: room });
      const button = oneClickButton(LABELS[role], choose, "small");
      return Object.assign(button, { ariaPressed: String(role === current) });
    });
    const choices = createElement("div", { className: "row", role: "group" }, ...buttons);
    choices.ariaLabel = passage;
    const why = span("remark", `${OUTCOMES[decision.role]}, because ${reason}.`);
    why.title = `To overrule it in the text: ${line}`;
    return div("decision", createElement("strong", {}, passage), choices, why);
  }
}

function createLink({ passage, label, reason, line }: UnfollowedLinkState): HTMLElement {
  const link = label ? `The link “${label}”` : "A link";
  const remedy = line ? [" Draw it with Path, or type ", createElement("code", {}, line)] : [];
  const why = span("remark", `${link} could not be followed. ${reason}`, ...remedy);
  return div("decision", createElement("strong", {}, passage), why);
}
