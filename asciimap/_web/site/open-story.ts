/** The story that is in the editor. Each change to it is stored at once. */

import { button, iconButton } from "../editor/elements";
import { icon } from "../editor/icons";
import { type MountedEditor, mountEditor } from "../editor/mount";
import type { Operation } from "../editor/protocol";
import { showContents } from "./contents";
import { offerDownloads } from "./downloads";
import { showPlay } from "./play";
import type { Built, Replacement, StoredStory, Texts } from "./protocol";
import type { Python, RequestFields } from "./python";
import { type StoryEntry, storeStory, storeVersion } from "./storage";

const NOT_STORED = "This browser cannot keep your work. Download your map before you leave.";
const NO_VERSION = "This browser has no room for the earlier version. Undo works until you leave.";

export class OpenStory {
  readonly editor: MountedEditor;
  /** The files that the editor can change, as they were last stored. */
  editableFiles: Texts = {};
  private storing = Promise.resolve();
  /** How many times `store` has been called since the storage was last up to date. */
  private unstoredCount = 0;
  /** Which of Python's versions `story` is. */
  private version: number | null = null;
  private isClosed = false;

  constructor(
    readonly root: HTMLElement,
    readonly python: Python,
    public story: StoryEntry,
    leave: () => unknown,
  ) {
    const buttons = [
      button("Files", () => this.attempt(() => showContents(this))),
      button("Play", () => this.attempt(() => showPlay(this))),
      button("Download", () => this.attempt(() => offerDownloads(this)), "primary"),
      iconButton(icon("close"), "Back to your stories", leave),
    ];
    const transport = { send: (request: { type: string }) => this.sendForEditor(request) };
    this.editor = mountEditor(root, transport, { buttons, hasSaveButton: false });
    this.editor.session.state.watch((state, previous) => {
      if (state.revision !== previous.revision && !this.isClosed) void this.store();
    });
  }

  get isStored(): boolean {
    return this.unstoredCount === 0;
  }

  /** Resolves once the story, with these changes and all edits so far, is stored. */
  store(changes: Partial<StoryEntry> = {}): Promise<void> {
    this.story = { ...this.story, ...changes };
    const count = ++this.unstoredCount;
    this.storing = this.storing.then(async () => {
      try {
        await this.readFromPython();
        await storeStory(this.story);
        if (count === this.unstoredCount) this.unstoredCount = 0;
      } catch {
        this.editor.session.say(NOT_STORED, { isError: true });
      }
    });
    return this.storing;
  }

  /** Stores the edits that are still under way too, such as that of a field with the focus. */
  async settle(): Promise<void> {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    let awaited = this.store();
    await awaited;
    while (awaited !== this.storing) await (awaited = this.storing);
  }

  close(): void {
    this.isClosed = true;
    this.editor.unmount();
  }

  /** `cause` completes "Before …", in the list of earlier versions. */
  async replace<Type extends Replacement["type"]>(
    type: Type,
    request: RequestFields<Type>,
    cause: string,
  ): Promise<void> {
    const { session } = this.editor;
    await this.settle();
    const earlier = this.story;
    await session.inTurn(() => this.python.ask(type, request));
    await this.storeReplacementOf(earlier, cause);
    await session.request({ type: "open" });
  }

  /** Python has another version. The earlier one is stored first, so that it is never lost. */
  async storeReplacementOf(earlier: StoredStory, cause: string): Promise<void> {
    const { session } = this.editor;
    this.storing = this.storing
      .then(async () => {
        await this.readFromPython();
        if (Object.keys(earlier.files).length === 0 || hasSameFiles(earlier, this.story)) return;
        const version = { story: textOf(earlier), before: cause, time: Date.now() };
        await storeVersion(this.story.identifier, version);
      })
      .catch(() => session.say(NO_VERSION, { isError: true }));
    await this.store();
  }

  build(product: "story" | "script"): Promise<Built> {
    const request = { product, ...this.story.options, ignored: this.editor.session.ignoredRules };
    return this.editor.session.inTurn(() => this.python.ask("build", request));
  }

  /** Tells the author if the job fails. */
  async attempt(job: () => unknown): Promise<void> {
    try {
      await job();
    } catch (error) {
      this.editor.session.say((error as Error).message, { isError: true });
    }
  }

  /** What the author chooses for a draft is noted, for the next drop. */
  private async sendForEditor(request: { type: string; operation?: Operation }): Promise<unknown> {
    const reply = (await this.python.editorTransport.send(request)) as object;
    const { type, operation } = request;
    if (type === "edit" && operation?.type === "draft" && !("error" in reply)) {
      void this.store({ drafting: operation });
    }
    return reply;
  }

  private async readFromPython(): Promise<void> {
    const knownPictures = Object.keys(this.story.pictures ?? {});
    const { version, story, edited } = await this.editor.session.inTurn(() =>
      this.python.ask("read_story", { knownVersion: this.version, knownPictures }),
    );
    this.version = version;
    this.editableFiles = edited;
    this.story = { ...this.story, ...story, files: { ...(story ?? this.story).files, ...edited } };
    document.title = `${this.story.title} – asciimap`;
  }
}

export function textOf({ title, files, twineMaps = {}, pictures = {} }: StoredStory): StoredStory {
  return { title, files, twineMaps, pictures };
}

function hasSameFiles(one: StoredStory, other: StoredStory): boolean {
  const these = { ...one.files, ...one.pictures };
  const those = { ...other.files, ...other.pictures };
  return Object.keys({ ...these, ...those }).every((name) => these[name] === those[name]);
}
