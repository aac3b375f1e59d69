/** The list of what `check` finds, with a button wherever the remedy is certain. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { button, div, note, oneClickButton, refiller, span } from "../elements";
import type { FindingState } from "../protocol";
import { follow } from "../watched";
import { baseName, countOf } from "../words";

/** A broken legend can give thousands, which nobody reads and which would slow each edit. */
const MOST_SHOWN = 100;

interface Listed {
  /** Each finding, with the number by which Python knows it. */
  numbered: [FindingState, number][];
  ignored: string[];
}

/** `locate` shows where a finding is, on the floor that is then open. */
export function createFindings(
  editor: Editor,
  locate: (finding: FindingState) => void,
): HTMLElement {
  const { session } = editor;
  const summary = span("remark");
  const list = div("panel-body");

  async function goTo(finding: FindingState): Promise<void> {
    const { map } = finding;
    const isHere = map === null || map === editor.map?.name;
    if (isHere || (await session.request({ type: "open", map }))) locate(finding);
  }

  function createRow(finding: FindingState, index: number): HTMLElement {
    const { severity, message, remedy, where, fix } = finding;
    const words = [
      span(`severity ${severity}`, severity),
      span("words", message, " ", span("remark", fix === null ? remedy : "")),
      span("where", baseName(where)),
    ];
    const row = div(
      "finding",
      button(words, () => goTo(finding), "quiet"),
    );
    if (fix !== null) {
      row.append(
        oneClickButton(fix, () => editor.edit({ type: "fix", finding: index }), "small fix"),
      );
    }
    const ignore = (): Promise<void> =>
      session.ignoreRules([...session.ignoredRules, finding.rule]);
    const title = `Hide every finding of the rule ${finding.rule}`;
    row.append(Object.assign(oneClickButton("Ignore", ignore, "small ignore"), { title }));
    return row;
  }

  function createIgnoredRow(rule: string): HTMLElement {
    const heed = (): Promise<void> =>
      session.ignoreRules(session.ignoredRules.filter((each) => each !== rule));
    return div(
      "finding ignored",
      span("remark", `Ignoring ${rule}`),
      oneClickButton("Show", heed, "small"),
    );
  }

  const show = refiller(list, ({ numbered, ignored }: Listed) => [
    ...numbered.map(([finding, index]) => createRow(finding, index)),
    ...(numbered.length + ignored.length === 0 ? [note("Nothing is wrong.")] : []),
    ...ignored.map(createIgnoredRow),
  ]);
  follow([session.state], () => {
    const { findings } = editor.state;
    summary.textContent = summarise(findings);
    const shown = findings.slice(0, MOST_SHOWN);
    show({
      numbered: shown.map((finding) => [finding, session.allFindings.indexOf(finding)]),
      ignored: session.ignoredRules,
    });
  });
  const head = div("panel-head", createElement("h2", {}, "Findings ", summary));
  return createElement(
    "section",
    { className: "panel findings", ariaLabel: "Findings" },
    head,
    list,
  );
}

function summarise(findings: FindingState[]): string {
  const counts = ["error", "warning", "note"].flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? [countOf(length, severity)] : [];
  });
  if (findings.length > MOST_SHOWN) counts.push(`the first ${MOST_SHOWN} are shown`);
  return counts.join(", ");
}
