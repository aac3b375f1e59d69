/** Moves between the front page and the editor, one story at a time. */

import { isImage, readImage } from "../editor/image-files";
import { readFiles } from "./dropping";
import { byId, Front } from "./front";
import { holdStory, whenAnotherTabWants } from "./holding";
import { OpenStory, textOf } from "./open-story";
import { firstOptions } from "./options";
import type { Answers, FoundStory, Opened } from "./protocol";
import { Python } from "./python";
import { askAboutDrop, chooseStory, confirmOffer, confirmRemoval } from "./questions";
import { findStory, forgetStory, type StoryEntry, listStories } from "./storage";
import type { OfferedStory } from "./twine/handover";

export class Site {
  readonly python = new Python();
  private readonly front = new Front();
  private readonly editorRoot = byId("editor");
  private open: OpenStory | null = null;
  private letGo = (): void => undefined;
  /** Whether Twine opened this tab. Each Proof opens another. */
  private isFromTwine = false;
  private queue = Promise.resolve();
  private jobCount = 0;

  constructor() {
    this.front.showProgress(this.python);
    addEventListener("beforeunload", (event) => {
      if (this.open && !this.open.isStored) event.preventDefault();
    });
    addEventListener("popstate", () => void this.followAddress());
    whenAnotherTabWants((identifier) => void this.giveUp(identifier));
  }

  /** The address names the story that is open, so a reload comes back to it. */
  followAddress(): Promise<void> {
    const { hash } = location;
    return this.inTurn(async () => {
      await this.close();
      await this.showStories();
      const stories = await listStories().catch(() => []);
      const story = stories.find((each) => hashOf(each) === hash);
      if (story) await this.openStory(story, null);
    });
  }

  /** Resolves to whether the author wants the story. It then goes the way of a drop. */
  async consider({ title, storyData, format }: OfferedStory, origin: string): Promise<boolean> {
    if (!(await confirmOffer(this.open ?? this.front, title, origin))) return false;
    this.isFromTwine = true;
    void this.take([new File([storyData], "story.html")], format);
    return true;
  }

  /** `format` is the text of the story's format.js, if that came with the files. */
  take(files: File[] | Promise<File[]>, format?: string): Promise<void> {
    return this.inTurn(async () => {
      const picture = await loneImage(await files);
      if (picture) return this.takePicture(picture);
      this.front.say("Reading your story…");
      const dropped = await readFiles(await files, this.python.embedded);
      const { stories } = await this.python.ask("find_stories", { dropped });
      const found = await chooseStory(this.open ?? this.front, stories);
      if (!found) return;
      const story = await this.storyFor(found);
      await this.openStory({ ...story, format: format ?? story.format }, found);
    });
  }

  /** The story that these files are for, as it now is, or a new one. */
  private async storyFor(found: FoundStory): Promise<StoryEntry> {
    // Files that name no story, such as a map or a chapter, belong to the one that is open.
    const identifier = found.identifier ?? this.open?.story.identifier ?? `file-${found.title}`;
    await this.open?.settle();
    if (this.open?.story.identifier === identifier) return this.open.story;
    const stored = await findStory(identifier).catch(() => undefined);
    const options = firstOptions(found.files);
    const drafting = { type: "draft", style: this.front.style } as const;
    return stored ?? { identifier, title: found.title, files: {}, options, drafting };
  }

  /** It goes under the floor that is shown. With no story open, it begins one. */
  private async takePicture(file: File): Promise<void> {
    if (!this.open) {
      await readImage(file); // One that is refused must leave no empty story behind.
      const title = file.name.replace(/\.\w+$/, "");
      const identifier = `picture-${Date.now()}`;
      await this.openStory({ identifier, title, files: {}, options: firstOptions({}) }, null);
    }
    await this.open?.editor.addPicture(file);
  }

  /** If it fails, or the author thinks better of it, the story that was open is opened again. */
  private async openStory(story: StoryEntry, dropped: FoundStory | null): Promise<void> {
    const previous = await this.close(story.identifier);
    try {
      this.front.say(`Opening ${story.title}…`);
      this.letGo = await holdStory(story.identifier);
      await this.mount(story, dropped);
    } finally {
      if (!this.open) this.letGo();
      if (!this.open && previous) await this.openStory(previous, null);
    }
  }

