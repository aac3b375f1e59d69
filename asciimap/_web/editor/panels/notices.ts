/** What the author must be told: banners that stay while something is amiss, and passing messages. */

import { createElement } from "../../shared/dom";
import { showClashes } from "../dialogs/clash";
import type { Editor } from "../editor";
import { download } from "../download";
import { button, div, refiller, span } from "../elements";
import { follow } from "../watched";
import { baseName, countOf } from "../words";

/** How long a message stays, in milliseconds. */
const MESSAGE_TIME = 4000;
const ERROR_TIME = 10_000;

interface Banner {
  text: string;
  actions?: Record<string, () => unknown>;
  isCalm?: boolean;
}

export function createBanners(editor: Editor): HTMLElement {
  const { session, typing, backup, connection } = editor;
  const element = createElement("div", { className: "banners", role: "alert" });
  const show = refiller(element, (banners: Banner[]) => banners.map(createBanner));
  const values = [
    session.state,
    session.outage,
    typing.isHeld,
    connection.refusedFiles,
    backup.hasFailed,
    editor.unplacedText,
  ];
  follow(values, () => show([...workBanners(editor), ...fileBanners(editor)]));
  return element;
}

function createBanner({ text, actions = {}, isCalm }: Banner): HTMLElement {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action, "small"));
  return div(isCalm ? "banner calm" : "banner", span("", text), ...buttons);
}

function workBanners(editor: Editor): Banner[] {
  const { session, typing, backup, connection, unplacedText } = editor;
  const banners: Banner[] = [];
  if (session.outage.value !== null) {
    const reassurance = backup.hasFailed.value ? "" : " Your work is kept in this browser.";
    banners.push({ text: session.outage.value + reassurance });
  }
  if (backup.hasFailed.value && editor.hasSaveButton) {
    banners.push({ text: "This browser cannot keep a copy of your unsaved work, so save often." });
  }
  if (typing.isHeld.value) {
    banners.push({
      text: "What you typed is not in the map: it was refused, or the map changed meanwhile.",
      actions: {
        "Use what I typed": () => typing.sendAnyway(),
        "Discard it": () => typing.discard(),
      },
    });
  }
  if (unplacedText.value !== null) {
    banners.push({
      text: `You were typing “${unplacedText.value}”, but what it was for has changed or gone.`,
      actions: { "Discard it": () => unplacedText.set(null) },
    });
  }
  for (const file of connection.refusedFiles.value) {
    banners.push({
      text: `Your unsaved work on ${baseName(file.path)} could not be put back.`,
      actions: {
        "Download it": () => download(baseName(file.path), new Blob([file.text])),
        "Discard it": () => connection.discard(file),
      },
    });
  }
  return banners;
}

function fileBanners(editor: Editor): Banner[] {
  const { clashes, deleted, readOnly } = editor.state;
  return [
    ...clashes.map(({ path, passages }) => ({
      text:
        `${baseName(path)} has changed on disk, ` +
        `in ${countOf(passages.length, "passage")} that you have changed too.`,
      actions: { Compare: () => showClashes(editor, path) },
    })),
    ...deleted.map((path) => ({
      text: `${baseName(path)} has been deleted on disk. Saving makes it again.`,
      actions: {
        "Leave it deleted": () => editor.session.request({ type: "close_deleted", path }),
      },
    })),
    ...readOnly.map((path) => ({
      text: `${baseName(path)} is a published story, so it is never changed. Its map is kept as Twee.`,
      isCalm: true,
    })),
  ];
}

/** It is a popover, so that it is also seen over a dialog. */
export function createToast({ session }: Editor): HTMLElement {
  const toast = createElement("div", { className: "toast", popover: "manual" });
  let timer: number | undefined;
  session.message.watch((message) => {
    clearTimeout(timer);
    toast.togglePopover(false);
    if (!message) return;
    toast.textContent = message.text;
    toast.classList.toggle("error", message.isError);
    toast.togglePopover(true);
    timer = setTimeout(
      () => session.message.set(null),
      message.isError ? ERROR_TIME : MESSAGE_TIME,
    );
  });
  // A complaint about one attempt is stale as soon as the next one succeeds.
  session.state.watch((state, previous) => {
    if (state.revision !== previous.revision) session.message.set(null);
  });
  return createElement("div", { className: "toasts", role: "status" }, toast);
}