  private async mount(story: StoryEntry, dropped: FoundStory | null): Promise<void> {
    const opened = await this.openInPython(story, dropped);
    if (!opened) return;
    this.showEditor(true);
    const leave = (): Promise<void> => this.inTurn(() => this.close());
    const open = new OpenStory(this.editorRoot, this.python, story, leave);
    this.open = open;
    this.updateAddress();
    const names = Object.keys(dropped?.files ?? {}).join(", ");
    await (dropped ? open.storeReplacementOf(story, `dropping ${names}`) : open.store());
    if (opened.notice) open.editor.session.say(opened.notice);
  }

  /** Resolves to null if the author cancels a question. */
  private async openInPython(
    story: StoryEntry,
    dropped: FoundStory | null,
  ): Promise<Opened | null> {
    const request = {
      identifier: story.identifier,
      story: textOf(story),
      dropped,
      drafting: story.drafting,
    };
    let answers: Answers = {};
    for (;;) {
      const reply = await this.python.ask("open_story", { ...request, answers });
      if (reply.type === "opened") return reply;
      const answer = await askAboutDrop(this.front, reply);
      if (!answer) return null;
      answers = { ...answers, ...answer };
    }
  }

  /** Resolves to the story that was open. */
  private async close(next?: string): Promise<StoryEntry | null> {
    const { open } = this;
    if (!open) return null;
    await open.settle();
    if (!open.isStored && next !== open.story.identifier) {
      throw new Error("This browser cannot keep your work. Download it, and then reload the page.");
    }
    open.close();
    this.open = null;
    this.letGo();
    this.showEditor(false);
    document.title = "asciimap";
    await this.showStories();
    return open.story;
  }

  /** Resolves once all that the author has asked for so far is done. */
  whenIdle(): Promise<void> {
    return this.queue;
  }

  private async giveUp(identifier: string): Promise<void> {
    if (this.open?.story.identifier !== identifier) return;
    await this.inTurn(() => this.close());
    if (this.isStoryOpen) return;
    this.front.say("That story is now open in another tab.");
    if (this.isFromTwine) window.close();
  }

  private get isStoryOpen(): boolean {
    return this.open !== null;
  }

  /** An open story is one step on from the list in the browser's history, so Back leads there. */
  private updateAddress(): void {
    const hash = this.open ? hashOf(this.open.story) : "";
    if (hash === location.hash) return;
    if (location.hash === "") history.pushState(null, "", hash);
    else history.replaceState(null, "", hash || location.pathname);
  }

  private showEditor(isShown: boolean): void {
    this.editorRoot.hidden = !isShown;
    this.front.root.hidden = isShown;
  }

  private async showStories(): Promise<void> {
    const open = ({ identifier }: StoryEntry): Promise<void> =>
      this.inTurn(async () => {
        const story = await findStory(identifier); // Another tab may have changed it since.
        if (story) await this.openStory(story, null);
      });
    const remove = ({ identifier, title }: StoryEntry): Promise<void> =>
      this.inTurn(async () => {
        if (await confirmRemoval(this.front, title)) await forgetStory(identifier);
        await this.showStories();
      });
    this.front.showStories(await listStories().catch(() => []), open, remove);
  }

  /** Runs a job once all earlier ones have ended, and tells the author if it fails. */
  private inTurn(job: () => Promise<unknown>): Promise<void> {
    this.jobCount++;
    // A job that waits may be following Back or Forward, whose address must stay until then.
    const done = this.queue.then(job).finally(() => --this.jobCount === 0 && this.updateAddress());
    this.queue = done.then(
      () => this.front.clearMessage(),
      (error: unknown) =>
        (this.open?.editor.session ?? this.front).say((error as Error).message, { isError: true }),
    );
    return this.queue;
  }
}

async function loneImage([first, ...others]: File[]): Promise<File | null> {
  return first && others.length === 0 && (await isImage(first)) ? first : null;
}

/** An identifier may hold a file's name, and so any character. */
function hashOf(story: StoryEntry): string {
  return `#${encodeURIComponent(story.identifier)}`;
}
